-- Asking for names: seeds, keys, filters, blocked text and explanations.
local namegen = require("namegen")
local support = require("support")

local all_names, fails, mentions = support.all_names, support.fails, support.mentions

local KNIGHTS = {
  words = {
    { prefix = { "Al", "Ber", "Cor" }, syllable = { "a", "i" }, suffix = { "ric", "win" } },
    { prefix = { "Oak", "Ash" }, suffix = { "ford", "ley" } },
  },
}

local ng
before_each(function()
  ng = support.bare()
  assert(ng.define("knight", KNIGHTS))
  assert(ng.define("saint", { "Ada", "Ásta", "Édith", "Игорь", "Maximilian" }))
end)

describe("the module", function()
  it("gives names and teams with no set-up", function()
    for _, id in ipairs({ "generic", "human", "elf", "dwarf", "orc", "town" }) do
      assert.is_string(namegen.generate(id))
    end
    assert.equal(8, #namegen.team().members)
    assert.same({}, namegen.packs())
  end)

  it("shares nothing with another instance", function()
    assert.is_true(ng.has("knight"))
    assert.is_false(namegen.has("knight"))
    assert.is_false(ng.new().has("knight"))
  end)

  it("can be configured until something is added", function()
    local fresh = namegen.new()
    fresh.configure({ builtin = false })
    assert.same({}, fresh.list())
    support.raises(ng.configure, { builtin = true })
  end)

  it("leaves math.random alone", function()
    math.randomseed(11)
    local expected = math.random()
    math.randomseed(11)
    namegen.new().command("team")
    assert.equal(expected, math.random())
  end)
end)

describe("generate", function()
  it("weights a repeated entry", function()
    assert(ng.define("coin", { "Heads", "Heads", "Heads", "Tails" }))
    support.fits_odds(ng.generate_many("coin", 20000), { Heads = 3, Tails = 1 })
  end)

  it("finds an id in any letter case and normal form", function()
    assert(ng.define("Straße.Café", { "Here" }))
    assert.equal("Here", ng.generate("STRASSE.cafe\204\129"))
  end)

  it("names the nearest id for one that is missing", function()
    mentions(fails("unknown", ng.generate("knihgt")), "knihgt", "knight")
  end)

  it("gives one word of a name", function()
    assert.same({ "Ashford", "Ashley", "Oakford", "Oakley" }, all_names(ng, "knight", { word = 2 }))
    fails("unknown", ng.generate("knight", { word = 3 }))
  end)
end)

describe("generate_many", function()
  it("gives what single calls would", function()
    local many = ng.generate_many("knight", 30)
    ng.seed(1)
    for i = 1, 30 do
      assert.equal(many[i], ng.generate("knight"))
    end
  end)

  it("gives unique names, or none", function()
    local names = ng.generate_many("saint", 5, { unique = true })
    table.sort(names)
    assert.same(all_names(ng, "saint"), names)
    fails("exhausted", ng.generate_many("saint", 6, { unique = true }))
  end)

  it("takes from none to ten million", function()
    assert.same({}, ng.generate_many("saint", 0))
    fails("limit", ng.generate_many("saint", 10000001))
  end)
end)

describe("seed", function()
  local function names_after(seed)
    ng.seed(seed)
    return ng.generate_many("knight", 10)
  end

  it("is the same as a number or as its text", function()
    assert.same(names_after(42), names_after(42.0))
    assert.same(names_after(42), names_after("42"))
    assert.are_not.same(names_after(42), names_after(43))
  end)

  it("is random until it is set", function()
    assert.are_not.same(
      namegen.new().generate_many("elf", 9),
      namegen.new().generate_many("elf", 9)
    )
  end)
end)

describe("a key", function()
  it("gives the same name whatever came before", function()
    local name = ng.generate("knight", { key = 7 })
    ng.generate_many("knight", 3)
    assert(ng.define("unrelated", { "X" }))
    assert.equal(name, ng.generate("KNIGHT", { key = "7" }))
  end)

  it("takes no step", function()
    local expected = ng.generate_many("knight", 5)
    ng.seed(1)
    ng.generate("knight", { key = "player" })
    assert.same(expected, ng.generate_many("knight", 5))
  end)

  it("spreads over the names at their odds", function()
    assert(ng.define("coin", { "Heads", "Heads", "Tails" }))
    local names = {}
    for key = 1, 6000 do
      names[key] = ng.generate("coin", { key = key })
    end
    support.fits_odds(names, { Heads = 2, Tails = 1 })
  end)
end)

describe("filters", function()
  it("count code points", function()
    assert.same(
      { "Édith", "Игорь" },
      all_names(ng, "saint", { min_length = 5, max_length = 5 })
    )
  end)

  it("compare a start without letter case", function()
    assert.same({ "Игорь" }, all_names(ng, "saint", { starts_with = "иГ" }))
  end)

  it("keep the odds of what passes", function()
    assert(ng.define("pet", { "Rex", "Rex", "Rex", "Rua", "Tib" }))
    support.fits_odds(ng.generate_many("pet", 8000, { starts_with = "r" }), { Rex = 3, Rua = 1 })
  end)

  it("say when nothing passes", function()
    fails("no_match", ng.generate("knight", { starts_with = "Z" }))
  end)
end)

describe("block", function()
  it("catches text that only the joined parts spell", function()
    assert(ng.block({ "SHFO", "kl" }))
    assert.same({ "Ashley", "Oakford" }, all_names(ng, "knight", { word = 2 }))
  end)

  it("adds up, to no name at all", function()
    assert(ng.block({ "oak" }))
    assert(ng.block({ "ash" }))
    fails("no_match", ng.generate("knight"))
  end)
end)

describe("explain", function()
  it("gives parts that join up to the name", function()
    for _, name in ipairs(ng.generate_many("knight", 50)) do
      local joined = ""
      for _, part in ipairs(assert(ng.explain("knight", name))) do
        joined = joined .. part.text
      end
      assert.equal(name, joined)
    end
  end)

  it("gives each part's file and line", function()
    assert(ng.load_string("prefix\nUl\nOr\nsuffix\nla\n", "seer.txt"))
    local parts = assert(ng.explain("seer", "Orla"))
    assert.same({ "Or", "seer.txt", 3 }, { parts[1].text, parts[1].file, parts[1].line })
    assert.same({ "la", "seer.txt", 5 }, { parts[2].text, parts[2].file, parts[2].line })
  end)

  it("refuses a name that the generator can't make", function()
    fails("no_match", ng.explain("knight", "Alric"))
  end)
end)

describe("a search that gives up", function()
  it("says so, and an exact one doesn't", function()
    local builtin, options = require("namegen").new(), { starts_with = "x" }
    assert(builtin.define("serial", { "{1-999999999 | ordinal}" }))
    assert.truthy(select(2, builtin.generate("serial", options)):find("limited length"))
    assert.falsy(select(2, builtin.generate("elf", { starts_with = "9" })):find("limited length"))
  end)
end)

describe("a prefix in a generator too large to list", function()
  local ACUTE = "\204\129"
  local function with_tail(rules)
    local large = support.bare()
    assert(large.load_string(rules .. "\ntail={1000000-9999999}\n", "g.grammar"))
    return large
  end

  it("finds a letter whose accent is in the next part", function()
    local large = with_tail("main={vowel}{tone}{tail}\nvowel=a|E\ntone=|" .. ACUTE)
    assert.equal("E" .. ACUTE .. "1234567", large.generate("g", { starts_with = "é1234567" }))
  end)

  it("finds a Hangul syllable that is made of jamo", function()
    local kiyeok, a = "\225\132\128", "\225\133\161"
    local large = with_tail("main={lead}{vowel}{tail}\nlead=" .. kiyeok .. "\nvowel=" .. a)
    assert.equal(kiyeok .. a .. "1234567", large.generate("g", { starts_with = "가1234567" }))
  end)

  it("doesn't end inside a letter", function()
    local large = with_tail("main={tail} é")
    local message = support.fails("no_match", large.generate("g", { starts_with = "1234567 e" }))
    assert.not_matches("limited", message)
    assert.equal("1234567 é", large.generate("g", { starts_with = "1234567 É" }))
  end)
end)
