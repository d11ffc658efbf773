-- Translations: which text a language gives, and what it leaves the same for every player.
local namegen = require("namegen")
local support = require("support")

local mentions, write = support.mentions, support.write

local function names(ng, language, id)
  assert(ng.language(language))
  return table.concat(support.all_names(ng, id or "x"), ",")
end

local function clean(files)
  local ng, folder, report = support.with_mods(files)
  assert.same({}, report.errors)
  assert.same({}, report.warnings)
  return ng, folder
end

describe("the choice of a language", function()
  it("is nil at first, and comes back as it was given", function()
    local ng = support.bare()
    assert.is_nil(ng.language())
    assert.is_true(ng.language("pt_BR"))
    assert.equal("pt_BR", ng.language())
    assert.is_true(ng.language(false))
    assert.is_nil(ng.language())
  end)

  it("raises for what is no tag, and then stays", function()
    local ng = support.bare()
    ng.language("de")
    for _, wrong in ipairs({ ".UTF-8", "de-", "-de", "de DE", "../de", ("a"):rep(36), "de\0" }) do
      mentions(support.raises(ng.language, wrong), "is no language's tag")
    end
    mentions(support.raises(ng.language, true), "string or false expected")
    mentions(support.raises(ng.language, 7), "string or false expected")
    assert.equal("de", ng.language())
  end)

  it("takes a locale as systems and engines give it", function()
    local served = {
      own = "|C|POSIX|C.UTF-8|und|en_US.UTF-8|pt_PT|nn|no_NO_NY|Welsh_United Kingdom.1252",
      de = "de_DE@euro|de_AT.ISO-8859-15@euro|de-DE_phoneb|de:en|de-AT,de;q=0.9|german"
        .. "|German_Germany.1252|LC_CTYPE=de_DE.UTF-8;LC_NUMERIC=C|de_DE@rg=atzzzz"
        .. "|de-DE-u-ca-gregory-fw-mon-mu-celsius-nu-latn|de_DE_#u-fw-mon",
      ["pt-BR"] = "pt_BR.UTF-8|pt-rBR|pt_Latn_BR|brazilian|Portuguese_Brazil.1252",
      ["zh-CN"] = "zh|zh-Hans|zh-Hans-CN|zh_CN_#Hans|zh-Hans_US|zh-Hans-HK|zh_SG|zh-CHS|schinese"
        .. "|ChineseSimplified|Chinese (Simplified)_China.936",
      zh_TW = "zh-Hant|zh_Hant_TW|zh-HK|zh_MO.Big5|zh-Hant-CN|zh-CHT|tchinese|cmn_TW"
        .. "|Chinese (Traditional)_Taiwan.950",
      sr = "sr|sr_RS|sr-Cyrl-BA",
      ["sr-Latn"] = "sr_RS@latin|sr_RS.UTF-8@latin|b+sr+Latn|sr__#Latn|sr_ME|sh",
      es = "es|es_ES|spanish",
      ["es-419"] = "es-419|es_MX|es-US|b+es+419|latam|Spanish_Mexico.1252",
      ["ca-ES-valencia"] = "ca_ES@valencia|ca-ES-valencia",
      nb = "no|no_NO|nb-NO|norwegian|Norwegian Bokmål_Norway.1252",
      he = "iw|iw_IL|he",
      ["in"] = "id|in_ID",
      ["en-x-pirate"] = "EN_x_pirate",
    }
    local files = {}
    for tag in pairs(served) do
      files[tag == "own" and "a/names/x.txt" or "a/languages/" .. tag .. "/names/x.txt"] = tag
    end
    local ng = support.with_mods(files)
    for tag, locales in pairs(served) do
      for locale in (locales .. "|"):gmatch("(.-)|") do
        assert.equal(tag, names(ng, locale), locale)
      end
    end
  end)

  it("comes back as a tag, or as nil for a locale without a language", function()
    local ng = support.bare()
    for given, tag in pairs({
      ["sr_RS.UTF-8@latin"] = "sr-Latn-RS",
      ["iw_IL.UTF-8"] = "he-IL",
      ["Turkish_Türkiye.1254"] = "tr",
      ["Spanish_El Salvador.1252"] = "es",
      ["Norwegian Bokmål_Norway.1252"] = "nb",
      ["Norwegian-Nynorsk_Norway.1252"] = "nn",
      ["Chinese (Traditional)_Hong Kong SAR.950"] = "zh-Hant-HK",
      ["English_United States.1252"] = "en-US",
      German_Germany = "de-DE",
      koreana = "ko",
      brazilian = "pt-BR",
      ["latam-x-" .. ("a"):rep(25) .. "-b"] = "es-419-x-" .. ("a"):rep(25),
      pt_br = "pt_br",
      no = "no",
      pirate = "pirate",
    }) do
      assert(ng.language(given))
      assert.equal(tag, ng.language())
    end
    assert(ng.language("C.UTF-8"))
    assert.is_nil(ng.language())
  end)

  it("never gives one script of Chinese for the other", function()
    local ng = clean({ ["a/names/x.txt"] = "Dragon", ["a/languages/zh/names/x.txt"] = "龙" })
    assert.equal("龙", names(ng, "zh_CN"))
    assert.equal("Dragon", names(ng, "zh_TW"))
  end)

  it("reads no file and moves no sequence", function()
    local files = { ["a/names/x.txt"] = "A\nB\nC\n", ["a/languages/de/names/x.txt"] = "a\nb\nc\n" }
    local plain = clean(files)
    local ng, folder = clean(files)
    support.remove(folder)
    for i = 1, 50 do
      ng.language(i % 2 == 0 and "de")
      local expected = plain.generate("x")
      assert.equal(i % 2 == 0 and expected:lower() or expected, ng.generate("x"))
    end
  end)

  it("isn't for a mod's script", function()
    clean({
      ["a/names.lua"] = [[
        local ng = require "namegen"
        assert(not (ng.language or ng.languages or ng.use))
        ng.define("x", {"A"})]],
    })
  end)
end)

describe("letter case", function()
  it("is Turkish in Turkish and Azeri, in every step that changes it", function()
    local ng = clean({ ["a/names/of.modifier"] = "*r ~ *rin\nel ~ il" })
    for _, case in ipairs({
      { "upper", "Dilara Işık", "DİLARA IŞIK", "DILARA IŞIK" },
      { "lower", "İPEK IŞIK", "ipek ışık", "ipek işik" },
      { "capitalize", "ipek", "İpek", "Ipek" },
      { "capitalize_all", "ılgaz-ipek ince", "Ilgaz-İpek İnce", "Ilgaz-Ipek Ince" },
      { "of", "İZMİR", "İZMİRİN", "İZMİRIN" },
      { "of", "El", "İl", "Il" },
    }) do
      local pattern, options = "{$t | " .. case[1] .. "}", { with = { t = case[2] } }
      for tag, column in pairs({ tr = 3, tr_TR = 3, ["az-Latn-AZ"] = 3, trv = 4, de = 4 }) do
        assert(ng.language(tag))
        assert.equal(case[column], ng.generate(pattern, options))
      end
    end
  end)

  it("stays English in the built-in lines, but not in a mod's beside them", function()
    local ng = clean({ ["a/extend/plural.modifier"] = "*ev ~ *evleri" })
    assert(ng.language("tr"))
    for text, plural in pairs({ CITY = "CITIES", MOUSE = "MICE", EV = "EVLERİ" }) do
      assert.equal(plural, ng.generate("{$t | plural}", { with = { t = text } }))
    end
  end)

  it("takes IJ for one letter in Dutch", function()
    local ng = clean({ ["a/names/cold.modifier"] = "water ~ ijs" })
    for _, case in ipairs({
      { "capitalize", "ijsselmeer", "IJsselmeer", "Ijsselmeer" },
      { "capitalize_all", "het ij-dijk i", "Het IJ-Dijk I", "Het Ij-Dijk I" },
      { "initial", "IJsbrand", "IJ", "I" },
      { "cold", "Water", "IJs", "Ijs" },
    }) do
      local pattern, options = "{$t | " .. case[1] .. "}", { with = { t = case[2] } }
      for tag, column in pairs({ nl = 3, nl_BE = 3, de = 4 }) do
        assert(ng.language(tag))
        assert.equal(case[column], ng.generate(pattern, options))
      end
    end
  end)

  it("follows the language in listings and unique keys", function()
    local ng = clean({ ["a/names/x.txt"] = "{y | upper}", ["a/names/y.txt"] = "ipek" })
    for _, case in ipairs({ { false, "IPEK" }, { "tr", "İPEK" }, { "de", "IPEK" } }) do
      assert.equal(case[2], names(ng, case[1]))
      assert.equal(case[2], ng.generate("x", { key = 1, unique = true }))
      assert(ng.explain("x", case[2]))
    end
  end)

  it("is the same for every player in a mod's script", function()
    local ng = support.bare()
    assert(ng.language("tr"))
    assert(ng.load_mods(support.folder({
      ["a/names/y.txt"] = "ipek",
      ["a/names.lua"] = [[
        local ng = require "namegen"
        ng.define("x", { ng.generate("{y | upper}") })]],
    })))
    assert.equal("IPEK İPEK", ng.generate("{x} {y | upper}"))
  end)
end)

describe("a translation", function()
  it("falls back from a region to its language, and then to the original, id by id", function()
    local ng = clean({
      ["a/names/x.txt"] = "{one} {two} {three}",
      ["a/names/one.txt"] = "one",
      ["a/names/two.txt"] = "two",
      ["a/names/three.txt"] = "three",
      ["a/languages/pt/names/one.txt"] = "um",
      ["a/languages/pt/names/two.txt"] = "dois",
      ["a/languages/pt_br/names/two.txt"] = "duas",
      ["a/languages/p/names/three.txt"] = "never",
    })
    assert.same({ "p", "pt", "pt_br" }, ng.languages())
    assert.equal("um duas three", names(ng, "PT-br"))
    assert.equal("um dois three", names(ng, "pt-PT"))
    assert.equal("um dois three", names(ng, "pt"))
    assert.equal("one two three", names(ng, "fr"))
    assert.equal("one two three", names(ng, false))
  end)

  it("is the nearest of those that serve, however their tags are spelled", function()
    local files = { ["a/names/x.txt"] = "own", ["a/names/y.txt"] = "A" }
    local tags = { "es", "es-419", "es-MX", "zh-Hant", "zh-TW", "zh-HK" }
    for _, tag in ipairs(tags) do
      files["a/languages/" .. tag .. "/names/x.txt"] = tag
      files["b/languages/" .. tag .. "/extend/y.txt"] = tag
    end
    local ng = clean(files)
    local nearest = { es_MX = "es-MX", es_AR = "es-419", zh_HK = "zh-HK", zh_MO = "zh-TW" }
    for reader, tag in pairs(nearest) do
      assert.equal(tag, names(ng, reader))
      assert.equal("A," .. tag, names(ng, reader, "y"))
    end
  end)

  it("loses to a later pack's replacement", function()
    local ng = clean({ ["a/names/x.txt"] = "Rat", ["a/languages/de/names/x.txt"] = "Ratte" })
    ng.language("de")
    local later = ng.pack("later")
    later.define("x", { "Cat" })
    assert.equal("Cat", names(ng, "de"))
    ng.unload("later")
    assert.equal("Ratte", names(ng, "de"))
  end)

  it("keeps every extension, translated if its mod translates it", function()
    local ng = clean({
      ["a/names/x.txt"] = "Rat",
      ["b/extend/x.txt"] = "Mouse",
      ["c/extend/x.txt"] = "Shrew",
      ["c/languages/de/extend/x.txt"] = "Spitzmaus",
      ["c/languages/de-AT/extend/x.txt"] = "Spitzmauserl",
      ["c/languages/fr/extend/x.txt"] = "Musaraigne",
      ["d/languages/de/names/x.txt"] = "Ratte",
      ["e/extend/x.txt"] = "Vole",
    })
    assert.equal("Mouse,Ratte,Spitzmaus,Vole", names(ng, "de"))
    assert.equal("Mouse,Ratte,Spitzmauserl,Vole", names(ng, "de-AT"))
    assert.equal("Mouse,Musaraigne,Rat,Vole", names(ng, "fr"))
    assert.equal("Mouse,Rat,Shrew,Vole", names(ng, false))
  end)

  it("can stand in for a removal", function()
    local ng = clean({
      ["a/names/x.txt"] = "Rat\nVole",
      ["a/languages/de/names/x.txt"] = "Ratte\nWühlmaus",
      ["b/remove/x.txt"] = "Rat",
      ["b/languages/de/remove/x.txt"] = "Ratte",
      ["b/mod.conf"] = "depends = a",
    })
    assert.equal("Wühlmaus", names(ng, "de"))
    assert.equal("Vole", names(ng, false))
  end)

  it("has helpers and modifiers of its own, which nothing else can use", function()
    local ng = clean({
      ["a/names/x.txt"] = "{beast|plural}",
      ["a/names/beast.txt"] = "Rat",
      ["a/languages/de/names/x.txt"] = "{article} {beast|plural}",
      ["a/languages/de/names/article.txt"] = "Die",
      ["a/languages/de/names/beast.txt"] = "Ratte",
      ["a/languages/de/names/plural.modifier"] = "* = *n",
    })
    assert.equal("Die Ratten", names(ng, "de"))
    assert.is_true(ng.has("article"))
    mentions(
      support.fails("reference", ng.define("y", { "{article}" })),
      "only for its own language"
    )
    assert.equal("Die Ratten", ng.generate("x"))
    assert.equal("Rats", names(ng, false))
    assert.is_false(ng.has("article"))
  end)

  it("gives the same line from a list, a table and a grammar, in any word order", function()
    local ng = clean({
      ["a/names/x.txt"] = "{$first} {$last}",
      ["a/names/first.txt"] = "A\nB\nC\nD\nE",
      ["a/names/last.csv"] = "name,weight\nP,1\nQ,2\nR,5",
      ["a/languages/de/names/x.grammar"] = "main = {$last}, {$first}",
      ["a/languages/de/names/first.csv"] = "name,gender\na,m\nb,f\nc,f\nd,m\ne,n",
      ["a/languages/de/names/last.csv"] = "name;weight;gender\np;1;m\nq;2;f\nr;5;f",
    })
    for key = 1, 200 do
      ng.language(false)
      local expected = ng.generate("x", { key = key }):lower():gsub("(.) (.)", "%2, %1")
      ng.language("de")
      assert.equal(expected, ng.generate("x", { key = key }))
    end
  end)

  it("is hidden from the fingerprint and from scripts", function()
    local files = {
      ["a/names/x.txt"] = "Rat",
      ["b/names.lua"] = 'local ng = require "namegen"; ng.define("y", {ng.generate("x")})',
    }
    local expected = clean(files).fingerprint()
    files["a/languages/de/names/x.txt"] = "Ratte"
    files["a/languages/de/names/plural.modifier"] = "* = *n"
    files["c/languages/de/extend/y.txt"] = "Maus"
    local ng = support.bare()
    ng.language("de")
    assert(ng.load_mods(support.folder(files)))
    assert.equal(expected, ng.fingerprint())
    assert.equal("Ratte", ng.generate("x"))
    assert.equal("Maus,Rat", names(ng, "de", "y"))
  end)

  it("works for the built-in data, a plain folder and an opened pack", function()
    local ng = namegen.new()
    assert(ng.load(support.folder({ ["languages/de/names/town.txt"] = "Ulm" })))
    assert(ng.load(support.folder({ ["x.txt"] = "Rat", ["languages/de/names/x.txt"] = "Ratte" })))
    local folder =
      support.folder({ ["names/y.txt"] = "Cat", ["languages/de/names/y.txt"] = "Katze" })
    assert(ng.pack("opened").load(folder))
    assert.equal("Ulm Ratte Katze", names(ng, "de", "{town} {x} {y}"))
    assert.equal("Rat Cat", names(ng, false, "{x} {y}"))
  end)

  it("goes and comes back with its mod", function()
    local ng, folder =
      clean({ ["a/names/x.txt"] = "Rat", ["b/languages/de/names/x.txt"] = "Ratte" })
    assert.same({ "a", "b" }, ng.packs())
    assert.equal("Ratte", names(ng, "de"))
    assert(ng.unload("b"))
    assert.same({}, ng.languages())
    assert.equal("Rat", ng.generate("x"))
    assert(ng.load_mods(folder))
    assert.equal("Ratte", ng.generate("x"))
  end)
end)

describe("a broken translation", function()
  local files = {
    ["a/names/x.txt"] = "Rat",
    ["a/languages/de/names/x.txt"] = "Ratte",
    ["a/languages/fr/names/x.txt"] = "{raton}",
  }

  it("costs only its language, and doesn't fail a load", function()
    local ng = support.bare()
    local report = assert(ng.load(support.folder(files) .. "/a"))
    assert.equal(1, #report.errors)
    mentions(report.errors, "fr/names/x.txt:1", "raton")
    assert.same({ "de" }, ng.languages())
    assert.equal("Ratte", names(ng, "de"))
    assert.equal("Rat", names(ng, "fr"))
  end)

  it("is mended by what another pack brings", function()
    local ng, folder = support.with_mods(files)
    write(folder .. "/0/names/raton.txt", "Raton")
    support.await(ng, function()
      return names(ng, "fr") == "Raton"
    end)
  end)

  it("keeps its last good version, and is reported once", function()
    local ng, folder = support.with_mods(files)
    write(folder .. "/a/languages/de/names/x.txt", "{Ratte")
    local report = support.await(ng)
    assert.equal(1, #report.errors)
    mentions(report.errors, "de/names/x.txt:1")
    assert.equal("Ratte", names(ng, "de"))
    write(folder .. "/a/names/x.txt", "Brown Rat")
    assert.same({}, support.await(ng).errors)
    assert.equal("Ratte", names(ng, "de"))
    assert.equal("Brown Rat", names(ng, false))
  end)

  it("is reported when what it refers to goes", function()
    local ng = clean({
      ["a/names/x.txt"] = "Rat",
      ["a/languages/de/names/tail.txt"] = "Schwanz",
      ["b/languages/de/names/x.txt"] = "Ratten{tail}",
    })
    mentions(ng.unload("a").errors, "b/languages/de/names/x.txt:1", '"tail", which is gone')
  end)
end)

describe("a poll", function()
  it("follows translations that come, change and go", function()
    local ng, folder = clean({ ["a/names/x.txt"] = "Rat" })
    ng.language("de")
    for _, name in ipairs({ "Ratte", "Wanderratte" }) do
      write(folder .. "/a/languages/de/names/x.txt", name)
      local report = support.await(ng)
      assert.same({ { "a" }, { "x" } }, { report.loaded, report.ids })
      assert.equal(name, ng.generate("x"))
    end
    support.remove(folder .. "/a/languages")
    assert.same({ "x" }, support.await(ng).ids)
    assert.equal("Rat", ng.generate("x"))
    assert.same({}, ng.languages())
  end)

  it("keeps a broken mod's translations as they were, until it is mended", function()
    local ng, folder =
      clean({ ["a/names/x.txt"] = "Rat", ["a/languages/de/names/x.txt"] = "Ratte" })
    write(folder .. "/a/names/x.txt", "{Rat")
    write(folder .. "/a/languages/de/names/x.txt", "Wanderratte")
    assert.equal(1, #ng.reload().errors)
    assert.equal("Ratte", names(ng, "de"))
    write(folder .. "/a/names/x.txt", "Rat")
    support.await(ng)
    assert.equal("Wanderratte", names(ng, "de"))
  end)
end)

describe("a translator's slip", function()
  local slips = {
    { "a/languages/de/tavern.txt", "move it into a names/ folder" },
    { "a/languages/names/tavern.txt", "as in languages/de/names" },
    { "a/languages/Português/names/tavern.txt", "such as de or pt-BR" },
    { "a/languages/German/names/tavern.txt", "unlikely to ask for this folder" },
    { "a/pt-BR/names/tavern.txt", "move it to languages/pt-BR" },
    { "a/languages/de/names/fantasy/tavern.txt", "depends = stock.fantasy" },
    { "a/language/de/names/tavern.txt", 'did you mean "languages"' },
    { "a/languages/de/name/tavern.txt", 'did you mean "names"' },
    { "a/languages/de/names/tavren.txt", 'nothing uses it; did you mean "tavern"' },
    { "a/languages/de/names/kneipe.txt", "keeps the name of the original" },
    { "a/languages/de/extend/kneipe.txt", 'no generator "kneipe" to extend' },
    { "a/languages/de/names.lua", "this script is not run" },
    { "b/languages/de/tavern.txt", "such as languages/de/names/" },
    { "0/languages/de/names/tavern.txt", 'the mod "a" loads later' },
  }
  for _, slip in ipairs(slips) do
    it("gets a warning: " .. slip[1], function()
      local _, _, report = support.with_mods({ ["a/names/tavern.txt"] = "Inn", [slip[1]] = "Krug" })
      assert.same({}, report.errors)
      assert.equal(1, #report.warnings)
      mentions(report.warnings, slip[2])
    end)
  end

  local function warnings_for(file, original, translation)
    local _, _, report = support.with_mods({
      ["a/names/f/team_names.txt"] = "Rats",
      ["a/names/f/default.txt"] = "Nib",
      ["a/names/" .. file] = original,
      ["a/languages/de/names/" .. file] = translation,
    })
    return report.warnings
  end

  it("gets a warning: a line too few or too many", function()
    local function lines(count)
      return warnings_for("x.txt", ("Rat\n"):rep(20), ("Ratte\n"):rep(count))
    end
    mentions(lines(19), "this has 19 entries and the original has 20")
    mentions(lines(22), "this has 22 entries")
    assert.same({ {}, {} }, { lines(20), lines(12) })
  end)

  it("gets that warning for a short list, a rule and a section too", function()
    local own, german = "A\nB\nC\nD\nE\n", "a\nb\nc\nd\n"
    local warning = "this has 4 entries and the original has 5"
    mentions(warnings_for("x.txt", own, german), warning)
    mentions(
      warnings_for("x.grammar", "main = {y}!\ny = A|B|C|D|E", "main = {y}!\ny = a|b|c|d"),
      "x.grammar:2: " .. warning
    )
    local start = "prefix\nO\nsuffix\n"
    mentions(warnings_for("x.txt", start .. own:lower(), start .. german), "x.txt:4: " .. warning)
    assert.same({}, warnings_for("x.txt", "Rat\nCat", "Tier"))
  end)

  it("is told from a game's own languages folder", function()
    local ng = clean({
      ["a/names/x.txt"] = "Rat",
      ["a/languages/de/strings.txt"] = "hello = hallo",
      ["a/languages/en.json"] = "{}",
      ["b/init.lua"] = "",
      ["b/languages/de/strings.txt"] = "hello = hallo",
    })
    assert.same({ { "a" }, {} }, { ng.packs(), ng.languages() })
  end)

  it("that shows only in names is found by check", function()
    local folder = support.folder({
      ["names/x.txt"] = "{noun|gender=f}",
      ["names/noun.csv"] = "name,gender\nHen,f",
      ["languages/de/names/noun.csv"] = "name,gender\nHenne,w",
    })
    local result = support.run({ "check", folder, "--strict" })
    assert.equal(1, result.status)
    mentions(result.err, "names/x.txt", '(in the language "de")')
  end)
end)

describe("the program and the console", function()
  local files = { ["a/names/x.txt"] = "Rat", ["a/languages/de/names/x.txt"] = "Ratte" }

  it("take --language, and warn of one that nothing has", function()
    local folder = support.folder(files)
    local function run(tag)
      return support.run({ "--language", tag, "--mods", folder, "name", "x" })
    end
    assert.same({ out = "Ratte\n", err = "", status = 0 }, run("de_CH"))
    assert.same({ out = "Ratte\n", err = "", status = 0 }, run("German_Austria.1252"))
    assert.same({ out = "Rat\n", err = "", status = 0 }, run("C.UTF-8"))
    assert.equal("Rat\n", run("fr").out)
    mentions(run("fr").err, 'translation for "fr"; there are: de')
    assert.equal(2, run("de!").status)
  end)

  it("let only admins choose", function()
    local ng = clean(files)
    assert.is_falsy(ng.command("language de"))
    assert.same({ true, "none" }, { ng.command("language") })
    assert.same({ true, "de" }, { ng.command("language de", { admin = true }) })
    assert.equal("Ratte", ng.generate("x"))
    assert.same({ true, "none" }, { ng.command("language --none", { admin = true }) })
    assert.same({ "language de" }, ng.complete("language d"))
  end)
end)
