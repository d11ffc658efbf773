-- What ten times as much data costs, in instructions and in memory. Each case runs this script
-- again under callgrind, which counts the instructions inside the module's functions.
local bench = require "bench"

local function write_list(path, count)
  bench.write(path, table.concat(bench.numbered("Name", count), "\n"))
end

-- Each has its smaller size, perhaps a function that writes its files, and one that uses them.
local CASES = {
  entries = {
    size = 20000,
    write = function(folder, count)
      write_list(folder .. "/list.txt", count)
    end,
    run = function(ng, folder)
      assert(ng.load(folder) and ng.generate "list")
    end,
  },
  files = {
    size = 300,
    write = function(folder, count)
      for i = 1, count do
        write_list(("%s/list%d.txt"):format(folder, i), 10)
      end
    end,
    run = function(ng, folder)
      assert(ng.load(folder) and ng.generate "list1")
    end,
  },
  packs = {
    size = 100,
    write = function(folder, count)
      for i = 1, count do
        local mod = ("%s/mod%d"):format(folder, i)
        bench.shell("mkdir -p " .. mod .. "/names")
        bench.write(mod .. "/mod.conf", i > 1 and "depends = mod" .. i - 1 or "")
        write_list(("%s/names/list%d.txt"):format(mod, i), 10)
        write_list(mod .. "/names/shared.txt", 10)
      end
    end,
    run = function(ng, folder, count)
      assert(#ng.load_mods(folder).loaded == count and ng.generate "shared")
    end,
  },
  defines = {
    size = 1000,
    run = function(ng, _, count)
      assert(ng.define("base", { "Name" }))
      for i = 1, count do
        assert(ng.define("list" .. i, { "Name", "{base} II" }) and ng.generate("list" .. i))
      end
    end,
  },
  distant = {
    size = 2000,
    run = function(ng, _, count)
      local id = assert(ng.load(bench.word_file)).ids[1]
      assert(ng.generate_many(id, count, { unique = true, distance = 2 }))
    end,
  },
  factions = {
    size = 500,
    run = function(ng, _, count)
      for i = 1, count do
        assert(ng.add_faction("faction" .. i, { names = { default = { "Name" } } }))
      end
      for _ = 1, count do
        assert(ng.team(nil, { size = 1 }))
      end
    end,
  },
}

if arg[1] then
  local ng, before = bench.bare(), bench.heap_bytes()
  CASES[arg[1]].run(ng, arg[2], tonumber(arg[3]))
  print(bench.heap_bytes() - before)
  return
end

local function measure(name, count)
  local instructions, bytes
  bench.in_temporary_folder(function(folder)
    if CASES[name].write then CASES[name].write(folder, count) end
    local command = table.concat({ arg[-1], arg[0], name, folder, count }, " ")
    local callgrind = "valgrind --tool=callgrind --callgrind-out-file=/dev/null"
      .. " --toggle-collect='ng_lua_*' "
    bytes = tonumber(bench.shell(command))
    instructions = tonumber(bench.shell(callgrind .. command .. " 2>&1"):match "Collected : (%d+)")
  end)
  return instructions, bytes
end

for _, name in ipairs { "entries", "files", "packs", "defines", "factions", "distant" } do
  local size = CASES[name].size
  local few_instructions, few_bytes = measure(name, size)
  local instructions, bytes = measure(name, size * 10)
  local label = ("%d %s against %d, times the "):format(size * 10, name, size)
  bench.at_most(13, label .. "instructions", instructions / few_instructions)
  bench.at_most(13, label .. "memory", bytes / few_bytes)
end
