-- Draws a humanoid, facing the player, with its wounds and where a blow would land.

local ink = require("ink")

local figure = {}

-- Each is the middle, the width and the height of a part on the figure's own left, or in its middle.
local SHAPES = {
    head = { 0, 15, 28, 30 }, neck = { 0, 35, 13, 8 }, torso = { 0, 62, 44, 44 }, abdomen = { 0, 97, 38, 24 },
    groin = { 0, 117, 14, 14 }, shoulder = { 31, 47, 16, 14 }, arm = { 33, 68, 13, 26 }, elbow = { 34, 86, 12, 9 },
    forearm = { 36, 103, 11, 23 }, wrist = { 37, 118, 9, 6 }, hand = { 38, 130, 13, 16 }, thigh = { 16, 132, 16, 44 },
    knee = { 16, 161, 14, 11 }, shin = { 16, 185, 13, 35 }, ankle = { 16, 207, 11, 7 }, foot = { 19, 217, 20, 10 },
}

-- A small part, such as an eye or a finger, is shown on the nearest that holds it.
local function shown_on(pack, body, part)
    local info = pack:part(body, part)

    return SHAPES[pack:id_text("part_tag", info.tag)] and part or info.parent ~= 0 and shown_on(pack, body, info.parent)
end

local function is_armored(pack, fighter, part)
    for _, worn in ipairs(fighter.armor) do
        if pack:armor_cover(worn.armor, fighter.body, part, "front") == "met" then
            return true
        end
    end
    return false
end

local function gather(unit, chances)
    local pack, fighter, totals = unit.world.pack, unit:fighter(), {}

    for part = 1, fighter.part_count do
        local shown = shown_on(pack, fighter.body, part)

        if shown then
            totals[shown] = totals[shown] or { wound = 0, chance = 0 }
            totals[shown].wound = totals[shown].wound + unit:wound_of_part(part)
            totals[shown].chance = totals[shown].chance + (chances[part] or 0)
        end
    end

    return totals
end

-- `chances` are by part, and may be empty.
function figure.draw(unit, chances, x, y)
    local pack, fighter = unit.world.pack, unit:fighter()

    for part, total in pairs(gather(unit, chances)) do
        local info, state = pack:part(fighter.body, part), unit:state_of_part(part)
        local across, down, width, height = unpack(SHAPES[pack:id_text("part_tag", info.tag)])

        local function paint(mode, color, alpha)
            ink.use(color, alpha)
            love.graphics.rectangle(mode, x + (info.side == "right" and -across or across) - width / 2,
                y + down - height / 2, width, height, math.min(width, height) / 3)
        end

        if state ~= "missing" then
            paint("fill", state == "disabled" and "night" or "skin")
            paint("fill", "gold", math.min(1, 2 * math.sqrt(total.chance)))
            paint("fill", "foe", total.wound > 0 and math.min(0.55 + total.wound / 20, 1) or 0)
        end

        love.graphics.setLineWidth(state == "missing" and 1 or 2)
        paint("line", state == "missing" and "line" or is_armored(pack, fighter, part) and "steel" or "card")
    end
end

return figure
