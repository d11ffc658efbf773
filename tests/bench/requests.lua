-- What keys, uniqueness, blocked text and a crowd of other generators add to the cost of a name.
local bench = require "bench"

local NAMES, MILLION = 100000, 1000000
local ng, id = bench.with_words()

local function compare(target, label, rounds, count, ours, plain)
  local best = bench.race(rounds, { ours = ours, plain = plain })
  bench.at_most(target, label, best.ours / best.plain, bench.versus(best.ours, best.plain, count))
end

local function against_plain(target, label, body)
  compare(target, label, 30, NAMES, body, bench.calls(NAMES, ng.generate, id))
end

local function keys(instance, generator, options)
  options.key = 1
  assert(instance.generate(generator, options))
  return function()
    local generate = instance.generate
    for key = 1, NAMES do
      options.key = key
      generate(generator, options)
    end
  end
end

local function unique(instance, generator, count)
  local stream = instance.stream { seed = 1, unique = true }
  for _ = 1, count do
    assert(stream:generate(generator))
  end
  return stream
end

local function random_words(count)
  local words = {}
  math.randomseed(1)
  for i = 1, count do
    local letters = {}
    for at = 1, math.random(5, 10) do
      letters[at] = string.char(math.random(97, 122))
    end
    words[i] = table.concat(letters)
  end
  return words
end

against_plain(2, "a keyed name, times a plain one", keys(ng, id, {}))

assert(ng.generate(id, { key = NAMES, unique = true }))
compare(
  1.5,
  "a unique key that has been reached, times a plain key",
  30,
  NAMES,
  keys(ng, id, { unique = true }),
  keys(ng, id, {})
)

local long = bench.bare()
assert(long.define("list", bench.numbered("Name", 100000)))
compare(
  5,
  "a stable key on a list of 100,000, times a plain key",
  30,
  NAMES,
  keys(long, "list", { stable = true }),
  keys(long, "list", {})
)

compare(5, "a million unique names, times plain ones", 5, MILLION, function()
  unique(ng, id, MILLION)
end, bench.calls(MILLION, ng.generate, id))
local before = bench.heap_bytes()
local stream = unique(ng, id, MILLION)
bench.at_most(64, "bytes held for each of them", (bench.heap_bytes() - before) / MILLION)
stream:release "" -- Keeps it alive until it has been measured.

local function apart(count, distance)
  return function()
    local from = ng.stream { seed = 1, unique = true, distance = distance }
    for _ = 1, count do
      assert(from:generate(id))
    end
    return from
  end
end

local MAP = 20000
compare(15, "20,000 names at distance 2, times unique ones", 10, MAP, apart(MAP, 2), apart(MAP))
compare(13, "  times 2,000 of them", 10, MAP, apart(MAP, 2), apart(MAP / 10, 2))
before = bench.heap_bytes()
local map = apart(MAP, 2)()
bench.at_most(500, "  bytes held for each of them", (bench.heap_bytes() - before) / MAP)
map:release ""
local far = bench.race(3, { ours = apart(MAP, 3), plain = apart(MAP) })
bench.figure("the same at distance 3, times unique ones", far.ours / far.plain)

local spec = {
  words = { { prefix = bench.numbered("A", 250) }, { prefix = bench.numbered("B", 400) } },
}
local pool = bench.bare()
compare(50, "draining a pool of 100,000, times as many plain names", 5, NAMES, function()
  assert(pool.define("pool", spec))
  unique(pool, "pool", NAMES)
end, function()
  assert(pool.define("pool", spec))
  bench.calls(NAMES, pool.generate, "pool")()
end)

local blocking = bench.with_words()
assert(blocking.block(random_words(10000)))
against_plain(
  3,
  "a name with 10,000 blocked strings, times with none",
  bench.calls(NAMES, blocking.generate, id)
)

local guarded = bench.with_words()
assert(guarded.block(random_words(3000), { words = true }))
against_plain(
  2.5,
  "a name with 3,000 whole words blocked, times with none",
  bench.calls(NAMES, guarded.generate, id)
)

local crowded = bench.with_words()
for i = 1, 100000 do
  assert(crowded.define("other" .. i, { "Name" }))
end
against_plain(
  1.2,
  "a name among 100,000 generators, times alone",
  bench.calls(NAMES, crowded.generate, id)
)
