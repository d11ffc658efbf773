-- namegen's `fs` option over love.filesystem, so that mods load from the game's folder, its .love
-- archive and the player's save folder alike.
local filesystem = love.filesystem

local MOD_ENTRIES = { "extend", "names", "names.lua" }

-- LÖVE lists nothing in a linked folder, but finds what is asked for by name. That is enough for a
-- mod's own folder, though not for one that holds name files.
local function list_link(path)
  local found, parts = {}, "/" .. path .. "/"
  if not parts:find "/names/" and not parts:find "/extend/" then
    for _, name in ipairs(MOD_ENTRIES) do
      if filesystem.getInfo(path .. "/" .. name) then found[#found + 1] = name end
    end
  end
  if #found == 0 then return nil, "LÖVE can follow a link only to a file or to a whole mod" end
  if filesystem.getInfo(path .. "/mod.conf") then found[#found + 1] = "mod.conf" end
  return found
end

local function list(path)
  if filesystem.getInfo(path, "symlink") then return list_link(path) end
  return filesystem.getDirectoryItems(path)
end

local function read(path)
  return (assert(filesystem.read(path)))
end

local function stat(path)
  local info = filesystem.getInfo(path)
  -- A link's size and time are its own. Without them, namegen compares contents.
  if info and info.type == "symlink" then
    return { type = filesystem.read(path, 1) and "file" or "directory" }
  end
  return info
end

return { list = list, read = read, stat = stat }
