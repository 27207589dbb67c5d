-- As steps.c.

local ricasso = require("ricasso").load("./libricasso.so")

local world = ricasso.open(assert(io.open("game.ric", "rb")):read("*a")):world({ scene = "bridge" })
local start = world:snapshot()
local seeds, reads = tonumber(arg[1]), arg[2] == "1"

local function play()
    local began, steps, damage = os.clock(), 0, 0

    for seed = 1, seeds do
        world:restore(start)
        world:reseed(seed)

        repeat
            local step = world:step()

            steps = steps + 1
            if reads then
                for _, event in ipairs(step:events()) do
                    damage = damage + event.result.damage
                end
            end
        until step.status == "ended" or step.beat == 100
    end

    return steps, damage, os.clock() - began
end

play()
print(play())
