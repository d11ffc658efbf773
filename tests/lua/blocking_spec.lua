-- Whole words, allowed words, typed names and `audit`.
local namegen = require("namegen")
local support = require("support")

local all_names, fails, mentions, raises =
  support.all_names, support.fails, support.mentions, support.raises

local WORDS, ADMIN = { words = true }, { admin = true }

local ng
before_each(function()
  ng = support.bare()
end)

describe("blocked text", function()
  local SOFT_HYPHEN, ZERO_WIDTH, OVERRIDE = "\194\173", "\226\128\139", "\226\128\174"

  local function assert_blocked(text, term)
    assert.equal(term, ng.is_blocked(text))
    fails("no_match", ng.generate("{$t}", { with = { t = text } }))
  end

  it("is found through invisible characters, in a name or in a term", function()
    assert(ng.block({ "rat", "vo" .. SOFT_HYPHEN .. "le", "café" }, WORDS))
    assert_blocked("R" .. SOFT_HYPHEN .. "a" .. ZERO_WIDTH .. "t", "rat")
    assert_blocked("Vole", "vo" .. SOFT_HYPHEN .. "le")
    assert_blocked("Cafe" .. ZERO_WIDTH .. "\204\129", "café")
    assert.equal("rat", ng.is_blocked("R" .. ZERO_WIDTH:rep(5000) .. "at"))
  end)

  it("may start or end a word at an invisible character", function()
    assert(ng.block({ "rat", "old crow" }, WORDS) and ng.allow({ "ratcliffe", "rat king" }))
    for _, gap in ipairs({ SOFT_HYPHEN, ZERO_WIDTH, "\226\128\142" }) do
      for text, term in pairs({
        ["Old_Rat"] = "rat",
        ["Rat_s"] = "rat",
        ["P_r_a_t_t"] = "rat",
        ["B_old_ _cr_ow_n"] = "old crow",
        ["Rat Kin_g_dom"] = "rat",
      }) do
        assert_blocked((text:gsub("_", gap)), term)
      end
      for _, text in ipairs({ "Pr_att", "P_ratt", "Prat_t", "Rat_cliffe", "Old_crow", "_" }) do
        assert.is_false(ng.is_blocked((text:gsub("_", gap))))
      end
    end
    assert.equal("rat", ng.is_blocked(("ra" .. ZERO_WIDTH):rep(5000) .. "t"))
    assert.equal("rat", ng.is_blocked("r" .. ZERO_WIDTH .. "at\254s"))
    assert.is_false(ng.is_blocked("r" .. ZERO_WIDTH .. "a\254t"))
  end)

  it("takes every space for the plain one, unless it is blocked itself", function()
    local NO_BREAK, WIDE = "\194\160", "\227\128\128"
    assert(ng.block({ "bad word", WIDE }) and ng.block({ "old" .. NO_BREAK .. "rat" }, WORDS))
    assert_blocked("Bad" .. NO_BREAK .. "Word", "bad word")
    assert_blocked("Old Rat", "old" .. NO_BREAK .. "rat")
    assert_blocked("A" .. WIDE .. "B", WIDE)
    assert.is_false(ng.is_blocked("A B" .. NO_BREAK .. "C"))
  end)

  it("spares an allowed word that has an invisible character", function()
    assert(ng.block({ "ass" }) and ng.allow({ "Cassan" .. ZERO_WIDTH .. "dra" }))
    assert.is_false(ng.is_blocked("Cass" .. SOFT_HYPHEN .. "andra"))
  end)

  it("may be an invisible character itself", function()
    assert(ng.block({ OVERRIDE }))
    assert_blocked("A" .. OVERRIDE .. "da", OVERRIDE)
    assert.is_false(ng.is_blocked("A" .. SOFT_HYPHEN .. "da"))
  end)

  it("takes the four Turkish i's for one", function()
    assert(ng.block({ "ışık" }) and ng.block({ "ALİ" }, WORDS))
    for _, i in ipairs({ "i", "ı", "İ", "I" }) do
      assert_blocked("Al" .. i, "ali")
      assert_blocked(i .. "Ş" .. i .. "K", "ışık")
    end
  end)
end)

describe("whole words", function()
  it("follow the calls and their packs, even on a stream that has run dry", function()
    assert(ng.define("x", { "Old Rat", "Pratt", "Cassandra", "Cassandra Bass" }))
    local strict, lenient = assert(ng.pack("strict")), assert(ng.pack("lenient"))
    assert(strict.block({ "RAT" }, WORDS) and ng.block({ "ass" }))
    local stream = ng.stream({ unique = true })
    assert.equal("Pratt", stream:generate("x"))
    fails("exhausted", stream:generate("x"))
    assert.is_true(lenient.allow({ "cassandra" }))
    assert.equal("Cassandra", stream:generate("x"))
    assert(ng.unload("strict"))
    assert.equal("Old Rat", stream:generate("x"))
    assert(ng.unload("lenient"))
    assert.same({ "Old Rat", "Pratt" }, all_names(ng, "x"))
  end)

  it("hold in teams, settings, parts and overflow", function()
    assert(ng.add_faction("f", {
      team_names = { "Rat Pack", "Pirates" },
      names = { default = { "Rat", "Pratt", "Rat King" } },
    }))
    assert(ng.load_string("main=Ship\npet=Rat\nmate=Pratt", "x.grammar"))
    assert(ng.block({ "rat", "ii" }, WORDS) and ng.allow({ "rat king" }))
    for _ = 1, 20 do
      local team = assert(ng.team("f", { size = 2 }))
      local members = { team.members[1].name, team.members[2].name }
      table.sort(members)
      assert.same({ "Pirates", { "Pratt", "Rat King" } }, { team.name, members })
      fails("no_match", ng.generate("{$a} Queen", { with = { a = "Rat" } }))
      assert.equal("Rat King", ng.generate("{$a} King", { with = { a = "Rat" } }))
    end
    local _, parts = ng.generate("x", { parts = { "pet", "mate" } })
    assert.same({ nil, "Pratt" }, { parts.pet, parts.mate })
    local stream, options = ng.stream({ unique = true }), { overflow = "{$name} {$number | roman}" }
    assert.same({ "Ship", "Ship III" }, stream:generate_many("x", 2, options))
    assert(ng.allow({ "ship ii" }))
    assert.equal("Ship II", stream:generate("x", options))
  end)

  it("hold in the search of a generator too large to list", function()
    assert(ng.block({ "1234567" }, WORDS))
    local pattern, options = "{1-9999999}", { starts_with = "1234567" }
    fails("no_match", ng.generate(pattern, options))
    assert(ng.block({ "234567" }) and ng.allow({ "1234567" }))
    assert.equal("1234567", ng.generate(pattern, options))
  end)

  it("come from a public list as it is, by lines or whole", function()
    local list = "\239\187\191rat\r\n\r\n# Pests\r\nold crow  \r\n🐀\r\nr&r\r\n"
    local whole = support.bare()
    assert(ng.block(support.lines(list), WORDS) and whole.block({ list }, WORDS))
    assert.equal(whole.fingerprint(), ng.fingerprint())
    for text, word in pairs({
      Rat = "rat",
      ["The Old Crow!"] = "old crow",
      ["a🐀b"] = "🐀",
      ["R&R"] = "r&r",
      ["Bold Crow"] = false,
      ["# Pests"] = false,
    }) do
      assert.equal(word, ng.is_blocked(text))
    end
    assert(ng.block({ "vole\r" }))
    assert.equal("vole", ng.is_blocked("Frivole"))
  end)

  it("count in the fingerprint by kind, and not by order", function()
    local seen = { [ng.fingerprint()] = true }
    assert(ng.block({}, WORDS) and ng.allow({ "" }))
    assert.is_true(seen[ng.fingerprint()])
    local plain, whole, allowing = support.bare(), support.bare(), support.bare()
    assert(plain.block({ "a", "ß" }) and whole.block({ "a", "ß" }, WORDS))
    assert(allowing.allow({ "a", "ß" }))
    for _, other in ipairs({ plain, whole, allowing }) do
      assert.is_nil(seen[other.fingerprint()])
      seen[other.fingerprint()] = true
    end
    assert(ng.block({ "SS" }, WORDS) and ng.block({ "A", "a" }, WORDS))
    assert.equal(whole.fingerprint(), ng.fingerprint())
  end)

  it("count against their pack's memory", function()
    local small, words = namegen.new({ builtin = false, max_pack_bytes = 100000 }), {}
    for i = 1, 1000 do
      words[i] = "word" .. i
    end
    fails("limit", small.block(words, WORDS))
    fails("limit", small.allow(words))
    assert.is_false(small.is_blocked("word1"))
  end)

  it("raise for a wrong argument", function()
    mentions(raises(ng.block, { "a" }, { word = true }), "#2", "words")
    mentions(raises(ng.block, { "a" }, { words = 1 }), "boolean expected")
    mentions(raises(ng.block, { "a" }, true), "table expected")
    mentions(raises(ng.block), "list of strings expected")
    mentions(raises(ng.allow, "a"), "list of strings expected")
    mentions(raises(ng.is_blocked, 1), "string expected")
  end)
end)

describe("a list as it was saved", function()
  it("blocks its first word after a byte order mark, with the fingerprint of 1.0", function()
    assert(ng.block({ "\239\187\191Groß" }))
    assert.equal("83a110c3e57a8883", ng.fingerprint())
    assert(ng.define("x", { "Grossmann", "Klein" }) and ng.block({ "\239\187\191" }))
    assert.same({ "Klein" }, all_names(ng, "x"))
    assert.same({ "groß", false }, { ng.is_blocked("GROSS"), ng.is_blocked("Klein") })
  end)

  it("is refused if it is JSON, whose quotes would block nothing", function()
    for _, json in ipairs({ '[\n  "rat",\n  "crow"\n]\n', '["rat"]' }) do
      mentions(fails("syntax", ng.block({ json }, WORDS)), "looks like JSON")
      mentions(fails("syntax", ng.allow({ json })), "looks like JSON")
    end
    assert(ng.block({ "[admin]" }, WORDS))
  end)
end)

describe("a script", function()
  local ASKS = [[
    local namegen = require("namegen")
    namegen.define("verdict", { namegen.is_blocked("Pratt") or "clean" })
  ]]

  it("runs again when a word that it asked about changes its kind", function()
    local blocks = 'require("namegen").block({ "rat" }, { words = %s })'
    local game, folder =
      support.with_mods({ ["a/names.lua"] = blocks:format("true"), ["b/names.lua"] = ASKS })
    assert.equal("clean", game.generate("verdict"))
    support.write(folder .. "/a/names.lua", blocks:format("false"))
    assert.same({ "a", "b" }, support.await(game).loaded)
    assert(game.allow({ "rat" })) -- Later than the script, so only the verdict itself is spared.
    assert.equal("rat", game.generate("verdict"))
  end)

  it("runs again when the pack that allowed a word goes", function()
    assert(ng.block({ "ratt" }) and ng.pack("kind").allow({ "pratt" }))
    assert(ng.load_mods(support.folder({ ["b/names.lua"] = ASKS })))
    assert.equal("clean", ng.generate("verdict"))
    assert(ng.unload("kind") and ng.allow({ "ratt" }))
    support.await(ng)
    assert.equal("ratt", ng.generate("verdict"))
  end)

  it("pays for the text that it tests", function()
    local _, _, report = support.with_mods({
      ["a/names.lua"] = [[
        local text = ("a"):rep(1000000)
        for _ = 1, 20 do require("namegen").is_blocked(text) end
      ]],
    })
    mentions(report.errors, "its limit of 50 million instructions")
  end)
end)

describe("audit", function()
  it("is for admins, and has a limit in a game", function()
    assert(ng.define("x", { "A" }))
    assert.same({ false, '"audit" is for admins only' }, { ng.command("audit x 1") })
    mentions(select(2, ng.command("audit x 1000001", ADMIN)), "the limit here is 1000000 names")
    mentions(select(2, ng.command("audit x 0", ADMIN)), "usage: audit")
  end)

  it("moves no sequence, and says the same each time", function()
    local twin = support.bare()
    local ok, text = ng.command("audit {1-999} 500", ADMIN)
    assert.same({ true, text }, { ok, (select(2, ng.command("audit {1-999} 500", ADMIN))) })
    assert.same(twin.generate_many("{1-999}", 5), ng.generate_many("{1-999}", 5))
  end)

  it("reads through the game's file system, and escapes what it shows", function()
    local files = { ["a\27.txt"] = "rat\nna\nzo\235" }
    local game = namegen.new({
      builtin = false,
      fs = {
        list = function() end,
        read = function(path)
          return files[path]
        end,
        stat = function(path)
          return files[path] and { type = "file", size = #files[path], modtime = 1 }
        end,
      },
    })
    assert(game.load_string("Ann Arat", "x.txt"))
    local ok, text = game.command("audit x 1000 --words a\27.txt", ADMIN)
    assert.is_true(ok)
    mentions(
      text,
      "a\\x1b.txt:3: this isn't UTF-8",
      "of 3 listed, 0 as a whole word, 1 inside a word, 1 across words",
      '"rat" inside a word in 1,000 names, such as Ann Arat\n  "Ann Arat"  x.txt:1',
      '"na" across words in 1,000 names'
    )
  end)
end)
