-- Names from Lua, against npm's tracery-grammar and @faker-js/faker in Node.
local bench = require "bench"

if not os.execute(("node '%s/peers.js' 2>/dev/null"):format(bench.folder)) then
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

-- Our time and theirs. The peer comes with its arguments.
local function race(count, ng, id, peer)
  assert(ng.generate(id))
  local node = ("node '%s/peers.js' %d %s"):format(bench.folder, count, peer)
  return bench.race(20, { bench.calls(count, ng.generate, id) })[1], tonumber(bench.shell(node))
end

local function race_tracery(path, name, key)
  local id = key == "origin" and name or name .. "." .. key
  return race(NAMES, bench.with_file(path), id, ("tracery '%s' %s"):format(path, key))
end

local function report(target, label, count, ours, theirs)
  bench.at_least(target, label, theirs / ours, bench.versus(ours, theirs, count))
end

local our_times, their_times = {}, {}
for i, grammar in ipairs(GRAMMARS) do
  local name, key = table.unpack(grammar)
  local path = bench.data("tracery/" .. name .. ".json", name .. ".json")
  our_times[i], their_times[i] = race_tracery(path, name, key)
  local detail = bench.versus(our_times[i], their_times[i], NAMES)
  bench.figure("  " .. name, their_times[i] / our_times[i], detail)
end
local ours, theirs = bench.geometric_mean(our_times), bench.geometric_mean(their_times)
report(20, "Tracery grammars, against tracery-grammar", NAMES, ours, theirs)

ours, theirs = race_tracery(bench.folder .. "/data/chronicle.json", "chronicle", "origin")
report(20, "One with modifiers in most rules", NAMES, ours, theirs)

local ng = require("namegen").new()
assert(ng.use("culture"))
ours, theirs = race(10 * NAMES, ng, "culture.english", "faker")
report(18, "culture.english, against faker's person.fullName()", 10 * NAMES, ours, theirs)
