-- Meets half of the villagers in each run, and prints their names for tests/hosts/run.
for _ = 1, 249 do
  print("met " .. villagers.next())
end
local _, greeting = assert(minetest.registered_chatcommands.villager.func())
local name, given = greeting:match "^(.*) says: call me (.*)%.$"
assert(name:sub(1, #given + 1) == given .. " ", greeting)
print("met " .. name)

-- The async environment can read the file too.
minetest.after(0, minetest.handle_async, function(path)
  return #dofile(path)
end, function(count)
  assert(count == 500)
  print "played to the end"
  minetest.request_shutdown()
end, minetest.get_modpath "villagers" .. "/villagers.lua")
