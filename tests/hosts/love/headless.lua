-- Switches the window off. tests/hosts/run appends this to a copy of the game's conf.lua.
local configure = love.conf

function love.conf(settings)
  configure(settings)
  settings.modules.window = false
  settings.modules.graphics = false
end
