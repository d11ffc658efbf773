-- How good the stock pack's invented tongues are, and what they cost.
local bench = require "bench"
local probe = require "probe"

local measures = dofile(bench.folder .. "/../support/tongue_measures.lua")

local MILLION = 1000000

local ng = bench.bare()
assert(ng.use "tongues")

bench.at_least(85, "towns placed rightly by letter pairs, %", 100 * measures.placed_rightly(ng, 50))
bench.at_least(94, "meanings with a word to themselves, %", 100 * measures.own_words(ng, 200))

local mean, shortest, longest = measures.lengths(ng, 200)
bench.figure("letters in a town", mean, "")
bench.at_least(6, "  in the tongue with the fewest", shortest)
bench.at_most(10, "  in the tongue with the most", longest)

local sisters = measures.sisters(ng, 200)
bench.at_least(50, "words that differ between sisters, %", 100 * sisters.different)
bench.at_least(50, "  between the closest", 100 * sisters.least_different)
bench.figure("letter pairs that sisters' words share, %", 100 * sisters.kin, "")
bench.figure("  that strangers' words share", 100 * sisters.strangers, "")

local function fewest_different(id, draws)
  local fewest = math.huge
  for tongue = 1, 40 do
    local seen, count = {}, 0
    for _, name in ipairs(assert(ng.generate_many(id, draws, { with = { tongue = tongue } }))) do
      count, seen[name] = count + (seen[name] and 0 or 1), true
    end
    fewest = math.min(fewest, count)
  end
  return fewest
end

bench.at_least(
  2,
  "thousands of towns in 20,000 draws",
  fewest_different("tongues.town", 20000) / 1000
)
bench.at_least(
  10,
  "thousands of people in as many",
  fewest_different("tongues.person", 20000) / 1000
)

do
  local TOWNS, FLOORS, peoples = 600, 20000, {}
  for i = 0, 11 do
    peoples[i] = { with = { tongue = "world 1, people " .. i } }
  end
  local best = bench.race(60, {
    ours = function()
      for i = 1, TOWNS do
        ng.generate("tongues.town", peoples[i % 12])
      end
    end,
    floor = bench.calls(FLOORS, probe.push_fresh_string, "id"),
  })
  local ours, floor = best.ours / TOWNS, best.floor / FLOORS
  bench.at_most(30, "a town, in floors", ours / floor, bench.versus(ours, floor, 1))
end

-- The cache is emptied whenever it fills, so the heap's peaks are what must stay level.
local peaks = { 0, 0 }
for i = 1, MILLION do
  assert(ng.generate("tongues.town", { with = { tongue = "people " .. i } }))
  local part = i <= MILLION / 10 and 1 or 2
  if i % 997 == 0 then peaks[part] = math.max(peaks[part], bench.heap_bytes()) end
end
bench.at_most(1.1, "a million tongues, times the heap of a tenth", peaks[2] / peaks[1])
