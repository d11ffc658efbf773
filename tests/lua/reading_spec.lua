-- Files as people save them, where a fixture can't show it: mod.conf, encodings and `check`.
local namegen = require("namegen")
local support = require("support")

local mentions = support.mentions

describe("mod.conf", function()
  it("drops quotes, and notes after names", function()
    local ng, folder, report = support.with_mods({
      ["a/mod.conf"] = 'name = "gob" # mine\ndepends = "b", \'c\' # both\ndescription = "No # one"',
      ["a/names/x.txt"] = "X",
      ["b/mod.conf"] = "depends = # none\noptional_depends = 'c, d'",
      ["b/names/y.txt"] = "Y",
      ["c/names/z.txt"] = "Z",
    })
    assert.same({}, report.problems)
    assert.same({ "c", "b", "gob" }, report.loaded)
    assert.equal("No # one", ng.mods(folder)[3].description)
  end)

  it("may keep a key of the game's own", function()
    local files = { ["a/mod.conf"] = "requires = 1.4", ["a/names/x.txt"] = "X" }
    mentions(select(3, support.with_mods(files)).warnings, "# keep depends")
    files["a/mod.conf"] = "# keep depends\nrequires = 1.4"
    assert.same({}, select(3, support.with_mods(files)).warnings)
  end)
end)

describe("a keep line", function()
  it("settles what a correct file earns, in check too", function()
    for path, text in pairs({
      ["names/ships.txt"] = "Destroyer 12\nCruiser 7\nFrigate 3",
      ["names/bots.txt"] = "prefix\nMega\nGiga\nsuffix\nBot\nTron",
      ["names/surnames.txt"] = "Male\nReed\nHood",
      ["names/people.csv"] = "name,rarity\nAda,3",
      ["names/inn.json"] = '{"origin": "fox, owl, yak"}',
      ["names/hill.txt"] = 'name "hill" { rules = "Bj\246rn" }',
      ["names/x.grammar"] = "main = Ada\nmotto = Onward",
    }) do
      local ng = namegen.new()
      local problems = assert(ng.check(support.folder({ [path] = text }))).problems
      assert.equal(1, #problems, path)
      local line = problems[1].text:match("add this line: (.* keep " .. problems[1].code .. ")$")
      local kept = support.folder({ [path] = line .. "\n" .. text })
      assert.same({}, assert(ng.check(kept)).problems, path)
    end
  end)

  it("still ends a warning that many lines have", function()
    local text = "name,x\nA,#N/A\nB,#N/A\nC,#N/A\nD,#N/A"
    local warning = assert(support.bare().load_string(text, "x.csv")).warnings[1]
    assert.matches("4 lines.*# keep stray$", warning)
  end)
end)

describe("an assumed encoding", function()
  it("comes with the file's errors", function()
    local _, message = support.bare().load_string("\131\123\131\117\n", "x.txt")
    mentions(message, "has a { with no }", "Windows-1252", "UTF-8")
  end)

  it("is named for a file in a zip, and with the id that is then missing", function()
    local zip = support.read(os.getenv("NAMEGEN_SOURCE") .. "/tests/fuzz/seeds/zip/russian")
    local _, _, report = support.with_mods({ ["a.zip"] = zip })
    if report.errors[1]:find("no zlib", 1, true) then return end
    mentions(report.warnings, "¿¼∩.txt", "code page 437")
    mentions(report.errors, '"имя"', "¿¼∩.txt", "UTF-8")
  end)
end)
