-- Draws the map and those on it.

local ink = require("ink")
local ricasso = require("ricasso")

local board = { LEFT = 16, TOP = 16, SQUARE = 56 }

local graphics, SQUARE = love.graphics, board.SQUARE

function board.center(x, y)
    return board.LEFT + (x + 0.5) * SQUARE, board.TOP + (y + 0.5) * SQUARE
end

function board.square_at(world, x, y)
    local grid = world:describe().grid
    local square = { x = math.floor((x - board.LEFT) / SQUARE), y = math.floor((y - board.TOP) / SQUARE) }

    return square.x >= 0 and square.y >= 0 and square.x < grid.width and square.y < grid.height and square or nil
end

local function fill_square(square, inset, mode)
    local x, y = board.center(square.x, square.y)
    local side = SQUARE - 2 * inset

    graphics.rectangle(mode or "fill", x - side / 2, y - side / 2, side, side, inset)
end

local function draw_ground(world, square)
    local terrain = world:terrain(square)
    local color = world.pack:data("terrain", terrain, "color").text
    local shape = world.pack:data("terrain", terrain, "shape").text
    local x, y = board.center(square.x, square.y)

    ink.use(shape == "" and color or world.pack:data("terrain", "grass", "color").text)
    fill_square(square, 0)
    ink.use("night", (square.x + square.y) % 2 * 0.07)
    fill_square(square, 0)

    for _, shadow in ipairs({ 4, 0 }) do
        ink.use(shadow > 0 and "night" or color, shadow > 0 and 0.35 or 1)
        if shape == "tree" then
            graphics.circle("fill", x + shadow, y + shadow, SQUARE * 0.42)
        elseif shape == "wall" then
            graphics.rectangle("fill", x - 11 + shadow, y - SQUARE / 2 + shadow, 22, SQUARE - 2, 4)
        end
    end
end

local function draw_route(from, route)
    local points = { board.center(from.x, from.y) }

    for _, square in ipairs(route) do
        points[#points + 1], points[#points + 2] = board.center(square.x, square.y)
    end

    ink.use("gold")
    graphics.setLineWidth(4)
    graphics.line(points)
    graphics.circle("fill", points[#points - 1], points[#points], 8)
end

local function draw_unit(unit, story, is_picked)
    local info, fighter = unit:describe(), unit:fighter()
    local x, y = board.center(story:place_of(unit.number, info.at))
    local ahead = ricasso.neighbor({ x = 0, y = 0 }, info.facing)
    local angle = math.atan2(ahead.y, ahead.x)

    ink.use(is_picked and "gold" or "night")
    graphics.circle("fill", x, y, 21)
    graphics.polygon("fill", x + 29 * math.cos(angle), y + 29 * math.sin(angle), x + 20 * math.cos(angle + 0.5),
        y + 20 * math.sin(angle + 0.5), x + 20 * math.cos(angle - 0.5), y + 20 * math.sin(angle - 0.5))
    ink.use(info.controlled and "friend" or "foe")
    graphics.circle("fill", x, y, 18)
    ink.write(unit:glyph(), x - 20, y - 12, { size = 20, width = 40, align = "center" })
    ink.bar(x - 18, y + 20, 36, 5, fighter.health / fighter.max_health)

    ink.use("gold")
    for pip = 1, info.controlled and info.actions or 0 do
        graphics.circle("fill", x - 30 + 9 * pip, y - 22, 3.5)
    end
end

local function draw_blow(blow)
    local x, y = board.center(blow.to.x, blow.to.y)
    local from_x, from_y = board.center(blow.from.x, blow.from.y)
    local style = { size = 20, width = 120, align = "center", color = "night", alpha = math.min(1, 2.4 - 2 * blow.age) }

    ink.use("text", 1 - 3 * blow.age)
    graphics.setLineWidth(3)
    graphics.line(from_x, from_y, x, y)
    ink.write(blow.label, x - 59, y - 41 - 20 * blow.age, style)
    style.color = "text"
    ink.write(blow.label, x - 60, y - 42 - 20 * blow.age, style)
end

function board.draw(world, plan, story)
    local grid = world:describe().grid

    for y = 0, grid.height - 1 do
        for x = 0, grid.width - 1 do
            draw_ground(world, { x = x, y = y })
        end
    end

    ink.use("text", 0.22)
    for _, square in ipairs(plan.reachable) do
        fill_square(square, 4)
    end

    ink.use("harm")
    graphics.setLineWidth(3)
    for _, number in ipairs(plan.targets) do
        fill_square(world:unit(number):describe().at, 2, "line")
    end

    if plan.route then
        draw_route(plan.unit:describe().at, plan.route)
    end

    for _, unit in ipairs(world:units()) do
        draw_unit(unit, story, unit == plan.unit)
    end

    for _, blow in pairs(story.blows) do
        draw_blow(blow)
    end
end

return board
