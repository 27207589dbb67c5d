-- What the Lua layer promises. in_lua.py runs it beside the package and the packs.

local ricasso = require("ricasso").load("./libricasso.so")
local ids = require("game_ids")

local function open(name)
    return ricasso.open(assert(io.open(name, "rb")):read("*a"))
end

local function refused(code, saying, action, ...)
    local passed, problem = pcall(action, ...)

    assert(not passed, "nothing was raised for " .. code)
    assert(ricasso.is_error(problem) and problem.code == code and problem.message:find(saying), tostring(problem))
end

local pack = open("game.ric")
local tests = {}

local function face_to_face()
    local world = pack:world({ scene = "bridge", seed = 1 })

    world:unit("hero"):place({ x = 10, y = 2 })
    world:step()
    return world, world:unit("hero"), world:unit("chief")
end

function tests.ids()
    assert(pack:id("technique", "thrust") == ids.technique.thrust and pack.fingerprint == ids.fingerprint)
    assert(pack:find_part("humanoid", "left_hand") == ids.part.humanoid.left_hand)
    assert(pack:data("creature", "raider", "sprite").text == "raider.png")
    assert(not pcall(function()
        return ids.technique.thurst
    end))
    refused("bad_id", "no technique 'thurst'", pack.id, pack, "technique", "thurst")
end

function tests.bad_input()
    local world, hero = face_to_face()

    refused("bad_pack", "damaged", ricasso.open, "no pack")
    refused("bad_save", "damaged", pack.load, pack, "no save")
    refused("bad_snapshot", "snapshot", world.restore, world, {})
    refused("bad_argument", "no field 'tehcnique'", hero.order, hero, { tehcnique = 1 })
    refused("bad_argument", "0 to 65535", hero.order, hero, { technique = 65537 })
    refused("bad_argument", "word of ric_direction", hero.turn, hero, "up")
    refused("bad_argument", "has 1 squares", pack.world, pack, { width = 2, height = 2, terrain = { 0 } })
    refused("not_known", "does not know", hero.order, hero, { technique = "high_guard" })
    refused("bad_unit", "no such unit", world:unit(99).wound_of_part, world:unit(99), 1)
end

function tests.what_is_gone_is_an_error()
    local world, hero = face_to_face()
    local step = world:step()
    local kept = step:events()

    world:step()
    refused("stale", "moved on", step.events, step)
    step = world:step()
    world:free()
    world:free()
    collectgarbage()
    refused("stale", "moved on", step.events, step)
    refused("freed", "freed", world.step, world)
    refused("freed", "freed", hero.fighter, hero)
    assert(kept[1].type == "begin")
end

function tests.a_world_keeps_its_pack()
    local world = open("game.ric"):world({ scene = "bridge", seed = 1 })

    repeat
        collectgarbage()
    until world:step().status == "ended"
    assert(#world:units() >= 1)
end

function tests.questions()
    local _, hero, chief = face_to_face()
    local forecast = hero:forecast_order({ technique = "thrust", target = chief })
    local total = 0

    assert(#forecast.blows == 1 and forecast.blows[1].target == chief.number)
    assert(chief:preview_blow(forecast.blows[1].blow).hit == forecast.blows[1].odds.hit)
    for _, chance in ipairs(chief:preview_parts(forecast.blows[1].blow)) do
        total = total + chance
    end
    assert(math.abs(total - 1) < 1e-6)
    assert(#hero:options() == 3 and hero:targets("thrust")[1] == chief.number and #hero:fighter().armor == 1)
    assert(#pack:hit_odds({ technique = "thrust" }, { body = "humanoid" }).parts == pack:part_count("humanoid"))
    assert(ricasso.direction_to({ x = 0, y = 0 }, { x = 0, y = -3 }) == "north")
end

function tests.a_roster_and_long_lists()
    local last, hero = face_to_face()

    hero:set_health(7)

    local world = pack:world({ width = 9, height = 9, extra_units = 70 })
    local heir = world:add_unit({ creature = "knight", forerunner = hero, previous = last })

    for _ = 2, 70 do
        world:add_unit({ creature = "raider" })
    end
    assert(heir:fighter().health == 7 and #heir:proximity() == 69)
end

function tests.undo_and_reload()
    local world, hero = face_to_face()
    local hash, snapshot = world:hash(), world:snapshot()

    world:step()
    assert(world:hash() ~= hash)
    world:restore(snapshot)
    refused("missing_id", "bridge", world.reload, world, open("lacking.ric"))
    assert(world:hash() == hash)
    world:reload(open("edited.ric"))
    assert(hero:glyph() == "N")
end

for _, test in pairs(tests) do
    test()
end

print("all passed")
