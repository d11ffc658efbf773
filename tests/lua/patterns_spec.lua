-- Settings, parts, overflow and rows, as they pass between Lua and the core.
local namegen = require("namegen")
local support = require("support")

local all_names, fails, mentions = support.all_names, support.fails, support.mentions

local BIRDS = {
  rows = {
    { name = "Gull", home = "sea", weight = 3 },
    { name = "Tern", home = "sea" },
    { name = "Lark", home = "field", Song = "high", weight = 0.5 },
  },
}

local ng
before_each(function()
  ng = support.bare()
  assert(ng.define("bird", BIRDS))
  assert(ng.load_string("main={$owner}'s {$bird}\nsign={$bird | upper}\n", "inn.grammar"))
  assert(ng.add_faction("flock", { team_names = "{$owner} & Co", names = { default = "inn" } }))
end)

--- `count` different keys, as settings and as a list.
local function keys(count)
  local with, list = {}, {}
  for i = 1, count do
    with["k" .. i], list[i] = -2 ^ 63, "k" .. i
  end
  return with, list
end

describe("with", function()
  local with = { owner = "Meg", HOME = "field" }

  it("holds for names and teams, from an instance and from a stream", function()
    local stream = ng.stream()
    assert.same({ "Meg's Lark" }, { ng.generate("inn", { with = with, key = 1 }) })
    assert.same({ "Meg's Lark" }, { stream:generate("inn", { with = with }) })
    assert.same({ { "Meg's Lark" } }, { ng.generate_many("inn", 1, { with = with }) })
    assert.same({ { "Meg's Lark" } }, { stream:generate_many("inn", 1, { with = with }) })
    local members = { { name = "Meg's Lark", slot = "default" } }
    local team = { name = "Meg & Co", faction = "flock", members = members }
    assert.same(team, ng.team({ size = 1, with = with }))
    assert.same(team, stream:team("flock", { size = 1, with = with }))
  end)

  it("holds for an explanation", function()
    assert.equal("Meg", assert(ng.explain("inn", "Meg's Lark", { with = with }))[1].text)
    fails("no_match", ng.explain("inn", "Meg's Gull", { with = with }))
    assert(ng.explain("bird", "Gull", {}))
  end)

  it("writes each whole number in full", function()
    local numbers = { a = 7, b = -12.0, c = 2 ^ 53, d = 2 ^ 64, e = -1 / math.huge }
    assert.equal(
      "7 -12 9007199254740992 18446744073709551616 0",
      ng.generate("{$a} {$b} {$c} {$d} {$e}", { with = numbers, key = 99 })
    )
  end)

  it("is read afresh by each call", function()
    local options = { with = {} }
    for i = 1, 100 do
      options.with.n = i
      assert.equal(tostring(i), ng.generate("{$n}", options))
    end
  end)

  it("changes nothing when it is empty or unused", function()
    local expected = ng.generate_many("bird", 50)
    for _, unused in ipairs({ {}, { tide = "low" } }) do
      ng.seed(1)
      assert.same(expected, ng.generate_many("bird", 50, { with = unused }))
    end
  end)

  it("fails, and doesn't raise, for its text", function()
    for _, text in ipairs({ "", "a\0b", "\255" }) do
      fails("syntax", ng.generate("inn", { with = { owner = text } }))
    end
    mentions(fails("unknown", ng.generate("inn")), "owner")
  end)

  it("fails past 256 settings", function()
    assert.equal("-9223372036854775808", ng.generate("{$k256}", { with = keys(256) }))
    for _, count in ipairs({ 257, 258, 5000 }) do
      local options = { with = keys(count) }
      fails("limit", ng.generate("bird", options))
      fails("limit", ng.generate_many("bird", 1, options))
      fails("limit", ng.team(options))
      fails("limit", ng.explain("bird", "Gull", options))
    end
  end)

  it("makes no garbage", function()
    local options = { with = { owner = 12, home = "field" } }
    local function kibibytes_after(calls)
      for _ = 1, calls do
        ng.generate("inn", options)
      end
      return collectgarbage("count")
    end
    collectgarbage("stop")
    local before = kibibytes_after(1000)
    local growth = kibibytes_after(10000) - before
    collectgarbage("restart")
    assert.is_true(growth < 16, growth)
  end)
end)

describe("parts", function()
  local with = { owner = "Meg", home = "field" }
  local PARTS = {
    inn = "Meg's Lark",
    main = "Meg's Lark",
    owner = "Meg",
    bird = "Lark",
    ["bird.home"] = "field",
    ["bird.song"] = "high",
  }

  it("are a second result, only if asked for", function()
    for _, parts in ipairs({ true, {} }) do
      assert.same({ "Meg's Lark", PARTS }, { ng.generate("inn", { with = with, parts = parts }) })
    end
    assert.equal(1, select("#", ng.generate("inn", { with = with, parts = false })))
  end)

  it("are a list beside many names, which they don't change", function()
    local names, parts = ng.stream({ seed = 5 }):generate_many("bird", 40, { parts = true })
    assert.same(ng.stream({ seed = 5 }):generate_many("bird", 40), names)
    assert.equal(40, #parts)
    for i, name in ipairs(names) do
      assert.equal(name, parts[i].bird)
    end
    assert.same({ {}, {} }, { ng.generate_many("bird", 0, { parts = true }) })
  end)

  it("hold the rules that were asked for", function()
    local options = { with = with, parts = { "absent", "SIGN" } }
    assert.equal("LARK", select(2, ng.generate("inn", options)).sign)
    assert.equal("LARK", select(2, ng.generate_many("inn", 1, options))[1].sign)
    assert.equal("LARK", ng.team(options).members[8].parts.sign)
  end)

  it("have a hat without a file as a key, unless its name is not text", function()
    assert(ng.define("generic", { "Ann" }))
    assert.same({ "Ann", { ["hat.cap"] = "Ann" } }, { ng.generate("hat.Cap", { parts = true }) })
    for _, hat in ipairs({ "hat.a\0b", "hat.a\tb", "hat.a\255b" }) do
      assert.same({ "Ann", {} }, { ng.generate(hat, { parts = true }) })
    end
  end)

  it("give way to a failure's message", function()
    fails("unknown", ng.generate("nobody", { parts = true }))
    fails("exhausted", ng.generate_many("bird", 4, { unique = true, parts = true }))
  end)

  it("fail past 256 rules", function()
    assert(ng.generate("bird", { parts = select(2, keys(256)) }))
    for _, count in ipairs({ 257, 5000 }) do
      fails("limit", ng.generate("bird", { parts = select(2, keys(count)) }))
    end
  end)
end)

describe("overflow", function()
  it("numbers names once they are all taken", function()
    local options = { with = { home = "field" }, overflow = "{$name} {$number | roman}" }
    local stream = ng.stream({ unique = true })
    assert.equal("Lark", stream:generate("bird", options))
    assert.equal("Lark II", stream:generate("bird", options))
    options.unique = true
    assert.same({ "Lark", "Lark II", "Lark III" }, ng.generate_many("bird", 3, options))
  end)
end)

describe("rows", function()
  it("give a list its weights and columns", function()
    support.fits_odds(ng.generate_many("bird", 9000), { Gull = 6, Tern = 2, Lark = 1 })
    local info = ng.info("bird")
    assert.same({ "list", { "home", "song" }, {} }, { info.kind, info.columns, info.inputs })
    assert.same({ "owner" }, ng.info("inn").inputs)
  end)

  it("go wherever a spec does", function()
    assert(ng.extend("bird", { rows = { { name = "Rook", home = "field" } } }))
    assert.same({ "Lark", "Rook" }, all_names(ng, "bird", { with = { home = "field" } }))
    local hats = { rows = { { name = "cap" }, { name = "crown", exactly = 1 } } }
    assert(
      ng.add_faction("court", { team_names = BIRDS, hats = hats, names = { default = BIRDS } })
    )
    local members = ng.team("court", { size = 2 }).members
    assert.same({ "crown", "cap" }, { members[1].hat, members[2].hat })
  end)

  it("are the same data as a file with those cells", function()
    local from_file, from_rows = support.bare(), support.bare()
    local text = "name,home,song,weight\nGull,sea,,3\nTern,sea,,\nLark,field,high,0.5\n"
    assert(from_file.load_string(text, "bird.csv") and from_rows.define("bird", BIRDS))
    assert.same(from_file.generate_many("bird", 100), from_rows.generate_many("bird", 100))
  end)

  local function assert_numbers_are_written()
    for _, case in ipairs({
      { 3, "3" },
      { 3.0, "3" },
      { -0.25, "-0.25" },
      { 1 / 3, "0.33333333333333" },
      { 1.5e-7, "1.5e-07" },
      { 1000000000000000, "1e+15" },
      { -1 / math.huge, "0" },
      { -math.huge, "-inf" },
      { 0 / 0, "nan" },
    }) do
      assert(ng.define("n", { rows = { { name = "N", cell = case[1] } } }))
      assert.equal(case[2], ng.generate("{$n.cell}"))
    end
  end

  it("write numbers alike in every Lua", assert_numbers_are_written)

  it("write numbers with a point in any locale", function()
    finally(function()
      os.setlocale("C", "numeric")
    end)
    if not os.setlocale("de_DE.UTF-8", "numeric") then return pending("no German locale") end
    assert_numbers_are_written()
  end)

  it("fail, and change nothing, for bad data", function()
    local before = ng.fingerprint()
    for _, weight in ipairs({ -1, 0 / 0, math.huge, "often" }) do
      fails("syntax", ng.define("bird", { rows = { { name = "Emu", weight = weight } } }))
    end
    fails("syntax", ng.define("bird", { rows = {} }))
    assert.equal(before, ng.fingerprint())
  end)
end)

describe("a script", function()
  it("has all of these", function()
    assert(ng.load(support.folder({
      ["names.lua"] = [[
        local namegen = require "namegen"
        namegen.define("owl", { rows = { { name = "Owl", span = 0.5 } } })
        local name, parts = namegen.generate("{$n} {$owl}", { with = { n = 2 }, parts = true })
        local owls = namegen.generate_many("owl", 2, { unique = true, overflow = "Old {$name}" })
        local team = namegen.team("flock", { with = { owner = "Meg" }, parts = true })
        local owner, column = team.members[1].parts.owner, namegen.info("owl").columns[1]
        namegen.define("seen", { name, parts["owl.span"], owls[2], owner, column })]],
    })))
    assert.same({ "0.5", "2 Owl", "Meg", "Old Owl", "span" }, all_names(ng, "seen"))
  end)
end)

describe("the example mod", function()
  local game = namegen.new()
  setup(function()
    assert(game.load_mods(support.source .. "/mods"))
  end)

  it("northfolk names a daughter after her father", function()
    local with = { given = "Sif", father = "Odd", farm = "Hof" }
    local name, parts = game.generate("northfolk", { with = with, parts = { "short" } })
    assert.same({ "Sif Oddsdottir of Hof", "Sif of Hof" }, { name, parts.short })
  end)

  it("traktir makes its words agree", function()
    assert.same(
      { "Тихая лиса", "Тихая подкова", "Тихая щука" },
      all_names(game, "traktir", { starts_with = "тихая" })
    )
  end)
end)
