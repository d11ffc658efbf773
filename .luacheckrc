-- Every file runs on both Lua 5.4 and LuaJIT, and tests for what only one of them has.
std = "lua54+luajit"
max_line_length = 100

files["tests/lua"] = { std = "+busted" }
files["docs/examples/love"] = { std = "+love" }
files["docs/examples/luanti"] = { read_globals = { "minetest" } }
