-- Tracery grammars from Lua, against npm's tracery-grammar in Node, as geometric means.
local bench = require "bench"

if not os.execute(("node '%s/tracery.js' 2>/dev/null"):format(bench.folder)) then
  bench.skip "this needs Node, and what `npm ci` installs"
end

local NAMES = 2000

-- Each grammar, and the key to draw.
local GRAMMARS = bench.has_corpus
    and {
      { "aidungeon", "character_name" },
      { "cacaculobot", "origin" },
      { "gameboy_titles", "origin" },
      { "mazerats_magic", "origin" },
      { "scifi", "origin" },
      { "settlements", "settlement_name" },
    }
  or { { "rumour", "origin" } }

local our_times, their_times = {}, {}
for i, grammar in ipairs(GRAMMARS) do
  local name, key = table.unpack(grammar)
  local path = bench.data("tracery/" .. name .. ".json", name .. ".json")
  local ng, id = bench.with_file(path), key == "origin" and name or name .. "." .. key
  assert(ng.generate(id))
  our_times[i] = bench.race(20, { bench.calls(NAMES, ng.generate, id) })[1]
  local node = ("node '%s/tracery.js' '%s' %s %d"):format(bench.folder, path, key, NAMES)
  their_times[i] = tonumber(bench.shell(node))
  local detail = bench.versus(our_times[i], their_times[i], NAMES)
  bench.figure("  " .. id, their_times[i] / our_times[i], detail)
end

local ours, theirs = bench.geometric_mean(our_times), bench.geometric_mean(their_times)
local label = "Tracery grammars from Lua, against tracery-grammar in Node"
bench.at_least(20, label, theirs / ours, bench.versus(ours, theirs, NAMES))
