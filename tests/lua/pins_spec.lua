-- The step `for`.
local support = require("support")

local fails, mentions = support.fails, support.mentions

local function numbered(prefix, count)
  local lines = {}
  for i = 1, count do
    lines[i] = prefix .. i
  end
  return table.concat(lines, "\n")
end

local function loaded(files)
  local paths = {}
  for name, text in pairs(files) do
    paths["a/" .. (name:find("/") and name or "names/" .. name)] = text
  end
  local ng, folder, report = support.with_mods(paths)
  assert.same({}, report.errors)
  return ng, folder
end

local function for_each_text(ng, id, count, options)
  local names = {}
  options = options or {}
  for i = 1, count do
    options.with = { t = "text " .. i }
    names[i] = assert(ng.generate(id, options))
  end
  return names
end

local WORDS = {
  ["sound.txt"] = numbered("s", 40),
  ["thing.csv"] = "name,kind\nIron,metal\nHall,house\nWell,water",
  ["town.grammar"] = table.concat({
    "main = {root | for $tongue, $first}-{root | for $tongue, $second}",
    "root = {sound | for $tongue, 1-9}{sound | for $tongue, 1-9}",
    "tongue = {1-999999}",
    "first = {thing}",
    "second = {thing | not $first}",
    "meaning = {$first} {$second}",
    "kind = {root | for $tongue, $first.kind}",
  }, "\n"),
  ["languages/de/names/thing.csv"] = "name,kind\nEisen,Metall\nHalle,Haus\nQuelle,Wasser",
  ["languages/de/names/sound.txt"] = numbered("de", 40),
}

describe("a pick for a text", function()
  it("is the same in every kind of request", function()
    local ng = loaded({
      ["x.txt"] = "{y | not $z}{1-99}\n{m}{w}",
      ["y.txt"] = "A\nB",
      ["z.txt"] = "A\nB",
      ["m.markov"] = "Alina, Amara, Carina, Corana, Dalia, Delara",
      ["w.txt"] = "prefix\nGr\nSn\nsyllable\na\nsuffix\nub\nag",
    })
    local plain = for_each_text(ng, "{x | for $t}", 30)
    assert.same(plain, for_each_text(ng, "{x | for $t}", 30, { key = 1, stable = true }))
    assert.same(plain, for_each_text(ng, "{x | for $t}", 30, { key = 2, parts = true }))
    for i, name in ipairs(plain) do
      local with = { t = " TEXT " .. i }
      assert.same({ name }, support.all_names(ng, "{x | for $t}", { with = with }))
      assert.equal(name, select(2, ng.record("{X | for $t}", { with = with })))
      assert.equal(name, ng.generate(("{x | for “text %d”}"):format(i)))
      assert(ng.explain("{x | for $t}", name, { with = with }))
    end
  end)

  it("keeps the odds, and is apart from other picks", function()
    local ng = loaded({
      ["x.csv"] = "name,weight\nA,3\nB,1",
      ["g.grammar"] = "main = {r | for $t}\nr = A | B",
      ["h.grammar"] = "main = {r | for $t}\nr = A | B",
    })
    local pairs_of_x = { AA = 9, AB = 3, BA = 3, BB = 1 }
    support.fits_odds(for_each_text(ng, '{x | for $t, "a"}{x | for "a", $t}', 2000), pairs_of_x)
    support.fits_odds(for_each_text(ng, "{g}{h}", 1000), { AA = 1, AB = 1, BA = 1, BB = 1 })
    support.fits_odds(for_each_text(ng, "{1-2 | for $t}", 1000), { ["1"] = 1, ["2"] = 1 })
  end)

  it("leaves its grammar's variables and the settings their say", function()
    local ng = loaded({
      ["x.csv"] = "name,kind\nA,a\nB,b\nC,b",
      ["g.grammar"] = 'main = {r | for "t"}{$v}\nr = {$v}\nv = 1 | 2 | 3',
    })
    assert.same({ "11", "22", "33" }, support.all_names(ng, "g"))
    assert.same({ "A" }, support.all_names(ng, "{x | for 1-50 | kind = a}"))
    assert.same({ "Z" }, support.all_names(ng, "{x | for 1-50}", { with = { x = "Z" } }))
    local options = { with = { other = "B" } }
    assert.same({ "A", "C" }, support.all_names(ng, "{x | for 1-50 | not $other}", options))
  end)

  it("is found by a search for a rare name", function()
    local ng = loaded({ ["x.txt"] = numbered("n", 5000) })
    local wanted = ng.generate('{x | for "77"} 77')
    local id = "{x | for $n} {$n}"
    assert(ng.define("n", { "{1-400000}" }))
    assert.equal(wanted, ng.generate(id, { starts_with = wanted, max_length = #wanted }))
  end)

  it("names the slip in a step that can't be read", function()
    local ng = loaded({ ["x.csv"] = "name,for sale\nA,yes\nB,no" })
    assert.same({ "A" }, support.all_names(ng, "{x | for sale = yes}"))
    for step, cause in pairs({
      ['for "a'] = "closing quote",
      ['for "a" "b"'] = "comma",
      ["for $a,"] = "comma",
      ["for 9-1"] = "high to low",
    }) do
      mentions(fails("syntax", ng.generate("{x | " .. step .. "}")), cause)
    end
    mentions(fails("syntax", ng.generate('{$x | for "a"}')), "narrows a variable")
    mentions(select(2, ng.load_string("{x | for York}", "y.txt")), "y.txt:1", '"York"')
    mentions(select(2, ng.load_string("main = {x | for main}", "y.grammar")), "loop")
  end)
end)

describe("a word of many picks", function()
  it("is the same in a language, where its meaning is translated", function()
    local ng = loaded(WORDS)
    for key = 1, 20 do
      local options = { key = key, parts = { "meaning", "kind" } }
      assert(ng.language(false))
      local name, own = ng.generate("town", options)
      assert(ng.language("de"))
      local shown, parts = ng.generate("town", options)
      assert.same({ name, own.kind }, { shown, parts.kind })
      assert.not_equal(own.meaning, parts.meaning)
      local record = ng.record("town", { key = key })
      assert.equal(name, ng.recall(record))
      assert.equal(own.kind, ng.recall(record, { rule = "kind" }))
      assert.equal(parts.meaning, ng.recall(record, { rule = "meaning" }))
    end
  end)

  it("follows its texts where a translation moves it", function()
    local files = {
      ["x.txt"] = '{w | for "a"} {w | for "b"}',
      ["w.txt"] = "{1-999}{1-999}",
      ["languages/de/names/x.txt"] = '{w | for "b"} {w | for "a"}',
    }
    local ng = loaded(files)
    local first, second = ng.generate("x"):match("(.*) (.*)")
    assert(ng.language("de"))
    assert.equal(second .. " " .. first, ng.generate("x"))
  end)

  it("outlasts a patch in a record, until its texts change", function()
    local ng, folder = loaded(WORDS)
    local with = { tongue = "north", first = "Iron", second = "Hall" }
    local record, name = ng.record("town", { with = with })
    assert.is_true(#record < 400)
    support.write(folder .. "/a/names/sound.txt", numbered("new", 40))
    assert(ng.reload())
    assert.equal(name, ng.recall(record, { language = "de" }))
    local changed = ng.recall(record, { with = { second = "Well" } })
    with.second = "Well"
    assert.equal(name:match(".*-") .. ng.generate("town", { with = with }):match("-(.*)"), changed)
  end)
end)

describe("a favourite name", function()
  it("is translated, and keeps its cells", function()
    local ng = loaded({
      ["forename.csv"] = "name,gender\nMary,female\nJohn,male",
      ["x.grammar"] = "main = {$given} {$given.gender}\ngiven = {forename | for $house, 1-5}",
      ["languages/de/names/forename.txt"] = "Maria\nJohann",
    })
    local german = { ["Mary female"] = "Maria female", ["John male"] = "Johann male" }
    for key = 1, 10 do
      local record, name = ng.record("x", { key = key, with = { house = "York" } })
      assert.equal(german[name], ng.recall(record, { language = "de" }))
    end
  end)
end)

describe("text in a step", function()
  it("needs quotes after for, and the message says so", function()
    local ng = loaded({ ["x.txt"] = "A" })
    mentions(select(2, ng.generate("{x | for York}")), 'write for "York"')
    local _, _, report = support.with_mods({ ["a/names/x.txt"] = "{1-9 | for York}" })
    mentions(report.errors[1], 'write for "York"')
  end)

  it("keeps its quotes after =, and check says so", function()
    local ng, folder = loaded({ ["x.txt"] = '{y | k = "Wolf"}', ["y.txt"] = "{$k}" })
    assert.equal('"Wolf"', ng.generate("x"))
    mentions(ng.check(folder).warnings[1], "with its quotes")
  end)
end)
