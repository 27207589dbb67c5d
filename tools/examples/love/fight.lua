-- The fight itself: all that the game asks of Ricasso to play, undo, save and reload. It draws nothing.

local ids = require("skirmish_ids")
local ricasso = require("ricasso")

local Fight = {}
Fight.__index = Fight

local SAVE_FILE = "ford.save"

-- `listener` is told of each event, and of each jump in time.
function Fight.new(bytes, seed, listener)
    local self = setmetatable({ bytes = bytes, listener = listener }, Fight)

    self.world = ricasso.open(bytes):world({ scene = "ford", seed = seed })
    for _, unit in ipairs(self.world:units()) do
        unit:set_controlled(unit:describe().team == ids.team.wardens)
    end

    self:start_over()
    return self
end

function Fight:start_over()
    self.history, self.ending, self.waits = {}, nil, false
    self.listener:forget()
end

-- Takes one step. Returns whether anything happened that is worth a pause.
function Fight:advance()
    local step = self.world:step()
    local happened = false

    for _, event in ipairs(step:events()) do
        happened = self.listener:hear(self.world, event) or happened
    end

    self.waits = step.status == "order"
    if step.status == "ended" then
        self.ending = { title = self.world.pack:name("outcome", step.outcome), verdict = step.verdict }
    end

    return happened
end

function Fight:awaited()
    local units = {}

    for _, unit in ipairs(self.waits and self.world:units() or {}) do
        units[#units + 1] = unit:is_awaited() and unit or nil
    end

    return units
end

function Fight:remember()
    self.history[#self.history + 1] = self.world:snapshot()
    self.waits = false
end

function Fight:order(unit, order)
    self:remember()
    unit:order(order)
end

function Fight:end_turn()
    local awaited = self:awaited()

    self:remember()
    for _, unit in ipairs(awaited) do
        unit:order({})
    end
end

function Fight:undo()
    self.world:restore(table.remove(self.history))
    self.ending, self.waits = nil, false
    self.listener:forget()
end

function Fight:save()
    assert(love.filesystem.write(SAVE_FILE, self.world:save()))
end

function Fight.has_save()
    return love.filesystem.getInfo(SAVE_FILE) ~= nil
end

function Fight:load()
    self.world = self.world.pack:load((love.filesystem.read(SAVE_FILE)))
    self:start_over()
end

-- If the new pack will not do, this raises an error, and the fight goes on as it was. Snapshots are of the old pack.
function Fight:reload(bytes)
    self.bytes = bytes
    self.world:reload(ricasso.open(bytes))
    self:start_over()
end

return Fight
