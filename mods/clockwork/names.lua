local namegen = require "namegen"

-- The path is relative to this mod. The file's name gives the id, and edits to it reload the mod.
namegen.load("words/automaton.txt")

-- A script earns its place when a list is easier to compute than to type.
local regiments = {}
for _, ordinal in ipairs { "First", "Second", "Third", "Fourth", "Fifth" } do
  for _, metal in ipairs { "Brass", "Copper", "Pewter", "Tin" } do
    table.insert(regiments, ("The %s %s Regiment"):format(ordinal, metal))
  end
end

namegen.add_faction("clockwork", {
  team_names = regiments,
  hats = { "funnel", "funnel", "funnel", "weathervane" },
  names = {
    default = "automaton", -- Another generator, by its id.
    weathervane = "Overseer {automaton}", -- A pattern, for those who wear this hat.
  },
})
