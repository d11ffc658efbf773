-- Syllable sets from C and from Lua, against libtcod's own C, as geometric means over the sets.
local bench = require "bench"
local probe = require "probe"

if not probe.libtcod_loop then bench.skip "libtcod isn't installed" end

local NAMES = 5000

local c, lua, libtcod = {}, {}, {}
local folder = bench.data("libtcod", "sets")
for path in bench.shell(("ls '%s'/*.cfg"):format(folder)):gmatch "[^\n]+" do
  local ng, c_loop = bench.bare(), probe.c_loop(path)
  probe.libtcod_load(path)
  for _, id in ipairs(assert(ng.load(path)).ids) do
    local best = bench.race(20, {
      c = bench.calls(1, c_loop, id, NAMES),
      lua = bench.calls(NAMES, ng.generate, id),
      libtcod = bench.calls(1, probe.libtcod_loop, id, NAMES),
    })
    c[#c + 1], lua[#lua + 1], libtcod[#libtcod + 1] = best.c, best.lua, best.libtcod
  end
end

local function speedup(times)
  local ours, theirs = bench.geometric_mean(times), bench.geometric_mean(libtcod)
  return theirs / ours, bench.versus(ours, theirs, NAMES)
end
bench.at_least(4, "The sets from Lua, against libtcod from C", speedup(lua))
bench.figure("The sets from C, against libtcod from C", speedup(c))
