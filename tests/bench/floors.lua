-- Each kind of data from Lua, against the floor: a C function that pushes a fresh 20-byte string.
local bench = require "bench"
local namegen = require "namegen"
local probe = require "probe"

local NAMES = 20000

-- A call that takes many floors is made fewer times, so that both sides take about as long.
local function measure(target, label, f, ...)
  local count = target > 10 and NAMES / 20 or NAMES
  assert(f(...))
  local best = bench.race(60, {
    ours = bench.calls(count, f, ...),
    floor = bench.calls(NAMES, probe.push_fresh_string, "id"),
  })
  local ours, floor = best.ours / count, best.floor / NAMES
  bench.at_most(target, label, ours / floor, bench.versus(ours, floor, 1))
end

local function measure_file(target, label, path)
  local ng, id = bench.with_file(path)
  measure(target, label, ng.generate, id)
end

measure_file(1.4, "The word file", bench.word_file)
measure(1.8, "human", namegen.generate, "human")
measure(1.8, "town", namegen.generate, "town")
measure(4, "human with one setting", namegen.generate, "human", {
  with = { ["human.surname"] = "Reed" },
})
measure_file(3, "A grammar", bench.data("wesnoth/demon_lord_female.grammar", "warlord.grammar"))
measure_file(3, "Markov samples", bench.data("wesnoth/windsong_female.markov", "islander.markov"))

local ng = bench.bare()
assert(ng.load_string(bench.table_text(70000), "table.csv"))
measure(2.5, "A weighted table of 70,000 rows", ng.generate, "table")

local shifted = namegen.new()
assert(shifted.load(bench.folder .. "/data/shift.modifier"))
measure(12, "A modifier of 20 rewrites, on human", shifted.generate, "{human | shift}")
measure(25, "respell, of a Polish name in ASCII", namegen.respell, "Łukasz Wójcik", "ascii")

measure(50, 'team("town_watch")', namegen.team, "town_watch")
