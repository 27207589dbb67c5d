-- The shared library, once it is loaded, and memory to give it.

local ffi = require("ffi")

local raw = {}

raw.C = setmetatable({}, {
    __index = function()
        error("call ricasso.load() first")
    end,
})

-- Zeroed, aligned for anything, and collected with the value that holds it.
function raw.allocate(size)
    return ffi.new("uint64_t[?]", math.floor(tonumber(size) / 8) + 1)
end

local anchors = setmetatable({}, { __mode = "k" })

-- The collector does not follow C's pointers, so it must be told what `holder` points into. Returns `holder`.
function raw.anchor(holder, ...)
    anchors[holder] = { ... }
    return holder
end

return raw
