-- A grammar's other rules as forms of its pick, which other patterns reach.
local namegen = require("namegen")
local support = require("support")

local fails, mentions = support.fails, support.mentions

local KING = [[
main = {$given} the {epithet}
given = {forename}
epithet = Bold | Fat
short = {$given | initial}.
formal = His Grace {$given}
upper = {$given} ABOVE ALL
]]

local function loaded(files)
  files = files or {}
  files["king.grammar"], files["forename.txt"] = KING, "Otto\nRollo"
  local ng = support.bare()
  assert.same({}, assert(ng.load(support.folder(files))).warnings)
  return ng
end

local function names(ng, id, options)
  return table.concat(support.all_names(ng, id, options), ", ")
end

describe("a step", function()
  it("gives that rule of the same pick", function()
    local ng = loaded()
    assert.equal("O., R.", names(ng, "{king | short}"))
    assert.equal(
      "O. is Otto the Bold, O. is Otto the Fat, R. is Rollo the Bold, R. is Rollo the Fat",
      names(ng, "{$king | short} is {$king}")
    )
  end)

  it("changes no pick", function()
    local ng = loaded()
    for key = 1, 50 do
      local name, parts = ng.generate("{king | short}", { key = key, parts = true })
      assert.equal(parts.king:sub(1, 1) .. ".", name)
    end
  end)

  it("takes a filled cell first, then a modifier, then a rule, and else the text", function()
    local ng = loaded({ ["x.csv"] = "name,short\nCharles,Chuck\nHugh,\n{king},\n" })
    assert.equal("Chuck, Hugh, O., R.", names(ng, "{x | short}"))
    assert.equal("Boss", names(loaded({ ["x.csv"] = "name,short\n{king},Boss\n" }), "{x | short}"))
    assert.matches("^%u+ THE %u+$", ng.generate("{king | upper}"))
  end)

  it("hands the form to the next step", function()
    assert.equal("his grace otto, his grace rollo", names(loaded(), "{king | formal | lower}"))
  end)

  it("finds no rule once a step has changed the text", function()
    assert.matches("^%l+ the %l+$", loaded().generate("{king | lower | short}"))
  end)

  it("that a variable names never gives a form", function()
    local name = loaded().generate("{king | $form}", { with = { form = "short" } })
    assert.matches("^%a+ the %a+$", name)
  end)

  it("is an error if no grammar in reach has the rule", function()
    local ng = loaded()
    assert(ng.define("x", { "{king | short}" }))
    mentions(select(2, ng.define("y", { "{king | shrot}" })), "shrot")
    mentions(select(2, ng.define("y", { "{forename | short}" })), "short")
    fails("unknown", ng.generate("{forename | short}"))
  end)
end)

describe("a variable's field", function()
  it("is a filled cell, else that rule, and else nothing", function()
    local ng = loaded({ ["x.csv"] = "name,short\nCharles,Chuck\nHugh,\n{king},\n" })
    assert.equal("[Chuck], [O.], [R.], []", names(ng, "[{$x.short}]"))
  end)

  it("is never a modifier", function()
    assert.equal("Otto ABOVE ALL, Rollo ABOVE ALL", names(loaded(), "{$king.upper}"))
  end)

  it("is the part, for a rule that the text used", function()
    assert.equal(
      "Otto the Bold: Bold, Otto the Fat: Fat, Rollo the Bold: Bold, Rollo the Fat: Fat",
      names(loaded(), "{$king}: {$king.epithet}")
    )
  end)

  it("narrows another pick, by the gender of any stock people", function()
    local ng = namegen.new()
    assert(ng.use("culture") and ng.use("fantasy"))
    assert(ng.load_string("name,gender\nKing,male\nQueen,female", "title.csv"))
    for _, people in ipairs({ "culture.english", "culture.russian", "fantasy.elf" }) do
      assert(ng.define("king", people))
      for key = 1, 40 do
        local options = { key = key, parts = true }
        local name, parts = ng.generate("{title | gender = $king.gender} {$king}", options)
        assert.equal(parts.gender == "male" and "King" or "Queen", name:match("%a+"))
      end
    end
  end)
end)

describe("a pick's rules", function()
  it("are reached through references that give the whole text", function()
    local ng = loaded({ ["ruler.txt"] = "{king}\nOld {king}" })
    local with = { given = "Otto", epithet = "Bold" }
    assert.equal("O., Old Otto the Bold", names(ng, "{ruler | short}", { with = with }))
  end)

  it("are never those of the grammar that the step stands in", function()
    local ng = loaded({ ["x.grammar"] = "main = {who | short}\nwho = {king} | Hugh\nshort = Mine" })
    assert.equal("Hugh, O., R.", names(ng, "x"))
  end)

  it("are none for a setting's text", function()
    local with = { king = "Otto the Bold" }
    assert.equal(
      "Otto the Bold[]",
      names(loaded(), "{$king | short}[{$king.short}]", { with = with })
    )
  end)

  it("obey the settings that the pick was drawn with", function()
    assert.equal("Z.", names(loaded(), "{king | given = Zeno | short}"))
  end)

  it("are translated", function()
    local ng = loaded({
      ["languages/de/names/king.grammar"] = KING:gsub("His Grace", "Seine Gnaden"),
      ["languages/de/names/forename.txt"] = "Odo\nRolf",
    })
    assert(ng.language("de"))
    assert.equal("Seine Gnaden Odo, Seine Gnaden Rolf", names(ng, "{king | formal}"))
  end)
end)

describe("a stock people", function()
  local PEOPLES =
    { ar = "arabic", el = "greek", ja = "japanese", ko = "korean", ru = "russian", zh = "chinese" }
  local ng = namegen.new()
  assert(ng.use("culture"))
  before_each(function()
    assert(ng.language(false))
  end)

  it("has its own writing as a form", function()
    assert.matches("^Tsar [\128-\255 ]+$", ng.generate("Tsar {culture.russian | native}"))
  end)

  for tag, people in pairs(PEOPLES) do
    it("is written as native in the language " .. tag .. ", and so are its towns", function()
      for _, id in ipairs({ "culture." .. people, "culture." .. people .. ".town" }) do
        for key = 1, 50 do
          assert(ng.language(false))
          local _, parts = ng.generate(id, { key = key, parts = { "native" } })
          assert(ng.language(tag))
          assert.equal(assert(parts.native), ng.generate(id, { key = key }))
        end
      end
    end)
  end

  it("has its parts and other forms in that writing too", function()
    assert(ng.language("ru"))
    for key = 1, 50 do
      local _, parts = ng.generate("culture.russian", { key = key, parts = { "short" } })
      for _, part in ipairs({ "given", "father", "surname", "short" }) do
        assert.not_matches("[A-Za-z]", parts[part])
      end
    end
  end)

  it("stays in Latin letters in another people's language", function()
    local own = ng.generate("culture.greek", { key = 1 })
    assert(ng.language("ru"))
    assert.equal(own, ng.generate("culture.greek", { key = 1 }))
  end)
end)
