-- Between C's values and Lua's, by the shapes in the declarations. What goes in is checked, so that nothing is wrapped
-- around or ignored. What comes out is a copy, which points into nothing.

local ffi = require("ffi")
local declarations = require("ricasso.declarations")
local errors = require("ricasso.errors")
local raw = require("ricasso.raw")

local values = {}

local CERTAIN = declarations.constants.RIC_CERTAIN
local RANGES = {
    uint8_t = { 0, 2 ^ 8 - 1 },
    int16_t = { -2 ^ 15, 2 ^ 15 - 1 },
    uint16_t = { 0, 2 ^ 16 - 1 },
    int = { -2 ^ 31, 2 ^ 31 - 1 },
    int32_t = { -2 ^ 31, 2 ^ 31 - 1 },
    uint32_t = { 0, 2 ^ 32 - 1 },
    int64_t = { -2 ^ 53, 2 ^ 53 },
    uint64_t = { 0, 2 ^ 53 },
}

local numbers_of_words = {}
local fields_by_name = {}

for enum, words in pairs(declarations.words) do
    numbers_of_words[enum] = {}
    for number, word in pairs(words) do
        numbers_of_words[enum][word] = number
    end
end

for struct, fields in pairs(declarations.structs) do
    fields_by_name[struct] = {}
    for _, field in ipairs(fields) do
        fields_by_name[struct][field.name] = not field.private and field.form ~= "pointer" and field or nil
    end
end

---- Out of C ----

local readers = {}

local function as_it_is(value)
    return value
end

readers.bool = as_it_is
readers.wide = as_it_is

function readers.text(value)
    return value ~= nil and ffi.string(value) or nil
end

function readers.chance(value)
    return value / CERTAIN
end

function readers.enum(value, shape)
    return declarations.words[shape.enum][tonumber(value)]
end

function readers.integer(value)
    return tonumber(value)
end

function values.read_list(items, count, shape)
    local list = {}
    for index = 1, count do
        list[index] = values.read(items[index - 1], shape)
    end
    return list
end

function readers.struct(struct, shape)
    local copy = {}

    for name, field in pairs(fields_by_name[shape.type]) do
        if field.length and field.form ~= "letters" then
            copy[name] = values.read_list(struct[name], field.count and struct[field.count] or field.length, field)
        else
            copy[name] = values.read(struct[name], field)
        end
    end

    return copy
end

readers.unit = readers.integer
readers.letters = readers.text

function values.read(value, shape)
    return readers[shape.form](value, shape)
end

---- Into C ----

local writers = {}

local function refuse(value, shape, wanted)
    errors.raise("bad_argument", ("'%s' takes %s, not %s"):format(shape.name, wanted, tostring(value)))
end

-- The number of an id that the pack must have.
function values.find(pack, kind, text)
    local id = raw.C.ric_find(pack.struct, values.write(kind, values.KIND), values.write(text, values.TEXT))

    if id == 0 then
        errors.raise("bad_id", ("the pack has no %s '%s'"):format(kind, text))
    end

    return id
end

function writers.integer(value, shape, pack)
    local range = RANGES[shape.type]

    if type(value) == "string" and shape.kind then
        return values.find(pack, shape.kind, value)
    end

    if type(value) ~= "number" or value % 1 ~= 0 or value < range[1] or value > range[2] then
        refuse(value, shape, ("a whole number from %.0f to %.0f"):format(range[1], range[2]))
    end

    return value
end

function writers.unit(value, shape)
    return writers.integer(type(value) == "table" and value.number or value, shape)
end

function writers.wide(value, shape)
    return ffi.istype("uint64_t", value) and value or writers.integer(value, shape)
end

function writers.bool(value, shape)
    if type(value) ~= "boolean" then
        refuse(value, shape, "true or false")
    end
    return value
end

function writers.text(value, shape)
    return type(value) == "string" and value or refuse(value, shape, "a string")
end

function writers.enum(value, shape)
    return numbers_of_words[shape.enum][value] or refuse(value, shape, "a word of " .. shape.enum)
end

function values.write_list(list, items, room, shape, pack)
    if type(list) ~= "table" or #list > room then
        refuse(list, shape, ("a list of up to %d"):format(room))
    end

    for index, item in ipairs(list) do
        items[index - 1] = values.write(item, shape, pack)
    end
end

function writers.struct(given, shape, pack)
    local struct = ffi.new(shape.type)

    if type(given) ~= "table" then
        refuse(given, shape, "a table")
    end

    for name, value in pairs(given) do
        local field = fields_by_name[shape.type][name]

        if not field then
            errors.raise("bad_argument", ("'%s' has no field '%s'"):format(shape.name, tostring(name)))
        elseif field.length then
            values.write_list(value, struct[name], field.length, field, pack)
        else
            struct[name] = values.write(value, field, pack)
        end
    end

    if shape.type == "ric_order" and given.at_square == nil then
        struct.at_square = given.square ~= nil
    end

    return struct
end

-- `pack` is where ids that are given as text are found.
function values.write(value, shape, pack)
    return writers[shape.form](value, shape, pack)
end

function values.struct_shape(name, struct)
    return { name = name, form = "struct", type = struct }
end

values.KIND = { name = "kind", form = "enum", enum = "ric_kind" }
values.TEXT = { name = "id", form = "text" }

-- The chances of a body's parts, by their numbers, from a call that is given room for them.
function values.read_parts(part_count, fill)
    local chances = ffi.new("ric_chance[?]", part_count + 1)

    fill(chances, part_count + 1)
    return values.read_list(chances + 1, part_count, { form = "chance" })
end

return values
