-- What weights, columns, settings and patterns cost.
local bench = require "bench"
local namegen = require "namegen"
local probe = require "probe"

local ROWS, MILLION = 100000, 1000000

local function compare(label, ours, plain)
  local best = bench.race(20, { ours = ours, plain = plain })
  bench.at_most(2, label, best.ours / best.plain, bench.versus(best.ours, best.plain, ROWS))
end

-- No variable holds the names: while Lua has those strings, it needn't make them.
local text = bench.table_text(ROWS)
local ng = bench.bare()
assert(ng.define("list", bench.numbered("Name", ROWS)) and ng.load_string(text, "table.csv"))

local from_list = bench.calls(ROWS, ng.generate, "list")
compare(
  "a weighted table of 100,000, times a list",
  bench.calls(ROWS, ng.generate, "table"),
  from_list
)
compare(
  "  narrowed by a column",
  bench.calls(ROWS, ng.generate, "table", { with = { gender = "female" } }),
  from_list
)
compare(
  "human with one setting, times plain",
  bench.calls(ROWS, namegen.generate, "human", { with = { ["human.surname"] = "Reed" } }),
  bench.calls(ROWS, namegen.generate, "human")
)

do
  local lines, by_age = { "name,age" }, {}
  for i = 1, 10000 do
    lines[i + 1] = ("Name%d,%d to %d"):format(i, i % 70, i % 70 + i % 31)
  end
  for age = 0, 99 do
    by_age[age] = { with = { age = age } }
  end
  assert(ng.load_string(table.concat(lines, "\n"), "aged.csv"))
  local generate = ng.generate
  local best = bench.race(20, {
    ours = function()
      for i = 1, ROWS do
        generate("aged", by_age[i % 100])
      end
    end,
    plain = bench.calls(ROWS, generate, "aged"),
  })
  local detail = bench.versus(best.ours, best.plain, ROWS)
  bench.at_most(3, "10,000 ranges and 100 ages, times plain", best.ours / best.plain, detail)
end

bench.in_temporary_folder(function(folder)
  local path = folder .. "/list.csv"
  bench.write(path, text)
  local best = bench.race(7, {
    ours = function()
      local fresh = bench.bare()
      assert(fresh.load(path) and fresh.generate "list")
    end,
    split = function()
      local rows = {}
      for line in io.lines(path) do
        rows[#rows + 1] = { line:match "([^,]*),([^,]*),([^,]*)" }
      end
      return rows
    end,
  })
  local detail = bench.versus(best.ours, best.split, ROWS)
  bench.at_least(
    1,
    "loading that table, times as fast as splitting it",
    best.split / best.ours,
    detail
  )
  bench.at_most(5, "  memory while loading, times the file", probe.bytes_to_load(path) / #text)
end)

-- The cache is emptied whenever it fills, so the heap's peaks are what must stay level.
local function growth(label, ask)
  local peaks = { 0, 0 }
  for i = 1, MILLION do
    assert(ask(i))
    local half = i <= MILLION / 10 and 1 or 2
    if i % 997 == 0 then peaks[half] = math.max(peaks[half], bench.heap_bytes()) end
  end
  bench.at_most(1.1, label .. ", times the heap of a tenth", peaks[2] / peaks[1])
end

growth("a million different settings", function(i)
  return namegen.generate("human", { with = { ["human.surname"] = "Reed" .. i } })
end)
growth("a million different patterns", function(i)
  return namegen.generate("{elf} " .. i)
end)
