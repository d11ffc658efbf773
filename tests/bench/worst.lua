-- The slowest single call of each function, on ten times the usual data.
local bench = require "bench"
local namegen = require "namegen"
local shares = require "shares"

local drained, measure = shares.drained, shares.measure

-- On the built-in data.

for _, id in ipairs { "human", "elf" } do
  local options = { starts_with = namegen.generate(id, { key = 1 }) }
  assert(namegen.new().generate(id, options))
  measure(1, "the first rare filter on " .. id, function()
    return bench.calls(1, namegen.new().generate, id, options)
  end)
  measure(1, "  the same after an unrelated define", function()
    local ng = namegen.new()
    assert(ng.generate(id, options) and ng.define("score", { "x" }))
    return bench.calls(1, ng.generate, id, options)
  end)
end

measure(1, "a unique team that fails, of 40 factions", function()
  local ng = namegen.new()
  for i = 1, 40 do
    assert(ng.add_faction("f" .. i, { names = { default = "human" } }))
  end
  local stream = drained(ng, "human")
  return bench.calls(1, stream.team, stream)
end)

measure(1, "release on a drained pool, and the next name", function()
  local stream, last = drained(namegen.new(), "human")
  return function()
    assert(stream:release(last) and stream:generate "human")
  end
end)

-- On 100 mods, each with five lists of 200 names, a grammar and a faction.

local function write_mod(folder, i)
  local names = ("%s/m%d/names/m%d"):format(folder, i, i)
  bench.shell("mkdir -p " .. names)
  for _, list in ipairs { "given", "family", "place", "team_names", "hats" } do
    bench.write(("%s/%s.txt"):format(names, list), table.concat(bench.numbered(list, 200), "\n"))
  end
  bench.write(names .. "/default.txt", ("{m%d.given} {m%d.family}\n"):format(i, i))
  bench.write(names .. "/kin.grammar", ("main={$m%d.given | upper} of {m%d.place}\n"):format(i, i))
end

local function calls_on(folder)
  local names = bench.numbered("Name", 20000)
  local person, kin = "given77 family177", "GIVEN77 of place177"
  return {
    { "generate", "m7.default" },
    { "generate", "m7.default", { starts_with = person }, note = "a rare filter" },
    { "generate", "m7.default", { starts_with = person, parts = true }, note = "that, with parts" },
    { "generate", "m7.kin", { starts_with = kin }, note = "that, with steps" },
    { "generate_many", "human", 10000 },
    { "team", "m7", { size = 80 } },
    { "seed", 1 },
    { "stream" },
    { "define", "x", names },
    { "extend", "m7.given", names },
    { "remove", "m7.given", bench.numbered("given", 100) },
    { "add_faction", "x", { names = { default = "human" } } },
    { "block", bench.numbered("word", 30000) },
    { "allow", bench.numbered("word", 30000) },
    { "is_blocked", person },
    { "respell", "Łukasz Wójcik", "ascii" },
    { "load_string", table.concat(names, "\n"), "x.txt" },
    { "load", folder .. "/m7" },
    { "load_mods", folder },
    { "mods", folder },
    { "pack", "x" },
    { "unload", "m7" },
    { "reload" },
    { "has", "m7.given" },
    { "list" },
    { "factions" },
    { "packs" },
    { "info", "m7.kin" },
    { "faction", "m7" },
    { "explain", "m7.default", person },
    { "explain", "m7.kin", kin, note = "with steps" },
    { "fingerprint" },
  }
end

local function large_stream(ng)
  local stream = ng.stream { seed = 1, unique = true }
  assert(stream:generate_many("elf", 100000))
  return stream
end

bench.in_temporary_folder(function(folder)
  for i = 1, 100 do
    write_mod(folder, i)
  end
  local function loaded()
    local ng = namegen.new()
    assert(#assert(ng.load_mods(folder)).errors == 0)
    return ng
  end
  for _, call in ipairs(calls_on(folder)) do
    measure(nil, call[1] .. (call.note and ": " .. call.note or ""), function()
      local f = loaded()[call[1]]
      return function()
        assert(f(table.unpack(call, 2)) ~= nil)
      end
    end)
  end
  measure(nil, "poll: a frame after the last", function()
    local ng = loaded()
    ng.poll()
    bench.shell "sleep 0.016"
    return ng.poll
  end)
  measure(nil, "new", function()
    return namegen.new
  end)
  measure(nil, "save: 100,000 names", function()
    local stream = large_stream(namegen.new())
    return bench.calls(1, stream.save, stream)
  end)
  measure(nil, "restore: those", function()
    return bench.calls(1, namegen.restore, large_stream(namegen.new()):save())
  end)
end)
