-- Uses the Luanti example as another mod and as two players would, then stops the server once
-- tests/hosts/run has edited this mod's names.
local private = minetest.settings:get "private_folder" -- Outside Luanti's sandbox.

local get_modpath = minetest.get_modpath
rawset(minetest, "get_modpath", function()
  return private
end)
namegen.load_mod()
rawset(minetest, "get_modpath", get_modpath)
assert(not namegen.generate "secret", "a replaced get_modpath leads out of the sandbox")

local function chat(player, line)
  return minetest.registered_chatcommands.namegen.func(player, line)
end

local function join(player, privileges)
  minetest.get_auth_handler().create_auth(player, "")
  minetest.set_player_privs(player, privileges)
end

local function check_commands()
  join("guest", { interact = true })
  join("operator", { namegen_admin = true })
  assert(select(2, chat("guest", "name elder")) == "Old Mossback")
  assert(chat("guest", "team"))
  assert(chat("guest", ""))
  assert(not chat("guest", "reload"))
  assert(chat("operator", "reload"))
  assert(assert(namegen.generate("elf", { key = 1 })) == namegen.generate("elf", { key = 1 }))
  local record, name = assert(namegen.record "elf")
  assert(namegen.recall(record) == name and select(2, chat("guest", "recall " .. record)) == name)
  assert(not namegen.load, "other mods can read files through namegen")
end

-- Any mod can run a chat command in an operator's name.
local function check_sandbox()
  for _, path in ipairs { private, minetest.get_worldpath() .. "/link" } do
    for _, command in ipairs { "load ", "check " } do
      local ok, answer = chat("operator", command .. path)
      assert(not ok and answer:find "Mod security", answer)
    end
  end
  assert(not namegen.generate "secret")
end

local function await_edit()
  if namegen.generate "elder" ~= "Old Fernfoot" then return minetest.after(0.1, await_edit) end
  print "played to the end"
  minetest.request_shutdown()
end

minetest.after(0, function()
  check_commands()
  check_sandbox()
  assert(minetest.safe_file_write(minetest.get_worldpath() .. "/ready", ""))
  await_edit()
end)
