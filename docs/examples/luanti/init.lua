-- A Luanti mod. It needs namegen.so, built for LuaJIT, in its folder, and a place in the server's
-- `secure.trusted_mods`.
local insecure = minetest.request_insecure_environment()
assert(insecure, "namegen is a native library: add it to secure.trusted_mods in minetest.conf")

local library = minetest.get_modpath "namegen"
  .. (DIR_DELIM == "/" and "/namegen.so" or "/namegen.dll")
local instance = assert(insecure.package.loadlib(library, "luaopen_namegen"))()

-- With the world's seed, a keyed name is the same after every restart.
instance.seed(minetest.get_mapgen_setting "seed")

-- For other mods. The instance itself stays private, since it can read any file on the server.
namegen = {
  generate = instance.generate,
  generate_many = instance.generate_many,
  team = instance.team,
}

local function log(report)
  for _, problem in ipairs(report.errors) do
    minetest.log("error", "[namegen] " .. problem)
  end
  for _, problem in ipairs(report.warnings) do
    minetest.log("warning", "[namegen] " .. problem)
  end
end

--- Loads the names/, extend/ and names.lua of the mod whose init.lua is running. Packs thereby
--- come in the order that Luanti has worked out from the mods' dependencies.
function namegen.load_mod()
  local name = assert(minetest.get_current_modname(), "call load_mod while your mod loads")
  log(assert(instance.load(minetest.get_modpath(name), { name = name })))
end

instance.on_reload(log)
minetest.register_globalstep(function()
  instance.poll()
end)

minetest.register_privilege("namegen_admin", {
  description = "Can load, reload, unload and check name files on the server",
  give_to_singleplayer = true,
})

minetest.register_chatcommand("namegen", {
  params = "<command>",
  description = "Make names and teams. Try /namegen help",
  func = function(player, line)
    local admin = minetest.check_player_privs(player, "namegen_admin")
    return instance.command(line == "" and "help" or line, { admin = admin })
  end,
})
