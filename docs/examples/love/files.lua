-- namegen's `fs` option over love.filesystem, so that mods load from the game's folder, its .love
-- archive and the player's save folder alike.
local filesystem = love.filesystem

-- LÖVE can't tell where a link leads, so a mod's link could show players any file.
filesystem.setSymlinksEnabled(false)

local function read(path)
  return (assert(filesystem.read(path)))
end

return { list = filesystem.getDirectoryItems, read = read, stat = filesystem.getInfo }
