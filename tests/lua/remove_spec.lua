-- remove/ and `remove`, for each kind of generator.
local support = require("support")

local all_names, fails, mentions = support.all_names, support.fails, support.mentions

local function instance_with(file, text)
  local ng = support.bare()
  assert(ng.define("generic", { "Gus" }))
  assert(ng.define("town", { "Ely", "Rye" }))
  assert(ng.load_string(text, file))
  return ng
end

local function set(start, rules)
  local form = 'name "x" { syllablesStart = "%s" syllablesEnd = "ho" illegal = "bo" rules = "%s" }'
  return form:format(start, rules)
end

-- Each has a file, the entries to remove, the file as it would be without them, and then the
-- entries whose removal leaves no name.
local CASES = {
  list = { "x.txt", "Ann\nStraße\nann\nAnna", { "ANN", "STRASSE" }, "Anna", { "anna" } },
  patterns = {
    "x.txt",
    "Al of {town}\n{town | upper}\n{(}a{)}\n{town}!\nBo",
    { "al of { Town }", "{town|upper}", "{(}a{)}" },
    "{town}!\nBo",
    { "{town}!", "Bo" },
  },
  table = {
    "x.csv",
    "name,weight,sex\nAl,5,m\nBea,2,f\nCy,1,\nDi,9,f\nEd,0,m",
    { "bea" },
    "name,weight,sex\nAl,5,m\nCy,1,\nDi,9,f\nEd,0,m",
    { "Al", "Cy", "Di" },
  },
  words = {
    "x.txt",
    "word\nprefix\nGr\nUg\nsyllable\na\no\nsuffix\nak\nug",
    { "ug", "a" },
    "word\nprefix\nGr\nsyllable\no\nsuffix\nak",
    { "gr" },
  },
  grammar = {
    "x.grammar",
    "main={a}{b}|{b}|{$a}{$a}\na=Ka|Lo |Mi\nb=n|lo",
    { "{b}", "LO" },
    "main={a}{b}|{$a}{$a}\na=Ka|Mi\nb=n",
    { "Ka", "Mi" },
  },
  hat = { "x.cfg", "town\ngeneric", { "Generic" }, "town", { "town" }, id = "hat.x" },
  set = {
    "x.cfg",
    set("Al, Bo, De_la, Ki", "$s$e, $s"),
    { "de_la", "$s", "bo" },
    set("Al, Ki", "$s$e"),
    { "ho" },
  },
  ["set's rules"] = { "x.cfg", set("Al", "$s$e, $s"), { "$s" }, set("Al", "$s$e"), { "$s$e" } },
  markov = {
    "x.markov",
    "Marina, Karinel, Zed, Sarino",
    { "zed" },
    "Marina, Karinel, Sarino",
    { "Marina", "Karinel", "Sarino" },
  },
}

describe("remove", function()
  for kind, case in pairs(CASES) do
    local id = case.id or "x"

    it("leaves what a file without those entries gives: " .. kind, function()
      local ng, expected = instance_with(case[1], case[2]), instance_with(case[1], case[4])
      assert.not_equal(expected.fingerprint(), ng.fingerprint())
      assert.is_true(ng.remove(id, case[3]))
      assert.equal(expected.fingerprint(), ng.fingerprint())
      assert.equal(expected.info(id).count, ng.info(id).count)
      ng.seed(1)
      expected.seed(1)
      for _, options in ipairs({ {}, { with = { sex = "f" } } }) do
        assert.same(
          assert(expected.generate_many(id, 50, options)),
          ng.generate_many(id, 50, options)
        )
      end
    end)

    it("answers no_match once nothing is left: " .. kind, function()
      local ng = instance_with(case[1], case[4])
      local name, before = assert(ng.generate(id)), ng.fingerprint()
      assert(ng.pack("mine").remove(id, case[5]))
      mentions(select(2, ng.generate(id)), "has been removed")
      fails("no_match", ng.generate(id))
      fails("no_match", ng.generate(id, { starts_with = "A", parts = true }))
      fails("no_match", ng.generate("{" .. id .. " | upper} {1-999999}", { min_length = 3 }))
      fails("no_match", ng.generate("{" .. id .. "} {1-999999}", { min_length = 3 }))
      fails("no_match", ng.generate_many(id, 2, { unique = true }))
      fails("no_match", ng.explain(id, name))
      assert.equal(0, ng.info(id).count)
      assert(ng.unload("mine"))
      assert.equal(before, ng.fingerprint())
      assert(ng.explain(id, name))
    end)
  end

  it("leaves the alternatives that don't need an emptied rule", function()
    local ng = instance_with("x.grammar", "main={a}{deep}|{$a}|Cy\na=Al\ndeep=o|o{deep}")
    assert(ng.remove("x", { "Al" }))
    for _ = 1, 20 do
      assert.equal("Cy", ng.generate("x"))
    end
    assert.equal(1, ng.info("x").count)
  end)

  it("tells an emptied section from one that was never there", function()
    local ng = instance_with("x.txt", "word\nprefix\nGr\nsuffix\nak")
    assert(ng.remove("x", { "Gr" }))
    assert.not_equal(instance_with("x.txt", "word\nsuffix\nak").fingerprint(), ng.fingerprint())
  end)

  it("refuses to take a loop's only way out, or from an unknown id", function()
    local ng = instance_with("x.grammar", "main=a|a{main}")
    fails("reference", ng.remove("x", { "a" }))
    assert(ng.generate("x"))
    mentions(select(2, ng.remove("twon", { "Ely" })), '"town"')
  end)
end)

describe("remove/", function()
  local MODS = {
    ["a/names/sea/ship.txt"] = "Kipper\nSkipper\nTern\n",
    ["b/extend/sea/ship.txt"] = "Gull\nAuk\n",
    ["c/remove/sea/ship.txt"] = "# Too fishy\nkipper\nGull\nTern\n",
    ["d/extend/sea/ship.txt"] = "Tern\n",
    ["e/names.lua"] = "require('namegen').remove('sea.ship', { 'Kipper' })",
  }

  it("reaches the winner and earlier extensions, and keeps the others' lines", function()
    local ng, _, report = support.with_mods(MODS)
    assert.same({}, report.warnings)
    assert.same({ "Auk", "Skipper", "Tern" }, all_names(ng, "sea.ship"))
    local part = ng.explain("sea.ship", "Auk")[1]
    assert.same({ "b", 2 }, { part.pack, part.line })
    assert.equal("d", ng.explain("sea.ship", "Tern")[1].pack)
    assert(ng.define("sea.ship", { "Gull", "Skua" }))
    assert.same({ "Auk", "Skua", "Tern" }, all_names(ng, "sea.ship"))
  end)

  it("follows edits, and goes with its pack", function()
    local ng, dir = support.with_mods(MODS)
    support.write(dir .. "/c/remove/sea/ship.txt", "Skipper\n")
    assert(ng.reload())
    assert.same({ "Auk", "Gull", "Tern" }, all_names(ng, "sea.ship"))
    assert(ng.unload("c") and ng.unload("e"))
    assert.same({ "Auk", "Gull", "Kipper", "Skipper", "Tern" }, all_names(ng, "sea.ship"))
  end)

  it("runs a later script again when an extension becomes a removal", function()
    local ng, dir = support.with_mods({
      ["a/names/x.txt"] = "Al\nBo\n",
      ["b/names.lua"] = "require('namegen').extend('x', { 'Al' })",
      ["c/names.lua"] = "local n = require('namegen') n.define('y', { 'n' .. n.info('x').count })",
    })
    local before = ng.generate("y")
    support.write(dir .. "/b/names.lua", "require('namegen').remove('x', { 'Al' })")
    assert(ng.reload("b"))
    ng.poll()
    assert.same({ "n3", "n1" }, { before:sub(1, 2), ng.generate("y"):sub(1, 2) })
  end)

  it("warns of what it can't do", function()
    local _, _, report = support.with_mods({
      ["a/names/ship.txt"] = "Skipper\n",
      ["b/remove/ship.txt"] = "\nSkiper\n" .. ("Nobody\n"):rep(30),
      ["b/remove/shop.txt"] = "Skipper\n",
      ["b/remove/ship.csv"] = "Skipper\n",
    })
    mentions(report.warnings, "ship.txt:2: ", '"Skipper"', "21 more", "to remove from", "as a .txt")
  end)

  it("takes a no-break space for a space", function()
    local ng = support.with_mods({
      ["a/names/x.txt"] = "Al\nOld Bo\nOld\194\160Cy",
      ["b/remove/x.txt"] = "Old\194\160Bo\nOld Cy",
    })
    assert.same({ "Al" }, all_names(ng, "x"))
  end)

  local INN = '{"origin": "The #animal#", "animal": ["fox", "owl", "yak"]}'

  it("reaches a Tracery key by that key's id, or by its file's", function()
    local ng, _, report = support.with_mods({
      ["a/names/inn.json"] = INN,
      ["b/remove/inn.animal.txt"] = "fox\n",
      ["b/remove/inn.txt"] = "owl\n",
    })
    assert.same({}, report.warnings)
    assert.same({ "The yak" }, all_names(ng, "inn"))
    assert.same({ "yak" }, all_names(ng, "inn.animal"))
    ng.unload("b")
    assert.same({ "The fox", "The owl", "The yak" }, all_names(ng, "inn"))
    local before = ng.fingerprint()
    assert(ng.remove("inn", { "YAK" }))
    assert.same({ "The fox", "The owl" }, all_names(ng, "inn"))
    assert.not_equal(before, ng.fingerprint())
  end)

  it("reaches the Tracery keys of earlier extensions, but no later rule", function()
    local ng, _, report = support.with_mods({
      ["a/names/inn.json"] = INN,
      ["b/extend/inn.json"] = '{"animal": "#bird#", "bird": ["crow", "jay"]}',
      ["c/remove/inn.txt"] = "crow\nfox\nowl\n",
      ["d/extend/inn.json"] = '{"animal": "owl"}',
    })
    assert.same({}, report.warnings)
    assert.same({ "The jay", "The owl", "The yak" }, all_names(ng, "inn"))
  end)

  it("says what can't be taken out of a Tracery grammar", function()
    local _, _, report = support.with_mods({
      ["a/names/inn.json"] = INN,
      ["a/names/pets.json"] = '{"dog": ["Rex"], "cat": ["Tom"]}',
      ["a/names/echo.json"] = '{"origin": ["Hi", "#more#"], "more": ["ho", "ho #more#"]}',
      ["b/remove/inn.txt"] = "The #animal#\nyack\n",
      ["b/remove/pets.txt"] = "Rex\n",
      ["c/remove/echo.txt"] = "ho\n",
    })
    mentions(report.warnings, "plain text", 'mean "yak"', "no origin", '"pets.cat"')
    mentions(report.errors, "echo.txt", '"echo.more" can never finish')
  end)

  it("finds the last way out of a loop, whichever pack gave it", function()
    local _, _, report = support.with_mods({
      ["a/names/echo.grammar"] = "main = ho | ho {main}",
      ["b/extend/echo.grammar"] = "main = ha | hi",
      ["c/remove/echo.txt"] = "ho\nha\n",
      ["d/remove/echo.txt"] = "hi\n",
    })
    assert.same({ "a", "b", "c" }, report.loaded)
    mentions(report.errors, "d/remove/echo.txt", "can never finish")
  end)

  it("takes no row of weight 0 for a way out", function()
    local _, _, report = support.with_mods({
      ["a/names/echo.csv"] = "name,weight\nha,0\nho,1\nho {echo},1\n",
      ["b/remove/echo.txt"] = "ho\n",
    })
    mentions(report.errors, "b/remove/echo.txt", "can never finish")
  end)

  it("leaves a plain folder plain", function()
    local ng = support.bare()
    local report = assert(ng.load(support.folder({ ["x.txt"] = "Al", ["remove/x.txt"] = "Al" })))
    mentions(report.warnings, "only a mod can remove")
    assert.equal("Al", ng.generate("x"))
  end)
end)
