-- Prints what every build that reads zipped mods must agree on.
local namegen = require "namegen"

for _, zip in ipairs { "deflated.zip", "zip64.zip" } do
  local game = namegen.new()
  assert(game.load(zip))
  print(assert(game.generate("jarl", { key = 1 })), game.fingerprint())
end
