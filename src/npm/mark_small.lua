-- lua mark_small.lua FILE... < namegen.c > marked.c
--
-- Tells clang to make each function of the one source file as small as it can, except in the files
-- that are named.

local BEGIN = "#pragma clang attribute push(__attribute__((minsize)), apply_to = function)\n"
local END = "#pragma clang attribute pop\n"

local source = io.read("a") ---@type string

for _, path in ipairs(arg) do
  local first = source:find(("// ======== %s ========\n"):format(path), 1, true)
  assert(first, "the source has no " .. path)
  local next_file = assert(source:find("\n// ======== ", first, true)) + 1
  local fast = source:sub(first, next_file - 1)
  source = source:sub(1, first - 1) .. END .. fast .. BEGIN .. source:sub(next_file)
end

local EMPTY = (BEGIN .. END):gsub("%p", "%%%0") -- Between two named files. clang would warn of it.
io.write(BEGIN, (source:gsub(EMPTY, "")), END)
