-- Plays the LÖVE example through its own callbacks, as a player's mouse would, and prints what comes of it.
-- in_love.py makes this the game's main.lua, and keeps the real one as real_main.lua.

require("real_main")

local board = require("board")
local Game = require("game")

local game
local new_game, update = Game.new, love.update

function Game.new(...)
    game = new_game(...)
    return game
end

local function wait_for_turn()
    repeat
        coroutine.yield()
    until game.fight.waits or game.fight.ending
end

local function picture(name)
    love.graphics.captureScreenshot(name .. ".png")
    coroutine.yield("draw")
end

local function press(label)
    for _, button in ipairs(game.buttons) do
        if button.label == label then
            love.mousepressed(button.x + 5, button.y + 5, 1)
            return wait_for_turn()
        end
    end
    error("there is no button " .. label)
end

local function point_at(square)
    love.mousemoved(board.center(square.x, square.y))
end

local function click(square)
    love.mousepressed(board.center(square.x, square.y))
    wait_for_turn()
end

local function try_undo_and_saves()
    local hash = game.fight.world:hash()

    press("Save")
    point_at(game.plan.reachable[#game.plan.reachable])
    assert(#game.plan.route > 1)
    picture("route")
    click(game.plan.square)
    assert(game.fight.world:hash() ~= hash)
    press("Undo")
    assert(game.fight.world:hash() == hash)
    press("End turn")
    assert(game.fight.world:hash() ~= hash)
    press("Load")
    assert(game.fight.world:hash() == hash)
end

local function reload(name)
    local file = assert(io.open(love.filesystem.getSource() .. "/skirmish.ric", "wb"))
    local told = #game.story.lines

    file:write((love.filesystem.read(name)))
    file:close()
    repeat
        coroutine.yield()
    until #game.story.lines > told
    print(game.story.lines[told + 1].text)
    wait_for_turn()
end

-- The first who can strike does. If none can, they stand their ground.
local function take_action()
    for _, unit in ipairs(game.plan.awaited) do
        click(unit:describe().at)

        if #game.plan.targets > 0 then
            point_at(game.fight.world:unit(game.plan.targets[1]):describe().at)
            assert(game.plan.forecast.blows[1].odds.hit > 0)
            picture(("forecast-%02d"):format(#game.fight.history))
            return click(game.plan.square)
        end
    end

    press("End turn")
end

local script = coroutine.wrap(function()
    wait_for_turn()
    try_undo_and_saves()
    reload("lacking.ric")
    reload("edited.ric")
    print(game.fight.world:unit("knight"):name())

    while not game.fight.ending and game.fight.world:describe().beat < 30 do
        take_action()
    end

    picture("ending")
    print(game.fight.ending.title)
    love.event.quit()
    coroutine.yield("draw")
end)

function love.update()
    repeat
        update(0.25)
    until script() == "draw"
end

function love.errorhandler(problem)
    print(debug.traceback(tostring(problem)))
    os.exit(1)
end
