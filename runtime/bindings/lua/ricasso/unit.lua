-- A unit of a world: only the world and a number, so make them freely.

local errors = require("ricasso.errors")
local declarations = require("ricasso.declarations")
local methods = require("ricasso.methods")
local raw = require("ricasso.raw")
local values = require("ricasso.values")

local Unit = {}
Unit.__index = Unit

local BLOW = values.struct_shape("blow", "ric_blow")
local FIGHTER = values.struct_shape("fighter", "ric_fighter")

function Unit.new(world, number)
    return setmetatable({ world = world, number = number }, Unit)
end

function Unit:__eq(other)
    return self.world == other.world and self.number == other.number
end

function Unit:context()
    return self.world.pack, self.world, self
end

function Unit:fighter_pointer()
    local fighter = raw.C.ric_unit_fighter(self.world:pointer(), self.number)

    errors.check(fighter == nil and declarations.enums.ric_error.RIC_ERROR_BAD_UNIT or 0)
    return raw.anchor(fighter, self.world:pointer())
end

-- Its health, fatigue and equipment.
function Unit:fighter()
    return values.read(self:fighter_pointer(), FIGHTER)
end

-- Where a blow from plan_blow or a forecast would land on this unit: the chance of each part, by its number.
function Unit:preview_parts(blow)
    local pack, fighter = self.world.pack, self:fighter_pointer()

    return values.read_parts(fighter.part_count, function(chances, room)
        errors.check(raw.C.ric_preview_parts(pack.struct, values.write(blow, BLOW, pack), fighter, chances, room))
    end)
end

methods.add(Unit, "unit")

return Unit
