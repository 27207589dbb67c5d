-- Turns events into lines of the log, and into things that move on the board.

local Story = {}
Story.__index = Story

local SQUARES_A_SECOND = 9
local ENDINGS = { missed = "misses", blocked = "is blocked by", no_target = "cannot reach" }

function Story.new()
    return setmetatable({ lines = {}, walks = {}, blows = {} }, Story)
end

function Story.part_name(pack, body, part)
    return (pack:part(body, part).id_text:gsub("_%d+$", ""):gsub("_", " "))
end

function Story:say(text, tone)
    self.lines[#self.lines + 1] = { text = text, tone = tone or "text" }
end

function Story:forget()
    self.walks, self.blows = {}, {}
end

local function tell_blow(world, event)
    local result, attacker, target = event.result, world:unit(event.unit):name(), world:unit(event.other):name()

    if result.covered then
        return ("%s hits the wall in front of %s."):format(attacker, target), "wall"
    elseif result["end"] ~= "hit" then
        return ("%s %s %s."):format(attacker, ENDINGS[result["end"]], target), "miss"
    end

    local part = Story.part_name(world.pack, event.body, result.part)
    local harm = (result.harm == "disabled" or result.harm == "severed") and (" It is %s!"):format(result.harm) or ""

    if result.damage == 0 then
        return ("%s's blow rings on the armor of %s's %s."):format(attacker, target, part), "clang"
    end

    return ("%s hits %s's %s for %d.%s"):format(attacker, target, part, result.damage, harm), -result.damage
end

-- Returns whether there is something to watch.
function Story:hear(world, event)
    if event.type == "move" then
        local walk = self.walks[event.unit] or { event.from, done = 0 }

        walk[#walk + 1] = event.at
        self.walks[event.unit] = walk
    elseif event.type == "strike" then
        local line, label = tell_blow(world, event)

        self:say(line, event.result.damage > 0 and "text" or "faint")
        self.blows[event.other] =
            { from = event.at, to = world:unit(event.other):describe().at, label = label, age = 0 }
    elseif event.type == "state" and not world:unit(event.unit):describe().can_act then
        self:say(world:unit(event.unit):name() .. " falls.", "harm")
    else
        return false
    end

    return true
end

function Story:update(seconds)
    for unit, walk in pairs(self.walks) do
        walk.done = walk.done + seconds * SQUARES_A_SECOND
        self.walks[unit] = walk.done < #walk - 1 and walk or nil
    end

    for target, blow in pairs(self.blows) do
        blow.age = blow.age + seconds
        self.blows[target] = blow.age < 1.2 and blow or nil
    end
end

-- Where a unit is drawn, in squares, on its way to `at`.
function Story:place_of(number, at)
    local walk = self.walks[number]

    if not walk then
        return at.x, at.y
    end

    local from, to, share = walk[math.floor(walk.done) + 1], walk[math.floor(walk.done) + 2], walk.done % 1

    return from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share
end

return Story
