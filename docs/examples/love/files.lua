-- namegen's `fs` option over love.filesystem, so that mods load from the game's folder, its .love
-- archive and the player's save folder alike.
return {
  list = love.filesystem.getDirectoryItems,
  read = function(path)
    return (assert(love.filesystem.read(path)))
  end,
  stat = function(path)
    local info = love.filesystem.getInfo(path)
    if not info or info.type == "other" then return nil end
    -- A folder has no size, and an archive may have no times.
    return { type = info.type, size = info.size or 0, modtime = info.modtime or 0 }
  end,
}
