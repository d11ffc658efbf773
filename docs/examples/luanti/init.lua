-- A Luanti mod. It needs namegen.so, built for LuaJIT, in its folder, and a place in the server's
-- `secure.trusted_mods`. The official Windows build can't load it: see ../luanti_plain.
local insecure = minetest.request_insecure_environment()
-- Not `assert`: an earlier mod may have replaced it, and would be handed the environment.
if not insecure then
  error "namegen is a native library: add it to secure.trusted_mods in minetest.conf"
end

-- Later mods can replace any global, so what decides which files are read is taken now.
local get_current_modname, get_modpath = minetest.get_current_modname, minetest.get_modpath

-- The library must be the one beside this very file.
local folder = get_modpath "namegen" .. DIR_DELIM
local this_file = insecure.debug.getinfo(1, "S").source
if insecure.type(folder) ~= "string" or this_file ~= "@" .. folder .. "init.lua" then
  insecure.error "another mod has replaced get_modpath"
end
local library = folder .. (DIR_DELIM == "/" and "namegen.so" or "namegen.dll")
local instance = insecure.assert(insecure.package.loadlib(library, "luaopen_namegen"))()

-- Luanti now checks every path, so the instance can read only what any mod can. A new one could
-- read more.
instance.configure { fs = dofile(folder .. "files.lua") }
instance.new = nil

-- With the world's seed, a keyed name is the same after every restart.
instance.seed(minetest.get_mapgen_setting "seed")

-- For other mods.
namegen = {
  generate = instance.generate,
  generate_many = instance.generate_many,
  record = instance.record,
  recall = instance.recall,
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
  local name = assert(get_current_modname(), "call load_mod while your mod loads")
  log(assert(instance.load(get_modpath(name), { name = name })))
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
    return instance.command(line, { admin = admin })
  end,
})
