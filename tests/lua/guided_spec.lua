-- Lengths, prefixes and `explain`, in generators with steps that are too large to list.
local namegen = require("namegen")
local support = require("support")

local fails, mentions = support.fails, support.mentions

local ng = namegen.new()
assert(ng.use("culture") and ng.use("fantasy") and ng.use("scifi"))

before_each(function()
  ng.seed(1)
end)

local function joined(pieces)
  local texts = {}
  for i, piece in ipairs(pieces) do
    texts[i] = piece.text
  end
  return table.concat(texts)
end

describe("a guided search", function()
  for _, id in ipairs({
    "scifi.robot",
    "culture.russian",
    "culture.indian",
    "fantasy.orc",
    "{elf | capitalize}",
    "{elf | a}",
    "{culture.spanish | upper}",
    "{dwarf | possessive} {100000-999999999 | ordinal} {town}",
  }) do
    it("finds and explains a whole name of " .. id, function()
      for key, name in ipairs(ng.generate_many(id, support.stride > 1 and 1 or 4)) do
        local found, parts = ng.generate(id, { key = key, starts_with = name, parts = true })
        assert.equal(name, found:sub(1, #name))
        assert.equal(parts[id] and found, parts[id])
        assert.equal(name, joined(assert(ng.explain(id, name))))
      end
    end)
  end

  it("finds the shortest and the longest name", function()
    assert.equal(16, #ng.generate("culture.russian", { max_length = 16 }))
    assert.equal(38, #ng.generate("culture.russian", { min_length = 38 }))
    assert.equal(49, #ng.generate("fantasy.orc", { min_length = 49 }))
  end)

  it("gives parts that belong to the name, with a unique key too", function()
    for key = 1, 3 do
      local options = { key = key, unique = true, starts_with = "Lev Ilyich Or", parts = true }
      local name, parts = ng.generate("{culture.russian} {1-9}", options)
      assert.equal(name:sub(1, -3), "Lev Ilyich " .. parts.surname)
    end
  end)

  it("knows when it has tried everything", function()
    local stream, options = ng.stream({ unique = true }), { starts_with = "Lev Ilyich Orekhov " }
    assert.equal(3, #assert(stream:generate_many("{culture.russian} {1-3}", 3, options)))
    local message = fails("exhausted", stream:generate("{culture.russian} {1-3}", options))
    assert.is_nil(message:find("limited"))
    mentions(fails("no_match", ng.generate("{elf | a} {elf}", { min_length = 99 })), "limited")
  end)

  it("follows weights among the entries that pass", function()
    local own = support.bare()
    assert(own.load_string("name,weight\nxa,3\nxb,1\ny,1e9\n", "t.csv"))
    local names = own.generate_many("{t | upper}{1-999999}", 60, { starts_with = "x" })
    for i, name in ipairs(names) do
      names[i] = name:sub(1, 2)
    end
    support.fits_odds(names, { XA = 3, XB = 1 })
  end)

  it("lets explain refuse what can't come", function()
    fails("no_match", ng.explain("culture.russian", "Vladimir Ivanovich Asdf qwer 123"))
    fails("no_match", ng.explain("culture.russian", "Olga Ivanovich Orlova"))
    fails("no_match", ng.explain("{$elf} and {$elf}", ng.generate("{elf} and {elf}")))
    fails("limit", ng.explain("{elf | upper}", "not a name!"))
  end)
end)

describe("parts", function()
  it("leave out blocked text that the name doesn't show", function()
    local own = support.bare()
    assert(own.load_string("name,pet\nArn,Rat\n", "given.csv"))
    assert(own.load_string("main = {given} {$father | initial}.\nfather = Rat", "v.grammar"))
    assert(own.block({ "rat" }))
    local _, parts = own.generate("v", { parts = { "father" } })
    assert.same({ given = "Arn", main = "Arn R.", v = "Arn R." }, parts)
  end)
end)
