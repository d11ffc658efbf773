-- What many small mods cost that remove from one generator, or translate what they add to it.
local bench = require "bench"

local function names(stem, count, between)
  return table.concat(bench.numbered(stem, count), between or "\n")
end

-- Each kind gives a file's name and text, for a generator of these names.
local KINDS = {
  list = function(stem, count)
    return "big.txt", names(stem, count)
  end,
  grammar = function(stem, count)
    return "big.grammar", "name = " .. names(stem, count, " | ")
  end,
}

local function write_files(folder, files)
  local folders = {}
  for path in pairs(files) do
    folders[#folders + 1] = folder .. "/" .. path:match "^(.*)/"
  end
  bench.write(folder .. "/.folders", table.concat(folders, "\n"))
  bench.shell(("xargs mkdir -p < %s/.folders"):format(folder))
  for path, text in pairs(files) do
    bench.write(folder .. "/" .. path, text)
  end
end

local function base(kind, count)
  local file, text = KINDS[kind]("Name", count)
  return { ["a/names/" .. file] = kind == "grammar" and "main = {name} {name}\n" .. text or text }
end

local function loaded(folder)
  local ng = bench.bare()
  local report = assert(ng.load_mods(folder))
  assert(#report.errors + #report.warnings == 0, report.errors[1] or report.warnings[1])
  assert(ng.language "de" and ng.generate "big")
  return ng
end

-- How many times as long the second folder takes as the first: to load, and to reload.
local function compare(label, target, first, second)
  bench.in_temporary_folder(function(root)
    local bodies = {}
    for name, files in pairs { first = first, second = second } do
      local folder = root .. "/" .. name
      bench.shell("mkdir " .. folder)
      write_files(folder, files)
      local ng = loaded(folder)
      bodies[name] = function()
        loaded(folder)
      end
      bodies[name .. " again"] = function()
        assert(ng.reload())
      end
    end
    local best = bench.race(5, bodies)
    local reloading = ("a reload: %.3g"):format(best["second again"] / best["first again"])
    bench.at_most(target, label, best.second / best.first, reloading)
  end)
end

local function removers(kind, mods)
  local files = base(kind, 100000)
  for i = 1, mods do
    files[("m%03d/remove/big.txt"):format(i)] = "Name" .. i
  end
  return files
end

-- Each mod adds 20 names, has them in these folders too, and may remove one.
local function extenders(kind, mods, folders, removes)
  local files = base(kind, 20)
  for i = 1, mods do
    local mod, stem = ("m%04d/"):format(i), ("Mod%dx"):format(i)
    local file, text = KINDS[kind](stem, 20)
    files[mod .. "extend/" .. file] = text
    for _, folder in ipairs(folders) do
      files[mod .. folder .. "/extend/" .. file] = text
    end
    if removes then files[mod .. "remove/big.txt"] = stem .. 1 end
  end
  return files
end

local function languages(count)
  local folders = {}
  for i = 0, count - 1 do
    folders[i + 1] = "languages/q" .. string.char(97 + math.floor(i / 26), 97 + i % 26)
  end
  return folders
end

local THREE = { "languages/de", "languages/fr", "languages/ru" }
for _, kind in ipairs { "list", "grammar" } do
  local function grows(label, few, many)
    compare(("%s: %s"):format(kind, label), 16, few, many)
  end
  compare(
    kind .. " of 100,000: 100 mods remove a name, against 1",
    2,
    removers(kind, 1),
    removers(kind, 100)
  )
  grows(
    "1,000 mods add and remove, against 100",
    extenders(kind, 100, {}, true),
    extenders(kind, 1000, {}, true)
  )
  grows(
    "1,000 mods add and translate, against 100",
    extenders(kind, 100, THREE),
    extenders(kind, 1000, THREE)
  )
  grows(
    "a mod has 500 languages, against 50",
    extenders(kind, 1, languages(50)),
    extenders(kind, 1, languages(500))
  )
end
