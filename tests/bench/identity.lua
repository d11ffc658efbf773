-- What a language and a record add to the cost of a name.
local bench = require "bench"
local namegen = require "namegen"
local probe = require "probe"

local CALLS = 5000

local function instance(language)
  local ng = namegen.new()
  assert(ng.use "culture")
  bench.in_temporary_folder(function(folder)
    bench.shell(("mkdir -p %s/names %s/languages/de/names"):format(folder, folder))
    for path, lines in pairs {
      ["names/inn.txt"] = { "The {colour} {animal}" },
      ["names/colour.txt"] = bench.numbered("Red", 200),
      ["names/animal.txt"] = bench.numbered("Fox", 200),
      ["names/forename.csv"] = { bench.table_text(200) },
      ["names/title.csv"] = { "name,gender", "King,male", "Queen,female" },
      ["names/ruler.grammar"] = {
        "main = {title | gender = $given.gender} {$given}",
        "given = {forename}",
        "full = {$given} of the {$animal}",
      },
      ["languages/de/names/inn.txt"] = { "Der {colour} {animal}" },
      ["languages/de/names/colour.txt"] = bench.numbered("Rot", 200),
      ["languages/de/names/forename.txt"] = bench.numbered("Nam", 200),
      ["languages/de/names/title.txt"] = { "König", "Königin" },
      ["languages/de/names/culture.english.given.txt"] = bench.numbered(
        "Vor",
        ng.info("culture.english.given").count
      ),
    } do
      bench.write(folder .. "/" .. path, table.concat(lines, "\n"))
    end
    assert(ng.load(folder))
  end)
  assert(ng.language(language))
  return ng
end

local own, german, russian = instance(false), instance "de", instance "ru"

local function race(bodies)
  bodies.floor = bench.calls(CALLS, probe.push_fresh_string, "id")
  return bench.race(40, bodies)
end

local function calls(f, ...)
  assert(f(...))
  return bench.calls(CALLS, f, ...)
end

local times = race { ours = calls(german.generate, "animal"), own = calls(own.generate, "animal") }
bench.at_most(1.1, "no translation in reach, times no language", times.ours / times.own)

-- Either bound will do.
local function translated(label, ng, ...)
  times = race { ours = calls(ng.generate, ...), own = calls(own.generate, ...) }
  local detail = bench.versus(times.ours, times.own, CALLS)
  if times.ours / times.own <= 2.5 then
    bench.at_most(2.5, label .. ", times its original", times.ours / times.own, detail)
  else
    bench.at_most(6, label .. ", in floors", times.ours / times.floor, detail)
  end
end

translated("a translated list", german, "colour")
translated("a translated pattern", german, "inn")
translated("a translated grammar", german, "ruler")
translated("the same with a setting", german, "ruler", { with = { gender = "female" } })
translated("culture.russian in Russian", russian, "culture.russian")

local function in_floors(target, label, f, ...)
  times = race { ours = calls(f, ...) }
  bench.at_most(target, label .. ", in floors", times.ours / times.floor)
end

local record = assert(own.record "culture.english")
in_floors(60, "a record of culture.english", own.record, "culture.english")
in_floors(8, "its recall", own.recall, record)
in_floors(50, "its recall in German", own.recall, record, { language = "de" })
in_floors(50, "its recall in a form", own.recall, record, { rule = "native" })

local function recall_many(count)
  local options = { { language = "de" }, { rule = "native" }, {} }
  for i = 1, count do
    assert(own.recall(record, options[i % 3 + 1]))
  end
  return bench.heap_bytes()
end
local before = recall_many(1000)
bench.at_most(1.01, "memory after a million recalls, times before", recall_many(1000000) / before)
