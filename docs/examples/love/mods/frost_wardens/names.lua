-- A mod can be a script too. It runs in a sandbox, again after each edit.
local namegen = require "namegen"

namegen.add_faction("frost_wardens", {
  team_names = { "The Long Thaw", "Wardens of {town}", "The Ninth Winter" },
  hats = { "fur_hood", "fur_hood", "antlers" },
  names = { default = "dwarf", antlers = "{elf} the Unmelting" },
})
