function love.conf(settings)
  settings.identity = "namegen-roster"
  settings.window.title = "Roster"
  settings.window.width = 800
  settings.window.height = 570
  settings.modules.audio = false
end
