local namegen = require "namegen"

assert(namegen.add_faction("raiders", {
  team_names = { "The Leaky Bucket", "The Second-Best Crew" },
  hats = { "bandana", "bandana", "tricorn" },
  names = { default = "goblin", tricorn = "Captain {goblin}" },
}))

namegen.add_command("hail", {
  help = "Greets the nearest captain",
  run = function()
    return "Ahoy, " .. namegen.generate "raiders.tricorn" .. "!"
  end,
})
