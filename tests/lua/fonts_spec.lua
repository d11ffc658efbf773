-- `respell`, and the letters that `audit` lists.
local namegen = require("namegen")
local support = require("support")

local fails, mentions = support.fails, support.mentions

describe("respell", function()
  it("changes only what the font lacks, and drops as few accents as it must", function()
    for _, case in ipairs({
      { "Łukasz Wójcik", "latin1", "Lukasz Wójcik" },
      { "Łukasz Wójcik", "ascii", "Lukasz Wojcik" },
      { "Þórr Işık Groß", "ascii", "Thorr Isik Gross" },
      { "Þórr İşık Groß", "latin1", "Þórr Isik Groß" },
      { "ÞÓRR ÆSA SNÆ Æ Þ. Ægir", "ascii", "THORR AESA SNAE Ae Th. Aegir" },
      { "Adéṣọ́lá Nguyễn Huệ", "latin1", "Adésólá Nguyên Huê" },
      { "Ǽlf Ǿ", "latin1", "Ælf Ø" },
      { "Ǽlf Ǿ ǅep", "ascii", "Aelf O Dzep" },
      { "O’Neil “Ace” – Hawaiʻi…", "ascii", "O'Neil \"Ace\" - Hawai'i..." },
      { "a\194\160b\194\173c", "ascii", "a bc" },
      { "Zoe\204\136", "latin1", "Zoë" }, -- As macOS writes it.
      { "Zoë", { "Zo", "e" }, "Zoe" },
      { "Zoë", { "Zoe\204\136" }, "Zoe\204\136" },
      { "Łódź", { "Łodz" }, "Łodz" },
      { "Пётр", { "Петр" }, "Петр" },
      { "Ĳssel Dĳk ĲSSEL Ǉ ǈ", "ascii", "IJssel Dijk IJSSEL LJ Lj" },
      { "", "ascii", "" },
    }) do
      assert.equal(case[3], namegen.respell(case[1], case[2]))
    end
  end)

  it("names the letter that it can't write", function()
    mentions(fails("no_match", namegen.respell("Olga ł李", "latin1")), 'lacks "李"')
    mentions(fails("no_match", namegen.respell("Ab", { "A" })), 'lacks "b"')
    mentions(fails("no_match", namegen.respell("ガク", { "カク" })), 'lacks "ガ"')
    mentions(fails("no_match", namegen.respell("a≠b", "ascii")), 'lacks "≠"')
  end)

  it("advises a line for that very letter, where one would help", function()
    for _, letter in ipairs({ "李", "Ж", "#", '"' }) do
      local line = fails("no_match", namegen.respell(letter, { "xX" })):match("write (.* >) and")
      local ng = support.with_mods({ ["m/extend/respell.modifier"] = line .. " x" })
      assert.equal("x", ng.respell(letter, { "xX" }):lower())
    end
    assert.matches("add it to the font$", fails("no_match", namegen.respell("a a", { "a" })))
  end)

  it("refuses bad arguments", function()
    mentions(support.raises(namegen.respell, "a", "abc"), "put a font's characters in a list")
    mentions(support.raises(namegen.respell, "a"), "string or list of strings")
    fails("syntax", namegen.respell("\255", "ascii"))
    fails("syntax", namegen.respell("a", { "a\255" }))
    fails("limit", namegen.respell(("a"):rep(1025), "ascii"))
    fails("limit", namegen.respell(("ǆ"):rep(100) .. ("a"):rep(800) .. ("ﬃ"):rep(9), "ascii"))
  end)

  it("takes a mod's lines, and a translation's", function()
    local ng = support.with_mods({
      ["m/extend/respell.modifier"] = "е > ye / # _\nе > e\nж > ž\nø > oe\nЯ > ю\nю > я",
      ["m/languages/de/extend/respell.modifier"] = "ж > sch\nе > e",
    })
    assert.equal("Yeze Boe", ng.respell("Еже Bø", "ascii"))
    assert.equal("Bø", ng.respell("Bø", "latin1"))
    fails("no_match", ng.respell("ю", "ascii"))
    ng.language("de")
    assert.equal("Esche", ng.respell("Еже", "ascii"))
  end)

  it("ends, whatever the lines do", function()
    local ng =
      support.with_mods({ ["m/extend/respell.modifier"] = "ж > жж\nя > яяяяяяяяяя" })
    fails("no_match", ng.respell("ж", "ascii"))
    fails("limit", ng.respell("я", "ascii"))
  end)

  it("is a step too, but gives way to a user's modifier or column of that name", function()
    local ng, with = support.bare(), { with = { t = "Łódź" } }
    assert.equal("Lódź", ng.generate("{$t | respell}", with))
    assert(ng.load_string("name,respell\nŁoś,\n", "x.csv"))
    assert.equal("Łoś", ng.generate("{x | respell}"))
    assert(ng.load_string("* = &!", "respell.modifier"))
    assert.equal("Łódź!", ng.generate("{$t | respell}", with))
    assert.equal("Lodz", ng.respell("Łódź", "ascii"))
  end)

  it("works in a script, within its budget", function()
    local ng, _, report = support.with_mods({
      ["a/names.lua"] = [[
        local namegen = require("namegen")
        namegen.define("x", { namegen.respell("Łoś", "ascii") })
      ]],
      ["b/names.lua"] = [[
        local font = { ("a"):rep(1000000) }
        for _ = 1, 100 do require("namegen").respell("a", font) end
      ]],
    })
    assert.equal("Los", ng.generate("x"))
    assert.equal("limit", report.problems[1].code)
  end)

  it("is a command", function()
    local ng = support.bare()
    assert.same({ true, "Lodz" }, { ng.command("respell Łódź") })
    assert.same({ true, "Lódz" }, { ng.command("respell Łódź latin1") })
    assert.same({ true, "Lodź" }, { ng.command("respell Łódź --letters Lodź") })
    mentions(select(2, ng.command("respell Łódź latin")), "latin1")
    mentions(select(2, ng.command("respell a ascii --letters a")), "not both")
  end)

  it("writes every stock person in ASCII", function()
    local ng = support.bare()
    assert(ng.use("culture"))
    for _, id in ipairs(ng.list()) do
      for _, name in ipairs(ng.generate_many(id, 100)) do
        assert.matches("^[ -~]+$", assert(ng.respell(name, "ascii")))
      end
    end
  end)
end)

describe("audit", function()
  it("lists the letters that a font needs", function()
    local ng = support.bare()
    assert(ng.define("x", { "Łoś Bo", "Bob", "李" }))
    assert.equal(" BboŁś李", ng.audit("x", { count = 100 }).letters)
    mentions(select(2, ng.command("audit x 100", { admin = true })), "letters    BboŁś李")
  end)
end)
