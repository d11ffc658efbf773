-- Every file runs on Lua 5.1 to 5.5 and LuaJIT, and tests for what only some of them have.
std = "lua54+luajit"
max_line_length = 100

files["tests/**/*_spec.lua"] = { std = "+busted" }

for _, folder in ipairs { "docs/examples", "tests/hosts" } do
  files[folder .. "/love"] = { std = "+love" }
  files[folder .. "/luanti"] =
    { globals = { "namegen" }, read_globals = { "minetest", "DIR_DELIM" } }
  files[folder .. "/luanti_plain"] = { globals = { "villagers" }, read_globals = { "minetest" } }
end
