-- A pack, with its own copy of the bytes. Its worlds keep it alive.

local ffi = require("ffi")
local errors = require("ricasso.errors")
local methods = require("ricasso.methods")
local raw = require("ricasso.raw")
local values = require("ricasso.values")
local World = require("ricasso.world")

local Pack = {}
Pack.__index = Pack

local ATTACK = values.struct_shape("attack", "ric_attack")
local DEFENDER = values.struct_shape("defender", "ric_defender")
local ODDS = values.struct_shape("odds", "ric_odds")

-- `bytes` is a string that holds a .ric file.
function Pack.open(bytes)
    values.write(bytes, { name = "bytes", form = "text" })

    local copy = raw.allocate(#bytes)
    local self = setmetatable({ struct = raw.anchor(ffi.new("ric_pack"), copy) }, Pack)

    ffi.copy(copy, bytes, #bytes)
    errors.check(raw.C.ric_pack_open(self.struct, copy, #bytes))
    self.fingerprint = bit.tohex(self.struct.fingerprint, 16)
    return self
end

function Pack:context()
    return self
end

-- As `find`, but an id that the pack lacks is an error.
Pack.id = values.find

Pack.world = World.new
Pack.load = World.load

-- The odds have `parts` too: the chance of each, by its number.
function Pack:hit_odds(attack, defender)
    local posed = values.write(defender, DEFENDER, self)
    local body = posed.body ~= 0 and posed.body or self:stance_body(posed.stance)
    local odds

    local parts = values.read_parts(self:part_count(body), function(chances, room)
        odds = raw.C.ric_hit_odds(self.struct, values.write(attack, ATTACK, self), posed, chances, room)
    end)

    errors.check(odds.error)
    odds = values.read(odds, ODDS)
    odds.parts = parts
    return odds
end

methods.add(Pack, "pack")

return Pack
