-- Requests that could stall a game: those that fail, overflow, or narrow a table in many ways.
local bench = require "bench"
local namegen = require "namegen"
local shares = require "shares"

local measure = shares.measure

local function with_peoples()
  local ng = namegen.new()
  assert(ng.use "culture")
  return ng
end

local function failing(ng, id, options)
  return function()
    assert(not ng.generate(id, options))
  end
end

local function refused(ng, line)
  return function()
    local ok, why = ng.command(line)
    assert(not ok and why:find "more work", why)
  end
end

-- Half of the rows fit any land.
local function with_table(count)
  local rows = { "name,weight,sex,land" }
  for i = 1, count do
    local land = i % 4 < 2 and "" or math.floor(i / 4) % 20
    rows[i + 1] = ("N%d,%d,%d,%s"):format(i, i % 100 + 1, i % 2, land)
  end
  local ng = namegen.new()
  assert(ng.load_string(table.concat(rows, "\n"), "t.csv"))
  assert(ng.load_string("main = {t | sex = $s | land = $l}\ns = {0-1}\nl = {0-19}", "p.grammar"))
  return ng
end

local narrowed = with_table(10000)
local times = bench.race(5, {
  one = function()
    assert(narrowed.generate_many("p", 2000, { with = { s = 0, l = 1 } }))
  end,
  many = bench.calls(1, narrowed.generate_many, "p", 2000),
})
bench.at_most(4, "10,000 rows narrowed in 40 ways, against one", times.many / times.one)

measure(4, "the first request on them that fails", function()
  return failing(with_table(10000), "p", { starts_with = "Q" })
end)
measure(nil, "  the same on 100,000 rows", function()
  return failing(with_table(100000), "p", { starts_with = "Q" })
end)
measure(4, "  a length that no row of the 10,000 has", function()
  return failing(with_table(10000), "p", { min_length = 60 })
end)

measure(2, "a prefix that no Russian has", function()
  return failing(with_peoples(), "culture.russian", { starts_with = "Qx" })
end)
measure(4, "  one that fails only in the father's name", function()
  return failing(with_peoples(), "culture.russian", { starts_with = "Ivan Qx" })
end)
measure(4, "a length that no Russian has", function()
  return failing(with_peoples(), "culture.russian", { min_length = 60 })
end)
measure(nil, "a prefix whose parts don't agree", function()
  return failing(with_peoples(), "culture.russian", { starts_with = "Ivan Ivanovna" })
end)

measure(4, "avoiding every first word of 10,000 combinations", function()
  local ng, words = namegen.new(), bench.numbered("A", 100)
  assert(ng.define("a", words) and ng.define("b", words))
  return failing(ng, "{a} {b}", { avoid = { a = words } })
end)
measure(4, "  the surname that a Spaniard is given", function()
  local ruiz = { surname = "Ruiz" }
  return failing(with_peoples(), "culture.spanish", { with = ruiz, avoid = ruiz })
end)
measure(4, "one more orc at distance 3, once none is found", function()
  local stream = namegen.new().stream { seed = 1, unique = true, distance = 3 }
  repeat
  until not stream:generate "orc"
  return function()
    assert(not stream:generate "orc")
  end
end)

measure(4, "a player's line that asks for 1,000 rare names", function()
  local rare = namegen.generate("elf", { key = 1 })
  local line = ('name "{elf} {elf} {elf}" 1000 --starts-with "%s"'):format(rare)
  return refused(namegen.new(), line)
end)
measure(4, "  one that asks for a Russian whose parts don't agree", function()
  return refused(with_peoples(), 'name culture.russian --starts-with "Ivan Ivanovna"')
end)

local drained = shares.drained(with_peoples(), "culture.indian")
local OVERFLOW = { overflow = "{$name} {$number | roman}" }
measure(2, "100 names from overflow, once the Indians are drained", function()
  return function()
    assert(drained:generate_many("culture.indian", 100, OVERFLOW))
  end
end)
measure(4, "  one more, after a release", function()
  assert(drained:release(assert(drained:generate("culture.indian", OVERFLOW))))
  return function()
    assert(drained:generate("culture.indian", OVERFLOW))
  end
end)
measure(nil, "  after the release of a name without a number", function()
  assert(drained:release "Nikhil Garg")
  return function()
    assert(drained:generate("culture.indian", OVERFLOW))
  end
end)

measure(nil, "256 rules in parts that never pass", function()
  local ng, rules = namegen.new(), bench.numbered("r", 256)
  local never = "main = x\nb = {c | not $w}\nc = {d | not $w}\nd = {1-99999 | word 5}z\nw = z\n"
  assert(ng.load_string(never .. table.concat(rules, " = {b}\n") .. " = {b}", "p.grammar"))
  return bench.calls(1, ng.generate, "p", { parts = rules })
end)
