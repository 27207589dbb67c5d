-- Ricasso for LuaJIT, and so for LÖVE. docs/bindings.md is its manual.
--
--     local ricasso = require("ricasso").load("./libricasso.so")
--     local world = ricasso.open(bytes):world({ scene = "bridge", seed = 7 })

local ffi = require("ffi")
local declarations = require("ricasso.declarations")
local errors = require("ricasso.errors")
local methods = require("ricasso.methods")
local Pack = require("ricasso.pack")
local raw = require("ricasso.raw")

local ricasso = { declarations = declarations, open = Pack.open, is_error = errors.is_error }

local function spell_version(version)
    return ("%d.%d.%d"):format(math.floor(version / 10000), math.floor(version / 100) % 100, version % 100)
end

-- Opens the shared library, by its path or else wherever the system keeps it. `ricasso.C` then has every C function.
function ricasso.load(path)
    local library = ffi.load(path or "ricasso")
    local found, wanted = library.ric_version(), declarations.constants.RIC_VERSION

    if found ~= wanted then
        local message = "the library is version %s of Ricasso, and this binding is for %s"
        errors.raise("version", message:format(spell_version(found), spell_version(wanted)))
    end

    raw.C = library
    ricasso.C = library
    return ricasso
end

methods.add(ricasso, "library")

return ricasso
