-- Draws all that is not the board: a fighter's card, the forecast, the log and the buttons.

local figure = require("figure")
local ink = require("ink")
local ricasso = require("ricasso")
local Story = require("story")

local panel = { LEFT = 760, WIDTH = 344 }

local LEFT, WIDTH = panel.LEFT, panel.WIDTH

local function card(x, y, width, height)
    ink.use("card")
    love.graphics.rectangle("fill", x, y, width, height, 8)
end

local function list_wounds(unit, fighter, x, y)
    local count = 0

    for part = 1, fighter.part_count do
        local wound, state = unit:wound_of_part(part), unit:state_of_part(part)

        if wound > 0 and count < 9 then
            local name = Story.part_name(unit.world.pack, fighter.body, part)

            ink.write(name, x, y + 19 * count, { color = "harm" })
            ink.write(state == "sound" and wound or state, x, y + 19 * count, { width = 190, align = "right" })
            count = count + 1
        end
    end

    if count == 0 then
        ink.write("Unhurt", x, y, { color = "faint" })
    end
end

local function draw_fighter(unit, chances)
    local pack, fighter = unit.world.pack, unit:fighter()
    local gear = { fighter.weapon ~= 0 and pack:name("weapon", fighter.weapon) or "bare hands" }

    for _, worn in ipairs(fighter.armor) do
        gear[#gear + 1] = pack:name("armor", worn.armor)
    end

    ink.write(unit:name(), LEFT + 16, 28, { size = 20 })
    ink.write(("%d / %d"):format(fighter.health, fighter.max_health), LEFT, 33, { width = WIDTH - 16, align = "right" })
    ink.bar(LEFT + 16, 58, WIDTH - 32, 6, fighter.health / fighter.max_health)
    ink.write(table.concat(gear, ", "), LEFT + 136, 82, { color = "faint", width = 190 })
    figure.draw(unit, chances, LEFT + 68, 80)
    list_wounds(unit, fighter, LEFT + 136, 122)
end

local function draw_forecast(plan, chances)
    local blow, target = plan.forecast.blows[1], plan.hovered
    local likeliest, felled = 1, 0

    for part, chance in ipairs(chances) do
        likeliest = chance > chances[likeliest] and part or likeliest
    end

    for _, harmed in ipairs(plan.forecast.units) do
        felled = harmed.unit == target.number and harmed.felled or felled
    end

    for row, fact in ipairs({
        { "Lands", ink.percent(blow.odds.hit) },
        { "Stopped by cover", ink.percent(blow.odds.blocked) },
        { "Finds a gap in armor", ink.percent(blow.odds.gap) },
        { "Likeliest part", Story.part_name(target.world.pack, target:fighter().body, likeliest) },
        { "Mean damage", ("%.1f"):format(blow.odds.damage / 1e6) },
        { "Maims", ink.percent(blow.odds.disables) },
        { "Fells", ink.percent(felled) },
    }) do
        ink.write(fact[1], LEFT + 16, 352 + 27 * row, { color = "faint", size = 16 })
        ink.write(fact[2], LEFT, 352 + 27 * row, { width = WIDTH - 16, align = "right", size = 16 })
    end
end

local function advice(plan)
    if plan.refusal then
        return "It cannot: " .. ricasso.error_text(plan.refusal) .. "."
    end

    return plan.unit and "Click a pale square to walk there, or a framed enemy to strike. Point at one to see the "
        .. "odds.\n\nEach of your fighters has two actions. Click another to pick them." or ""
end

local function draw_button(button, is_hovered)
    ink.use(button.is_on and "gold" or button.act and is_hovered and "line" or "card")
    love.graphics.rectangle("fill", button.x, button.y, button.width, button.height, 8)
    ink.write(button.label, button.x, button.y + button.height / 2 - 8,
        { width = button.width, align = "center", color = button.is_on and "night" or button.act and "text" or "line" })
end

function panel.draw(plan, story, buttons, hovered_button)
    local shown = plan.hovered or plan.unit
    local blow = plan.forecast and plan.forecast.blows[1]
    local chances = blow and plan.hovered:preview_parts(blow.blow) or {}

    card(LEFT, 16, WIDTH, 304)
    if shown then
        draw_fighter(shown, chances)
    end

    card(LEFT, 332, WIDTH, 244)
    if plan.unit then
        local doing = plan.attack and plan.unit.world.pack:name("technique", plan.attack) or "Unarmed"

        ink.write(plan.unit:name() .. ": " .. doing, LEFT + 16, 346, { size = 18, color = "gold" })
    end

    if blow then
        draw_forecast(plan, chances)
    else
        ink.write(advice(plan), LEFT + 16, 380, { width = WIDTH - 32, color = "faint", size = 15 })
    end

    card(16, 588, 728, 116)
    for row = 1, 5 do
        local line = story.lines[math.max(#story.lines - 5, 0) + row] or { text = "" }

        ink.write(line.text, 32, 578 + 20 * row, { color = line.tone })
    end

    for _, button in ipairs(buttons) do
        draw_button(button, button == hovered_button)
    end
end

function panel.draw_ending(ending)
    ink.use("night", 0.85)
    love.graphics.rectangle("fill", 16, 246, 728, 100)
    ink.write(ending.title, 16, 274,
        { size = 36, width = 728, align = "center", color = ending.verdict == "victory" and "gold" or "harm" })
end

return panel
