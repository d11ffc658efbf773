-- Adding data from Lua: specs, files and text, and looking at the result.
local support = require("support")

local all_names, fails, mentions = support.all_names, support.fails, support.mentions

local ng
before_each(function()
  ng = support.bare()
  assert(ng.define("river", { "Avon", "Tyne" }))
end)

describe("define", function()
  it("takes a list, whose entries may be patterns", function()
    assert.is_true(ng.define("inn", { "The {river} Arms", "{(}Closed{)}" }))
    assert.same({ "The Avon Arms", "The Tyne Arms", "{Closed}" }, all_names(ng, "inn"))
  end)

  it("takes one pattern", function()
    assert(ng.define("town", "{river}mouth"))
    assert.same({ "Avonmouth", "Tynemouth" }, all_names(ng, "town"))
  end)

  it("takes an alias, which follows a replacement", function()
    assert(ng.define("stream", "river"))
    assert(ng.define("river", { "Wye" }))
    assert.equal("Wye", ng.generate("stream"))
    assert.equal("alias", ng.info("stream").kind)
  end)

  it("takes words, with up to three syllables each", function()
    local word = { prefix = { "Ba" }, syllable = { "na" }, suffix = { "!" } }
    assert(ng.define("cry", { words = { word } }))
    local odds = { ["Ba!"] = 4, ["Bana!"] = 3, ["Banana!"] = 2, ["Bananana!"] = 1 }
    support.fits_odds(ng.generate_many("cry", 20000), odds)
  end)

  it("takes Markov samples, and gives only new names", function()
    assert(ng.define("aunt", { markov = { "Marta", "Berte" }, order = 2 }))
    assert.same({ "Berta", "Marte" }, all_names(ng, "aunt"))
  end)

  it("refuses what a file couldn't hold", function()
    for _, spec in ipairs({ {}, { "" }, { "Two\nlines" }, { "{open" }, { "\255" } }) do
      fails("syntax", ng.define("river", spec))
    end
    assert.same({ "Avon", "Tyne" }, all_names(ng, "river"))
  end)

  it("refuses a reference to nothing, and a loop", function()
    mentions(fails("reference", ng.define("town", "{rivre}mouth")), "rivre", "river")
    assert(ng.define("town", "{river}mouth"))
    fails("reference", ng.define("river", "town"))
  end)
end)

describe("extend", function()
  it("adds entries, and keeps them through a replacement", function()
    assert.is_true(ng.extend("river", { "Dee" }))
    assert(ng.define("river", { "Wye" }))
    assert.same({ "Dee", "Wye" }, all_names(ng, "river"))
  end)

  it("needs a generator of the same kind", function()
    fails("reference", ng.extend("lake", { "Bala" }))
    fails("reference", ng.extend("river", { words = { { prefix = { "Ou" } } } }))
  end)
end)

describe("load", function()
  it("reports on a folder", function()
    local folder = support.folder({ ["hill.txt"] = "Tor\n", ["vale.txt"] = "{hill}dale\n" })
    assert.same({
      loaded = { "pack" },
      removed = {},
      ids = { "hill", "vale" },
      errors = {},
      warnings = {},
      problems = {},
      replaced = {},
    }, ng.load(folder))
    assert.same({
      id = "vale",
      kind = "list",
      pack = "pack",
      file = folder .. "/vale.txt",
      words = 1,
      count = 1,
      inputs = {},
      columns = {},
    }, ng.info("vale"))
  end)

  it("names a pack as asked, or as its file", function()
    local folder = support.folder({ ["hill.txt"] = "Tor\n" })
    assert(ng.load(folder, { name = "uplands" }))
    assert(ng.load(folder .. "/hill.txt"))
    assert.same({ "uplands", "hill.txt" }, ng.packs())
  end)

  it("reloads a path in its place", function()
    local first = support.folder({ ["hill.txt"] = "Tor\n" })
    assert(ng.load(first))
    assert(ng.load_string("Fell\n", "hill.txt"))
    support.write(first .. "/hill.txt", "Down\n")
    assert(ng.load(first))
    assert.equal("Fell", ng.generate("hill"))
    assert(ng.unload("hill.txt"))
    assert.equal("Down", ng.generate("hill"))
  end)

  it("gives every error, and changes nothing", function()
    local before = ng.fingerprint()
    local folder = support.folder({ ["river.txt"] = "Exe\n", ["bad.txt"] = "{a\nFine\nb}\n" })
    local errors = support.lines(fails("syntax", ng.load(folder)))
    assert.equal(2, #errors)
    mentions(errors[1], folder .. "/bad.txt:1: ")
    mentions(errors[2], folder .. "/bad.txt:3: ")
    assert.equal(before, ng.fingerprint())
  end)

  it("fails on a missing path", function()
    local path = support.folder() .. "/absent"
    mentions(fails("io", ng.load(path)), path)
  end)
end)

describe("load_string", function()
  it("reads the format that the file name says", function()
    local sources = {
      { "list", "a.txt", "One\n" },
      { "words", "a.txt", "prefix\nO\nsuffix\nne\n" },
      { "grammar", "a.grammar", "main=O{end}\nend=ne\n" },
      { "markov", "a.markov", "One\n" },
      { "set", "any.cfg", 'name "a" { syllablesStart = "One" rules = "$s" }' },
    }
    for _, source in ipairs(sources) do
      local fresh = support.bare()
      assert(fresh.load_string(source[3], source[2]))
      assert.same({ source[1], "One" }, { fresh.info("a").kind, fresh.generate("a") })
    end
  end)

  it("counts a recursive grammar as unbounded", function()
    assert(ng.load_string("main=Ha|{main}-ha\n", "laugh.grammar"))
    assert.equal(math.huge, ng.info("laugh").count)
  end)
end)

describe("fingerprint", function()
  it("follows the data, however it came", function()
    local other = support.bare()
    assert(other.load_string("# English\r\nAvon\r\nTyne", "river.txt"))
    assert.equal(ng.fingerprint(), other.fingerprint())
    assert(other.block({ "von" }))
    assert.are_not.equal(ng.fingerprint(), other.fingerprint())
  end)
end)

describe("a pack near max_pack_bytes", function()
  local function list_of(count, stem)
    local names = {}
    for i = 1, count do
      names[i] = stem .. i
    end
    return names
  end

  local function small_instance()
    return require("namegen").new({ builtin = false, max_pack_bytes = 200000 })
  end

  it("has the room of the definition that a define replaces", function()
    local small = small_instance()
    assert(small.define("a", list_of(8000, "A")))
    support.fails("limit", small.define("b", list_of(8000, "B")))
    assert(small.define("a", list_of(8000, "B")))
    support.fails("limit", small.define("a", list_of(20000, "C")))
    assert.matches("^B", small.generate("a"))
  end)

  it("hasn't the room of a faction that keeps another slot", function()
    local small = small_instance()
    assert(small.add_faction("f", { names = { big = list_of(8000, "A"), small = { "Ann" } } }))
    support.fails("limit", small.define("f.small", list_of(8000, "B")))
    assert.equal("Ann", small.generate("f.small"))
  end)
end)
