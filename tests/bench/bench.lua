-- What the benchmarks share. Every figure is a ratio of two measurements made in one run.
local namegen = require "namegen"
local probe = require "probe"

local bench = {}

local corpus = os.getenv "NAMEGEN_CORPUS"
bench.has_corpus = corpus ~= nil and corpus ~= ""
bench.folder = os.getenv "NAMEGEN_SOURCE" .. "/tests/bench"

-- A path in the corpus, or without one, that of a file of our own.
function bench.data(in_corpus, own)
  return bench.has_corpus and corpus .. "/" .. in_corpus or bench.folder .. "/data/" .. own
end

bench.word_file = bench.data("tiny-tyranny/human_male_fighter.txt", "ranger.txt")

function bench.bare()
  local ng = namegen.new { builtin = false }
  ng.seed(1)
  return ng
end

-- An instance that holds one file, and that file's first id.
function bench.with_file(path)
  local ng = bench.bare()
  return ng, assert(ng.load(path)).ids[1]
end

function bench.with_words()
  return bench.with_file(bench.word_file)
end

function bench.numbered(stem, count)
  local list = {}
  for i = 1, count do
    list[i] = stem .. i
  end
  return list
end

-- A CSV file of numbered names, each with a gender and a weight.
function bench.table_text(rows)
  local lines = { "name,gender,weight" }
  math.randomseed(1)
  for i = 1, rows do
    lines[i + 1] = ("Name%d,%s,%d"):format(i, i % 2 == 0 and "male" or "female", math.random(1000))
  end
  return table.concat(lines, "\n")
end

function bench.seconds(body)
  local start = probe.seconds()
  body()
  return probe.seconds() - start
end

-- The best time of each body. They take turns, so that a busy spell slows them all alike.
function bench.race(rounds, bodies)
  local best = {}
  for _ = 1, rounds do
    for name, body in pairs(bodies) do
      collectgarbage()
      best[name] = math.min(best[name] or math.huge, bench.seconds(body))
    end
  end
  return best
end

function bench.geometric_mean(list)
  local mean = 1
  for _, value in ipairs(list) do
    mean = mean * value ^ (1 / #list)
  end
  return mean
end

function bench.calls(count, f, ...)
  local first, second = ...
  assert(select("#", ...) <= 2, "it passes on at most two arguments")
  if select("#", ...) == 1 then
    return function()
      for _ = 1, count do
        f(first)
      end
    end
  end
  return function()
    for _ = 1, count do
      f(first, second)
    end
  end
end

function bench.heap_bytes()
  collectgarbage()
  collectgarbage()
  return probe.heap_bytes()
end

function bench.shell(command)
  local pipe = assert(io.popen(command))
  local output = pipe:read "*a"
  assert(pipe:close(), command)
  return output
end

function bench.write(path, text)
  local file = assert(io.open(path, "wb"))
  assert(file:write(text))
  file:close()
end

function bench.in_temporary_folder(body)
  local folder = bench.shell("mktemp -d"):match "[^\n]+"
  local ok, why = pcall(body, folder)
  bench.shell("rm -r " .. folder)
  assert(ok, why)
end

function bench.skip(why)
  print("skipped: " .. why)
  os.exit(77) -- What meson takes for a skip.
end

local function show(label, figure, bound, target, is_met, detail)
  local line = "%-58s %8.3g  %-8s %-5g %-6s  %s"
  print(line:format(label, figure, bound, target, is_met and "met" or "MISSED", detail or ""))
end

-- For a figure that has no target.
function bench.figure(label, figure, detail)
  print(("%-58s %8.3g  %21s  %s"):format(label, figure, "", detail))
end

function bench.at_least(target, label, figure, detail)
  show(label, figure, "at least", target, figure >= target, detail)
end

function bench.at_most(target, label, figure, detail)
  show(label, figure, "at most", target, figure <= target, detail)
end

-- Two times for `count` things each, in nanoseconds apiece.
function bench.versus(first, second, count)
  return ("%.0f ns against %.0f ns"):format(first / count * 1e9, second / count * 1e9)
end

return bench
