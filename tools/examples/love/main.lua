-- A turn-based skirmish in LÖVE, played with the mouse. `run` builds and starts it; its one argument is a seed.

require("ricasso").load(love.filesystem.getSource() .. "/libricasso.so")

local Game = require("game")

local game

function love.load(arguments)
    game = Game.new(tonumber(arguments[1]) or os.time())
end

function love.update(seconds)
    game:update(seconds)
end

function love.draw()
    game:draw()
end

function love.mousemoved(x, y)
    game:point(x, y)
end

function love.mousepressed(x, y)
    game:click(x, y)
end
