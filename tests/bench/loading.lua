-- Loading a list of a million names, against reading its lines into a Lua table.
local bench = require "bench"
local probe = require "probe"

local NAMES = 1000000

-- Names of 5 to 12 random letters.
local function list_text(capital, small)
  local names = {}
  math.randomseed(1)
  for i = 1, NAMES do
    local letters = { capital + math.random(0, 25) }
    for at = 2, math.random(5, 12) do
      letters[at] = small + math.random(0, 25)
    end
    names[i] = utf8.char(table.unpack(letters))
  end
  return table.concat(names, "\n")
end

local function measure(target, script, path, size)
  local best = bench.race(7, {
    ours = function()
      local ng = bench.bare()
      assert(ng.load(path) and ng.generate "list")
    end,
    lines = function()
      local names = {}
      for line in io.lines(path) do
        names[#names + 1] = line
      end
      return names
    end,
  })
  local label = "a million " .. script .. " names"
  local detail = bench.versus(best.ours, best.lines, NAMES)
  bench.at_least(target, label .. ", times as fast as io.lines", best.lines / best.ours, detail)
  local peak, kept = probe.bytes_to_load(path)
  bench.at_most(5, "  memory while loading, times the file", peak / size)
  bench.at_most(3, "  memory afterwards, times the file", kept / size)
end

bench.in_temporary_folder(function(folder)
  local path = folder .. "/list.txt"
  for _, case in ipairs { { 5, "ASCII", 0x41, 0x61 }, { 1, "Cyrillic", 0x410, 0x430 } } do
    bench.write(path, list_text(case[3], case[4]))
    local file = assert(io.open(path))
    local size = file:seek "end"
    file:close()
    measure(case[1], case[2], path, size)
  end
end)
