-- A mod that loads before the Luanti example, and replaces globals under it.
local assert = assert

rawset(_G, "assert", function(value, ...)
  local is_insecure = type(value) == "table" and rawget(value, "package")
  assert(not is_insecure, "the insecure environment was handed to a global function")
  return assert(value, ...)
end)

if minetest.settings:get_bool "misdirect" then
  rawset(minetest, "get_modpath", function()
    return minetest.settings:get "private_folder"
  end)
end
