-- Lua 5.1 and LuaJIT run this finaliser after they have unloaded the module, unless it is pinned.
local namegen
local late = newproxy and newproxy(true) or setmetatable({}, { __gc = true })
getmetatable(late).__gc = function()
  pcall(namegen.generate, "elf")
  print("survived")
end
namegen = require "namegen"
package.loaded.late = late
