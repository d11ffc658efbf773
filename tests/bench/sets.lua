-- Syllable sets from C and from Lua, against libtcod's own C, as geometric means over the sets.
local bench = require "bench"
local probe = require "probe"

if not probe.libtcod_loop then
  print "skipped: libtcod isn't installed"
  os.exit(77)
end

local NAMES = 10000
local ng = bench.bare()
local ids = assert(ng.load(bench.sets_folder)).ids
local c_loop = probe.c_loop(bench.sets_folder)
for path in bench.shell(("ls '%s'/*.cfg"):format(bench.sets_folder)):gmatch "[^\n]+" do
  probe.libtcod_parse(path)
end

local mean = { c = 1, lua = 1, libtcod = 1 }
for _, id in ipairs(ids) do
  local best = bench.race(15, {
    c = bench.calls(1, c_loop, id, NAMES),
    lua = bench.calls(NAMES, ng.generate, id),
    libtcod = bench.calls(1, probe.libtcod_loop, id, NAMES),
  })
  for way, seconds in pairs(best) do
    mean[way] = mean[way] * seconds ^ (1 / #ids)
  end
end

local function show(target, from, seconds)
  local label = ("%d sets from %s, times as fast as libtcod"):format(#ids, from)
  bench.at_least(target, label, mean.libtcod / seconds, bench.versus(seconds, mean.libtcod, NAMES))
end
show(8, "C", mean.c)
show(4, "Lua", mean.lua)
