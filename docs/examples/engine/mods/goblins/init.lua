local namegen = require "namegen"

-- The path is relative to this mod, and the file reloads when it is edited.
assert(namegen.load "names/goblin.txt")
