-- Every error is a table, with a `code` to test and a `message` to show.

local ffi = require("ffi")
local declarations = require("ricasso.declarations")
local raw = require("ricasso.raw")

local errors = {}

local Error = {
    __tostring = function(self)
        return self.message
    end,
}

function errors.is_error(value)
    return getmetatable(value) == Error
end

function errors.raise(code, message)
    error(setmetatable({ code = code, message = message }, Error))
end

-- Raises a ric_error, unless it is RIC_OK.
function errors.check(result, detail)
    if result ~= 0 then
        local text = ffi.string(raw.C.ric_error_text(result))
        errors.raise(declarations.words.ric_error[tonumber(result)], detail and text .. ": " .. detail or text)
    end
end

return errors
