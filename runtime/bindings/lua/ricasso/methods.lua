-- Makes a method of each C function that the declarations describe as one.

local ffi = require("ffi")
local declarations = require("ricasso.declarations")
local errors = require("ricasso.errors")
local raw = require("ricasso.raw")
local values = require("ricasso.values")

local methods = {}

local FIRST_ROOM = 64

-- What the object that is asked supplies. Each class has `context()`, which gives its pack, world and unit.
local suppliers = {
    pack = function(pack)
        return pack.struct
    end,
    world = function(_, world)
        return world:pointer()
    end,
    unit = function(_, _, unit)
        return unit.number
    end,
    fighter = function(_, _, unit)
        return unit:fighter_pointer()
    end,
}

local function write_argument(given, shape, pack, kind)
    if shape.name == "id" and type(given) == "string" then
        return values.find(pack, kind, given)
    end

    -- A number that is left out is 0, which the runtime takes as its default.
    return values.write(given == nil and shape.form == "integer" and 0 or given, shape, pack)
end

-- Gives C's arguments, and the index of any that it will write to.
local function gather(method, given, pack, world, unit)
    local arguments, next_given, written = {}, 1, nil

    for index, shape in ipairs(method.arguments) do
        if suppliers[shape.role] then
            arguments[index] = suppliers[shape.role](pack, world, unit)
        elseif shape.role == "out" or shape.role == "list" then
            written = index
        elseif shape.role ~= "capacity" then
            arguments[index] = write_argument(given[next_given], shape, pack, given[1])
            next_given = next_given + 1
        end
    end

    return arguments, written
end

local function call_for_list(method, arguments, index, room)
    local shape = method.arguments[index]
    local items = ffi.new(shape.type .. "[?]", room)

    arguments[index], arguments[index + 1] = items, room

    local count = raw.C[method.call](unpack(arguments, 1, #method.arguments))

    return count > room and call_for_list(method, arguments, index, count) or values.read_list(items, count, shape)
end

local function call(method, given, ...)
    local arguments, index = gather(method, given, ...)
    local written = method.arguments[index]

    if written and written.role == "list" then
        return call_for_list(method, arguments, index, FIRST_ROOM)
    elseif written then
        arguments[index] = ffi.new(written.type .. "[1]")
    end

    local result = raw.C[method.call](unpack(arguments, 1, #method.arguments))

    if method.throws then
        errors.check(result)
    end

    if written then
        return result ~= false and values.read(arguments[index][0], written) or nil
    elseif method.result and not method.throws then
        return values.read(result, method.result)
    end
end

local function make(method)
    if method.owner == "library" then
        return function(...)
            return call(method, { ... })
        end
    end

    return function(self, ...)
        return call(method, { ... }, self:context())
    end
end

-- One that the class has already is kept.
function methods.add(class, owner)
    for _, method in ipairs(declarations.methods) do
        if method.owner == owner and not class[method.name] then
            class[method.name] = make(method)
        end
    end
end

return methods
