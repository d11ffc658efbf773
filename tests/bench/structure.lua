-- Names with variables, steps and parts, in floors.
local bench = require "bench"
local probe = require "probe"

local FLOORS = 20000

local ng = require("namegen").new()
for _, pack in ipairs { "culture", "fantasy", "scifi" } do
  assert(ng.use(pack))
end

local function floors(count, f, ...)
  assert(f(...))
  local best = bench.race(15, {
    ours = bench.calls(count, f, ...),
    floor = bench.calls(FLOORS, probe.push_fresh_string, "id"),
  })
  return best.ours / count / (best.floor / FLOORS)
end

local all = {}
for _, id in ipairs(assert(ng.list())) do
  local info = assert(ng.info(id))
  if info.pack:find "^stock%." and info.kind == "grammar" then
    all[#all + 1] = floors(4000, ng.generate, id)
    bench.figure("  " .. id, all[#all], "")
  end
end
local label = ("The %d stock grammars, as a geometric mean"):format(#all)
bench.at_most(4.5, label, bench.geometric_mean(all))
bench.at_most(12, "culture.russian", floors(4000, ng.generate, "culture.russian"))
for _, step in ipairs { "plural", "a", "past" } do
  local pattern = ("{human.surname | %s}"):format(step)
  bench.at_most(4, pattern, floors(4000, ng.generate, pattern))
end
local with_parts = floors(1000, ng.generate, "culture.english", { parts = true })
bench.at_most(35, "culture.english with parts", with_parts)
bench.at_most(35, "Its record", floors(1000, ng.record, "culture.english"))

-- Those are the best of many rounds. These include the time that a plan takes to grow.
for _, count in ipairs { 60, 1000 } do
  local best = math.huge
  for round = 1, 15 do
    assert(ng.define("unrelated", { "Name " .. round })) -- Any change of data drops the plans.
    assert(ng.generate("culture.russian"))
    best = math.min(best, bench.seconds(bench.calls(count, ng.generate, "culture.russian")))
  end
  local floor = bench.race(15, { bench.calls(FLOORS, probe.push_fresh_string, "id") })[1] / FLOORS
  bench.figure(("The first %d names of culture.russian"):format(count), best / count / floor, "")
end

-- Too many for a plan to remember.
assert(ng.define("wide", assert(ng.generate_many("fantasy.elf", 20000))))
for _, step in ipairs { "plural", "a", "past" } do
  local figure = floors(4000, ng.generate, ("{wide | %s}"):format(step))
  bench.figure("The same on 20,000 names: " .. step, figure, "")
end
