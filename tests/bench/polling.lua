-- Hot reload with 200 mods of 10 files each, polled 60 times a second.
local bench = require "bench"
local probe = require "probe"

local MODS, FILES, FRAMES, RELOADS = 200, 10, 180, 10000

local function write_mods(folder)
  local paths = {}
  for mod = 1, MODS do
    local names = ("%s/mod%d/names"):format(folder, mod)
    bench.shell("mkdir -p " .. names)
    for file = 1, FILES do
      paths[#paths + 1] = ("%s/list%d_%d.txt"):format(names, mod, file)
      bench.write(paths[#paths], table.concat(bench.numbered("Name", 50), "\n"))
    end
  end
  return paths
end

-- The time of one frame's poll, and its report.
local function frame(ng)
  probe.wait_a_frame()
  local start = probe.seconds()
  local report = ng.poll()
  return probe.seconds() - start, report
end

local function median(list)
  table.sort(list)
  return list[math.ceil(#list / 2)]
end

local function measure_idling(ng, paths)
  local total, stats = 0, {}
  for _ = 1, FRAMES do
    local seconds, report = frame(ng)
    assert(not report)
    total = total + seconds
  end
  for i = 1, 15 do
    probe.wait_a_frame()
    stats[i] = bench.seconds(function()
      for _, path in ipairs(paths) do
        probe.stat(path)
      end
    end)
  end
  local poll, stat = total / FRAMES, median(stats)
  local label = "an idle poll, times one stat of every file"
  bench.at_most(0.1, label, poll / stat, bench.versus(poll, stat, 1))
end

local function measure_edits(ng, paths, first_load)
  local times = {}
  for edit = 1, 9 do
    bench.write(paths[edit * 200], "Edited\n")
    local report
    for _ = 1, 600 do
      times[edit], report = frame(ng)
      if report then break end
    end
    assert(report, "an edit went unnoticed for ten seconds")
  end
  local label, poll = "the poll that applies an edit, times the first load", median(times)
  bench.at_most(0.05, label, poll / first_load, bench.versus(poll, first_load, 1))
end

local function measure_growth(ng, path)
  local function reload(times)
    for i = 1, times do
      bench.write(path, "Version " .. i % 2)
      assert(#ng.reload("mod1").loaded == 1)
    end
  end
  reload(100)
  local before = bench.heap_bytes()
  reload(RELOADS)
  local after = bench.heap_bytes()
  local detail = ("%d bytes against %d"):format(after, before)
  bench.at_most(1.001, "memory after 10,000 reloads, times before", after / before, detail)
end

bench.in_temporary_folder(function(folder)
  local paths, ng = write_mods(folder), bench.bare()
  local first_load = bench.seconds(function()
    assert(#ng.load_mods(folder).loaded == MODS)
  end)
  measure_idling(ng, paths)
  measure_edits(ng, paths, first_load)
  measure_growth(ng, paths[1])
end)
