-- A world, which owns its block of memory. `era` counts the times that the events in it have been replaced.

local ffi = require("ffi")
local declarations = require("ricasso.declarations")
local errors = require("ricasso.errors")
local methods = require("ricasso.methods")
local raw = require("ricasso.raw")
local Step = require("ricasso.step")
local Unit = require("ricasso.unit")
local values = require("ricasso.values")

local World = {}
World.__index = World

local ERRORS = declarations.enums.ric_error
local DESC = values.struct_shape("world", "ric_world_desc")
local UNIT_DESC = values.struct_shape("unit", "ric_unit_desc")
local TERRAIN = { name = "terrain", form = "integer", type = "uint16_t", kind = "terrain" }
local NUMBER = { name = "unit", form = "unit", type = "uint16_t" }

-- With a body, a world can be passed as itself, and so is not collected during a call.
ffi.cdef("struct ric_world { uint64_t words[?]; };")

-- The runtime trusts the bytes of a snapshot, so they are kept where no one can change them.
local snapshots = setmetatable({}, { __mode = "k" })

local function make_room(pack, size)
    local memory = raw.anchor(ffi.new("ric_world", math.floor(tonumber(size) / 8) + 1), pack.struct)

    return setmetatable({ pack = pack, memory = memory, era = 0 }, World)
end

local function without(given, left_out)
    local rest = {}
    for name, value in pairs(given) do
        if not left_out[name] then
            rest[name] = value
        end
    end
    return rest
end

local function write_unit_desc(given, pack, previous)
    local desc = values.write(without(given, { previous = true }), UNIT_DESC, pack)
    local source = given.previous or previous

    desc.previous = source and desc.forerunner ~= 0 and source:pointer() or nil
    return raw.anchor(desc, source)
end

local function write_terrain(given, desc, pack)
    local count = desc.width * desc.height

    if #given ~= count then
        errors.raise("bad_argument", ("'terrain' has %d squares, and the map %d"):format(#given, count))
    end

    local terrain = ffi.new("ric_id[?]", count)

    values.write_list(given, terrain, count, TERRAIN, pack)
    return terrain
end

-- `given` has the fields of ric_world_desc. `terrain` and `roster` are lists, and `previous` is a world.
function World.new(pack, given)
    local desc = values.write(without(given, { terrain = true, roster = true, previous = true }), DESC, pack)
    local roster = given.roster or {}
    local terrain = given.terrain and write_terrain(given.terrain, desc, pack)
    local units = ffi.new("ric_unit_desc[?]", #roster)

    for index, unit in ipairs(roster) do
        units[index - 1] = write_unit_desc(unit, pack, given.previous)
    end

    desc.terrain, desc.roster, desc.roster_count = terrain, units, values.write(#roster, NUMBER)
    desc.previous = given.previous and given.previous:pointer()
    raw.anchor(desc, terrain, units, given)

    local size = raw.C.ric_world_size(pack.struct, desc)
    local self = make_room(pack, size)

    errors.check(raw.C.ric_world_init(pack.struct, self:pointer(), size, desc))
    return self
end

-- `bytes` is a string from World:save. If it is `lenient`, what the pack no longer has is dropped where it can be.
function World.load(pack, bytes, lenient)
    values.write(bytes, { name = "bytes", form = "text" })

    local save = raw.anchor(ffi.new("ric_save", { bytes = bytes, length = #bytes, lenient = lenient or false }), bytes)
    local report = ffi.new("ric_load_report")
    local result = raw.C.ric_world_load(pack.struct, nil, 0, save, report)

    if result ~= ERRORS.RIC_ERROR_NO_ROOM then
        errors.check(result, result == ERRORS.RIC_ERROR_MISSING_ID and ffi.string(report.id) or nil)
    end

    local self = make_room(pack, report.size)

    errors.check(raw.C.ric_world_load(pack.struct, self:pointer(), report.size, save, report))
    return self
end

function World:context()
    return self.pack, self
end

-- For the functions of `ricasso.C`.
function World:pointer()
    return self.memory or errors.raise("freed", "the world has been freed")
end

-- The collector would do it too, in time.
function World:free()
    self.memory = nil
    self.era = self.era + 1
end

function World:step()
    local step = raw.C.ric_world_step(self:pointer())

    self.era = self.era + 1
    return Step.new(self, step)
end

-- By its number or its name.
function World:unit(which)
    local number = type(which) == "string" and self:find_unit(which) or values.write(which, NUMBER)

    errors.check(number == 0 and ERRORS.RIC_ERROR_BAD_UNIT or 0, tostring(which))
    return Unit.new(self, number)
end

-- Those on stage.
function World:units()
    local units = {}

    for number = 1, self:describe().last_unit do
        if raw.C.ric_unit_describe(self:pointer(), number).on_stage then
            units[#units + 1] = Unit.new(self, number)
        end
    end

    return units
end

function World:add_unit(given)
    local number = ffi.new("ric_unit[1]")

    errors.check(raw.C.ric_world_add_unit(self:pointer(), write_unit_desc(given, self.pack), number))
    return Unit.new(self, number[0])
end

local function write_out(self, write)
    local length = ffi.new("size_t[1]")
    local result = write(self:pointer(), nil, 0, length)

    errors.check(result == ERRORS.RIC_ERROR_NO_ROOM and 0 or result)

    local bytes = raw.allocate(length[0])

    errors.check(write(self:pointer(), bytes, length[0], length))
    return ffi.string(bytes, length[0])
end

function World:save()
    return write_out(self, raw.C.ric_world_save)
end

function World:snapshot()
    local snapshot = {}

    snapshots[snapshot] = write_out(self, raw.C.ric_world_snapshot)
    return snapshot
end

function World:restore(snapshot)
    local bytes = snapshots[snapshot] or ""

    errors.check(raw.C.ric_world_restore(self:pointer(), bytes, #bytes))
    self.era = self.era + 1
end

-- Moves the world onto a new pack, or raises an error and leaves it as it was. Its units stay good.
function World:reload(pack)
    self.memory = World.load(pack, self:save()).memory
    self.pack = pack
    self.era = self.era + 1
end

-- As sixteen hex digits.
function World:hash()
    return bit.tohex(raw.C.ric_world_hash(self:pointer()), 16)
end

methods.add(World, "world")

return World
