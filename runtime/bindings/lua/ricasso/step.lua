-- What a step returned. Its events lie in the world until they are asked for.

local ffi = require("ffi")
local declarations = require("ricasso.declarations")
local errors = require("ricasso.errors")
local raw = require("ricasso.raw")
local values = require("ricasso.values")

local Step = {}
Step.__index = Step

local EVENT = values.struct_shape("event", "ric_event")
local words = declarations.words

local function blame(pack, step)
    if step.trigger ~= 0 then
        return "the trigger " .. pack:id_text("trigger", step.trigger)
    end
    return step.technique ~= 0 and "the technique " .. pack:id_text("technique", step.technique) or nil
end

function Step.new(world, step)
    local status = words.ric_step_status[tonumber(step.status)]

    if status == "failed" then
        errors.check(step.error, blame(world.pack, step))
    end

    return setmetatable({
        status = status,
        beat = step.beat,
        event_count = step.event_count,
        unit = step.unit,
        team = step.team,
        outcome = step.outcome,
        verdict = words.ric_verdict[tonumber(step.verdict)],
        next_scene = step.next_scene,
        source = { world = world, era = world.era, events = step.events },
    }, Step)
end

-- A list of tables, which are the caller's to keep. What is said has its `text`, and its `key` for translation.
function Step:events()
    local source = self.source

    if source.world.era ~= source.era then
        errors.raise("stale", "the world has moved on since this step, and its events are gone")
    end

    local events = values.read_list(source.events, self.event_count, EVENT)

    for index, event in ipairs(events) do
        local phrase = raw.C.ric_event_phrase(source.world.pack.struct, source.events + (index - 1))

        event.text, event.key = ffi.string(phrase.text), ffi.string(phrase.key)
    end

    return events
end

return Step
