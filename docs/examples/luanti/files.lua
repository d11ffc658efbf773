-- namegen's `fs` option over the functions that Luanti gives to every mod. They raise for a path
-- outside its sandbox, whether it is absolute or leads there by `..` or a link.
local assert, open, list = assert, io.open, minetest.get_dir_list

local function read(path)
  local file = assert(open(path, "rb"))
  local text, problem = file:read "*a"
  file:close()
  return assert(text, problem)
end

-- Mods can't see a file's time, so namegen compares contents.
local function stat(path)
  local file = open(path, "rb")
  -- Windows doesn't open a folder. Other systems do, and then fail to read it.
  if not file then return #list(path) > 0 and { type = "directory" } or nil end
  local _, problem = file:read(0)
  local size = not problem and file:seek "end"
  file:close()
  return size and { type = "file", size = size } or { type = "directory" }
end

return { list = list, read = read, stat = stat }
