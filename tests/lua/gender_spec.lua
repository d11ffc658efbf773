-- Names that agree with a gender, however the data says it.
local namegen = require("namegen")
local support = require("support")

local all_names, fails = support.all_names, support.fails

local FEMALE, MALE = { with = { gender = "female" } }, { with = { gender = "male" } }

local function with_lists()
  local ng = support.bare()
  for id, names in pairs({
    ["a.male"] = { "Arn" },
    ["a.female"] = { "Ada" },
    ["b.male"] = { "Bo" },
    ["b.female"] = { "Bea" },
  }) do
    assert(ng.define(id, names))
  end
  return ng
end

describe("the setting gender", function()
  it("chooses in human, and keeps the names that were right", function()
    local ng = namegen.new()
    for key = 1, 300 do
      local stable = key % 2 == 0
      local any, parts = ng.generate("human", { key = key, stable = stable, parts = true })
      local options = { key = key, stable = stable, with = { Gender = " Female" } }
      local woman = ng.generate("human", options)
      assert(ng.explain("human.female", woman))
      assert.equal(parts["human.female"] ~= nil, any == woman)
      options.with = { gender = "other" }
      assert.equal(any, ng.generate("human", options))
    end
  end)

  it("holds for filters, uniqueness and explain", function()
    local ng = with_lists()
    assert(ng.define("x", { "{a.male}", "{a.female}", "{b.male}", "Kit" }))
    assert.same({ "Ada", "Kit" }, all_names(ng, "x", FEMALE))
    assert.same({ "Arn", "Bo", "Kit" }, all_names(ng, "{x | gender = male}", FEMALE))
    fails("no_match", ng.generate("x", { with = FEMALE.with, starts_with = "B" }))
    fails("no_match", ng.explain("x", "Bo", FEMALE))
    assert(ng.define("big", { "{x} {1-999999}" }))
    fails("no_match", ng.generate("big", { with = FEMALE.with, starts_with = "Bo 12345" }))
    assert.equal("Bo 123456", ng.generate("big", { with = MALE.with, starts_with = "Bo 123456" }))
    fails("no_match", ng.explain("big", "Bo 5", FEMALE))
  end)

  it("keeps the odds within a gender", function()
    local ng = with_lists()
    local table = "name,weight\n{a.male},5\n{a.female},1\n{b.female},3\n{b.male},0\n"
    assert(ng.load_string(table, "x.csv"))
    support.fits_odds(ng.generate_many("x", 4000, FEMALE), { Ada = 1, Bea = 3 })
    assert.same({ "Arn" }, all_names(ng, "x", MALE))
  end)

  it("leaves a reference alone that is no choice between the two", function()
    local ng = with_lists()
    assert(ng.define("men", { "{a.male}", "{b.male}" }))
    assert(ng.load_string("main = {x}, child of {a.male}\nx = {a.male} | {a.female}", "g.grammar"))
    assert.same({ "Arn", "Bo" }, all_names(ng, "men", FEMALE))
    assert.same({ "Ada, child of Arn" }, all_names(ng, "g", FEMALE))
  end)

  it("chooses a faction's slot, even when that runs out", function()
    local ng = support.bare()
    assert(ng.add_faction("f", { names = { male = { "Arn", "Bo" }, female = { "Ada" } } }))
    assert.same({ "Ada" }, all_names(ng, "f", FEMALE))
    for _, member in ipairs(ng.team("f", { size = 20, with = MALE.with }).members) do
      assert.equal("male", member.slot)
    end
    fails("exhausted", ng.stream({ unique = true }):team("f", { size = 2, with = FEMALE.with }))
  end)
end)

describe("a setting's row", function()
  local function call(pattern, with)
    local ng = support.bare()
    assert(ng.load(support.folder({
      ["forename.csv"] = "name,gender,call\nKim,male,Mr\nAda,female,Ms\nKim,female,Ms\n",
      ["p.grammar"] = ("main = %s\ngiven = {forename}\n"):format(pattern)
        .. "father = {forename | gender = male}\nsibling = {forename | gender = $gender}\n",
    })))
    return ng.generate("p", { with = with, parts = true })
  end

  it("is the first that the other settings allow, or else the first", function()
    local name, parts = call("{$given.call} {$given}", { given = "kim", gender = "female" })
    assert.same({ "Ms kim", "female" }, { name, parts["given.gender"] })
    assert.equal("Mr", (call("{$given.call}", { given = "Kim" })))
    assert.equal("Mr", (call("{$given.call}", { given = "Kim", gender = "other" })))
    assert.equal("Ms", (call("{$given.call}", { given = "Ada", gender = "male" })))
  end)

  it("obeys the steps of the rule that it stands in for", function()
    assert.equal("Mr", (call("{$father.call}", { father = "Kim", gender = "female" })))
    assert.equal("Ms", (call("{$sibling.call}", { sibling = "Kim", gender = "female" })))
  end)
end)

describe("a step that a variable names", function()
  local SURNAME = "{$surname | $gender}\n"

  local function surname(ng, id)
    return ng.generate(id, { with = { surname = "Nowski", gender = "Female" } })
  end

  it("reaches a modifier after the column, but no built-in one", function()
    local ng = support.bare()
    assert(ng.load(support.folder({
      ["x.csv"] = "name,female\nBorowski,\nKowal,Kowalowa\n",
      ["female.modifier"] = "*ski = *ska\n* = &x\n",
    })))
    assert.same({ "Borowska", "Kowalowa" }, all_names(ng, "{x | $gender}", FEMALE))
    for _, step in ipairs({ "upper", "plural" }) do
      assert.same({ "Borowski", "Kowal" }, all_names(ng, "{x | $k}", { with = { k = step } }))
    end
  end)

  it("reaches only its own mod's, and those of the mods that it depends on", function()
    local ng, folder = support.with_mods({
      ["a/names/a.txt"] = SURNAME,
      ["a/names/female.modifier"] = "*ski = *ska\n",
      ["b/names/b.txt"] = SURNAME,
      ["b/names/female.modifier"] = "* = &ova\n",
      ["c/names/c.txt"] = SURNAME,
      ["c/extend/female.modifier"] = "* = Stranger\n",
      ["d/mod.conf"] = "depends = a",
      ["d/names/d.txt"] = SURNAME,
      ["e/mod.conf"] = "depends = d",
      ["e/names/e.txt"] = SURNAME,
    })
    for id, name in pairs({ a = "Nowska", b = "Nowskiova", c = "Nowski", e = "Nowska" }) do
      assert.equal(name, surname(ng, id))
    end
    local fingerprint = ng.fingerprint()
    support.write(folder .. "/a/names/female.modifier", "*ski = *skaya\n")
    support.write(folder .. "/d/extend/female.modifier", "Lee = Li\n")
    assert(ng.reload())
    assert.equal("Li", ng.generate("a", { with = { surname = "Lee", gender = "female" } }))
    support.remove(folder .. "/d/extend")
    assert(ng.reload())
    assert.not_equal(fingerprint, ng.fingerprint())

    local filtered = { with = { surname = "Nowski", gender = "female" }, max_length = 6 }
    fails("no_match", ng.generate("e", filtered))
    support.write(folder .. "/d/mod.conf", "")
    assert(ng.reload())
    assert.equal("Nowski", ng.generate("e", filtered))
  end)

  it("counts in the fingerprint by what it reaches", function()
    local FEMININE, ON_A = "*ski = *ska\n", "depends = a"
    local seen = {}
    for _, files in ipairs({
      {},
      { ["b/mod.conf"] = ON_A },
      { ["c/mod.conf"] = ON_A },
      { ["b/mod.conf"] = ON_A, ["c/mod.conf"] = ON_A },
      { ["b/mod.conf"] = ON_A, ["d/extend/female.modifier"] = "* = X" },
      { ["b/mod.conf"] = ON_A, ["d/extend/female.modifier"] = "* = X", ["d/mod.conf"] = ON_A },
      { ["a/names/a.txt"] = SURNAME, ["d/extend/female.modifier"] = "* = X" },
      {
        ["a/names/a.txt"] = SURNAME,
        ["d/extend/female.modifier"] = "* = X",
        ["d/mod.conf"] = ON_A,
      },
    }) do
      files["a/names/female.modifier"] = FEMININE
      files["b/names/b.txt"], files["c/names/c.txt"] = SURNAME, SURNAME
      local fingerprint = support.with_mods(files).fingerprint()
      assert.is_nil(seen[fingerprint])
      seen[fingerprint] = true
    end
  end)

  it("adds nothing to the fingerprint for its own mod's modifier, or a stock one", function()
    local mod = support.with_mods({
      ["a/mod.conf"] = "depends = stock.culture",
      ["a/names/a.txt"] = SURNAME,
      ["a/names/female.modifier"] = "*ski = *ska\n",
    })
    local game = support.bare()
    assert(game.use("culture") and game.load_string(SURNAME, "a.txt"))
    assert(game.load_string("*ski = *ska\n", "female.modifier"))
    assert.equal(game.fingerprint(), mod.fingerprint())
  end)

  it("knows a mod that was loaded by itself", function()
    local folder = support.folder({
      ["a/names/female.modifier"] = "*ski = *ska\n",
      ["b/names/b.txt"] = SURNAME,
      ["c/mod.conf"] = "depends = a",
      ["c/names/c.txt"] = SURNAME,
    })
    local ng = support.bare()
    assert(ng.load(folder .. "/a") and ng.load(folder .. "/b") and ng.load(folder .. "/c"))
    assert.same({ "Nowski", "Nowska" }, { surname(ng, "b"), (surname(ng, "c")) })
  end)
end)
