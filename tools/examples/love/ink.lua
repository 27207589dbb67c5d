-- Colors and text.

local ink = {}

local COLORS = {
    night = "#1b1f24", card = "#272d35", line = "#414a56", text = "#ece8df", faint = "#9ba3ad", gold = "#f2c14e",
    friend = "#4d8fd6", foe = "#c9503f", harm = "#ff8a70", health = "#7fc46f", skin = "#6b7480", steel = "#c6d3e0",
}
local fonts = {}

-- By its name here, or as "#rrggbb".
function ink.use(color, alpha)
    local hex = tonumber((COLORS[color] or color):sub(2), 16) or 0

    love.graphics.setColor(math.floor(hex / 65536) / 255, math.floor(hex / 256) % 256 / 255, hex % 256 / 255, alpha)
end

function ink.write(text, x, y, style)
    local size = style.size or 14

    fonts[size] = fonts[size] or love.graphics.newFont(size)
    ink.use(style.color or "text", style.alpha)
    love.graphics.setFont(fonts[size])
    love.graphics.printf(tostring(text), math.floor(x), math.floor(y), style.width or 1000, style.align)
end

function ink.bar(x, y, width, height, share)
    ink.use("night")
    love.graphics.rectangle("fill", x, y, width, height)
    ink.use(share > 0.35 and "health" or "harm")
    love.graphics.rectangle("fill", x, y, width * share, height)
end

function ink.percent(chance)
    return chance > 0 and chance < 0.005 and "<1%" or ("%.0f%%"):format(100 * chance)
end

return ink
