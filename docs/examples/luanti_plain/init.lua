-- A Luanti mod that needs no trust and no native code. docs/embedding.md has the line that writes
-- its villagers.lua.

---@type { name: string, parts: table<string, string> }[]
local people = dofile(minetest.get_modpath "villagers" .. "/villagers.lua")
local storage = minetest.get_mod_storage()

-- Each world starts at its own place in the list. A Lua number can't hold all of a seed's digits.
local start = tonumber(minetest.get_mapgen_setting("seed"):sub(-9))

-- For other mods.
villagers = {}

--- No name comes twice until all have come, even across restarts. Store it with the villager.
---@return string name
---@return table<string, string> parts
function villagers.next()
  local used = storage:get_int "used"
  storage:set_int("used", used + 1)
  local person = people[(start + used) % #people + 1]
  return person.name, person.parts
end

minetest.register_chatcommand("villager", {
  description = "Meet a villager",
  func = function()
    local name, parts = villagers.next()
    return true, ("%s says: call me %s."):format(name, parts.given)
  end,
})
