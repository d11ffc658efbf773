-- A name among others: avoided parts, distances, and unique keys with settings.
local namegen = require("namegen")
local support = require("support")

local all_names, fails, mentions, raises =
  support.all_names, support.fails, support.mentions, support.raises

local function numbered(stem, count)
  local list = {}
  for i = 1, count do
    list[i] = stem .. i
  end
  return list
end

local function with_files(files)
  local ng = support.bare()
  for i = 1, #files, 2 do
    assert(ng.load_string(files[i + 1], files[i]))
  end
  return ng
end

local function family()
  return with_files({
    "given.csv",
    "name,weight,origin\nAna,9000,south\nLuis,1,south\nÅsa,3,north",
    "kin.grammar",
    "main = {$given | upper} {surname}-{surname}\nsurname = Ruiz|Sol",
  })
end

local function in_german()
  local ng = support.with_mods({
    ["m/names/beast.txt"] = "Boar\nHare\nHart",
    ["m/names/inn.grammar"] = "main = The {$beast}",
    ["m/names/pub.grammar"] = "main = {$sign} {beast}\nsign = Red|Blue",
    ["m/languages/de/names/beast.txt"] = "Eber\nHase\nEbel",
    ["m/languages/de/names/inn.grammar"] = "main = Zum {$beast}",
    ["m/languages/de/names/pub.grammar"] = "main = {beast}\nsign = Rot|Blau",
  })
  assert(ng.language("de"))
  return ng
end

-- Lowrance and Wagner's, in which a letter may be edited twice.
local function edits_between(a, b)
  local d, last_row = { [0] = {} }, {}
  for j = 0, #b do
    d[0][j] = j
  end
  for i = 1, #a do
    local last_column
    d[i] = { [0] = i }
    for j = 1, #b do
      local k, l, same = last_row[b:byte(j)], last_column, a:byte(i) == b:byte(j)
      if same then last_column = j end
      d[i][j] = math.min(d[i - 1][j - 1] + (same and 0 or 1), d[i][j - 1] + 1, d[i - 1][j] + 1)
      if k and l then d[i][j] = math.min(d[i][j], d[k - 1][l - 1] + i - k + j - l - 1) end
    end
    last_row[a:byte(i)] = i
  end
  return d[#a][#b]
end

local function is_near(names, name, distance)
  for other in pairs(names) do
    if math.abs(#other - #name) < distance and edits_between(other, name) < distance then
      return true
    end
  end
  return false
end

local function random_word(letters, shortest, longest)
  local word = ""
  for _ = 1, math.random(shortest, longest) do
    word = word .. string.char(96 + math.random(letters))
  end
  return word
end

describe("avoid", function()
  it("refuses every use of a key, before its steps and in any letter case", function()
    local avoid = { Given = { "ana", " åSA " }, surname = "RUIZ", unused = "Luis" }
    assert.same({ "LUIS Sol-Sol" }, all_names(family(), "kin", { avoid = avoid }))
  end)

  it("takes the id, main and a part's cell as keys", function()
    local ng = family()
    assert.same({ "Åsa" }, all_names(ng, "given", { avoid = { ["given.origin"] = "South" } }))
    assert.equal(4, #all_names(ng, "kin", { avoid = { ["given.origin"] = "south" } }))
    local avoid = { KIN = "ana sol-sol", main = { "Luis Sol-Sol" } }
    assert.equal(10, #all_names(ng, "kin", { avoid = avoid }))
    assert.equal(3, #all_names(ng, "given", { avoid = { given = {} } }))
  end)

  it("takes a Tracery file's keys as parts names them", function()
    local ng = with_files({ "t.json", '{"origin": ["#Pet# x"], "Pet": ["cat", "dog"]}' })
    for key, text in pairs(select(2, ng.generate("t", { key = 1, parts = true }))) do
      assert.equal(1, #all_names(ng, "t", { avoid = { [key] = text } }), key)
    end
  end)

  it("leaves the others their odds, however rare they are", function()
    local names = assert(family().generate_many("given", 4000, { avoid = { given = "Ana" } }))
    support.fits_odds(names, { Luis = 1, ["Åsa"] = 3 })
  end)

  it("gives a text that can also come without the part, with that way's parts", function()
    local ng = support.bare()
    assert(ng.define("a", { "Kim" }) and ng.define("b", { "Kim" }))
    assert(ng.load_string("name,weight\n{a},99999\n{b},1", "c.csv"))
    for _, unique in ipairs({ false, true }) do
      local options = { key = 1, unique = unique, avoid = { a = "Kim" }, parts = true }
      assert.same({ b = "Kim", c = "Kim" }, (select(2, ng.generate("c", options))))
    end
  end)

  it("changes no name that passes, at any stage of a search", function()
    local ng = namegen.new()
    assert(ng.use("culture"))
    for id, options in pairs({
      orc = { stable = true },
      human = { starts_with = "Ada" },
      ["{human.surname} {elf}"] = { starts_with = "Ash", max_length = 21 },
      ["culture.russian"] = { starts_with = "Ivan Ivanovich R" },
    }) do
      for key = 1, 3 do
        options.key, options.avoid, options.parts = key, nil, true
        local name, parts = assert(ng.generate(id, options))
        options.avoid = { main = "Nobody" }
        assert.equal(name, (ng.generate(id, options)))
        options.avoid = parts[id] and { [id] = name } or { elf = parts.elf }
        assert.not_equal(name, (assert(ng.generate(id, options))))
      end
    end
  end)

  it("tells no_match from exhausted", function()
    local ng = family()
    local stream = ng.stream({ unique = true })
    stream:reserve("Ana")
    fails("exhausted", stream:generate("given", { avoid = { given = { "Luis", "Åsa" } } }))
    local all = { avoid = { given = { "Ana", "Luis", "Åsa" } } }
    fails("no_match", stream:generate("given", all))
    assert(stream:generate_many("given", 2))
    fails("no_match", stream:generate("given", all))
  end)

  it("says so if it gives up on a large generator", function()
    local ng = support.bare()
    assert(ng.load_string("name,weight\nA,999999999\nB,1", "x.csv"))
    local message = fails("no_match", ng.generate("{x}{1-999999}", { avoid = { x = "A" } }))
    mentions(message, "limited length")
  end)

  it("is sure when a large generator can't do without the part", function()
    local ng = family()
    assert(ng.load_string("main = {$kin} {1-999999}", "large.grammar"))
    for _, options in ipairs({
      { avoid = { surname = { "Ruiz", "Sol" } } },
      { avoid = { given = "Bo" }, with = { given = "Bo" } },
    }) do
      assert.not_matches("limited", fails("no_match", ng.generate("large", options)))
    end
  end)

  it(
    "is sure when the settings leave only what is avoided, unless a step overrules them",
    function()
      local ng = with_files({
        "x.csv",
        "name,gender,weight\nAl,male,99999\nBea,female,1",
        "own.grammar",
        "main = {x} {1-999999}",
        "other.grammar",
        "main = {x | gender = $sex}\nsex = male | male | male | female",
      })
      local options = { with = { gender = "male" }, avoid = { x = "Al" } }
      assert.not_matches("limited", fails("no_match", ng.generate("own", options)))
      assert.equal("Bea", ng.generate("other", options))
      mentions(fails("syntax", ng.generate("x", { avoid = { ["x[]"] = "Al,Bea" } })), "without []")
    end
  )

  it("finds the rare name that does without a setting or a part", function()
    local ng = with_files({
      "x.csv",
      "name,weight\nA,99999\nB,1",
      "rare.csv",
      "name,weight\n{x},99999\nplain,1",
      "hidden.grammar",
      "main = {rare | x = C}",
      "either.csv",
      "name,weight\n{x},99999\n{x | x = C},1",
    })
    assert.equal("plain", ng.generate("rare", { avoid = { x = { "A", "B" } } }))
    assert.equal("plain", ng.generate("hidden", { avoid = { x = "C" } }))
    assert.equal("C", ng.generate("either", { avoid = { x = "D" }, with = { x = "D" } }))
  end)

  it("goes by own text and by the language's", function()
    local ng = in_german()
    assert.same({ "Zum Ebel" }, all_names(ng, "inn", { avoid = { beast = { "Boar", "hase" } } }))
    assert.same(
      { "Zum Hase" },
      all_names(ng, "inn", { avoid = { inn = { "The Boar", "Zum Ebel" } } })
    )
    for _, sign in ipairs({ "red", "rot" }) do -- The translation doesn't show it.
      local _, parts = ng.generate_many("pub", 20, { avoid = { sign = sign }, parts = true })
      for _, each in ipairs(parts) do
        assert.equal("Blau", each.sign)
      end
    end
  end)

  it("holds for records, team members and overflow", function()
    local ng = family()
    local avoid = { given = { "Ana", "Åsa" } }
    local record, name = assert(ng.record("given", { avoid = avoid }))
    assert.same({ "Luis", "Luis" }, { name, ng.recall(record) })
    mentions(raises(ng.record, record, { avoid = avoid }), "no option but")
    mentions(fails("syntax", ng.generate("given", { avoid = { given = record } })), "is a record")

    assert(ng.add_faction("crew", { team_names = { "Ana" }, names = { default = "given" } }))
    for _, keyed in ipairs({ avoid, { crew = avoid.given } }) do
      local team = assert(ng.team("crew", { size = 2, avoid = keyed }))
      assert.same(
        { "Ana", "Luis", "Luis" },
        { team.name, team.members[1].name, team.members[2].name }
      )
    end

    local stream, overflow = ng.stream({ unique = true }), "{$name} {$number}"
    avoid = { given = { "Ana", "Åsa", "Luis 2" }, number = "3" }
    local names = stream:generate_many("given", 3, { avoid = avoid, overflow = overflow })
    assert.same({ "Luis", "Luis 4", "Luis 5" }, names)
    avoid = { given = { "Ana", "Åsa" } }
    assert.equal("Luis 2", stream:generate("given", { avoid = avoid, overflow = overflow }))
  end)

  it("takes long lists, up to a limit", function()
    local ng, many = support.bare(), numbered("n", 100000)
    assert(ng.define("x", { "n7", "n100000", "last" }))
    assert.equal("last", ng.generate("x", { avoid = { x = many } }))
    fails("limit", ng.generate("x", { avoid = { x = many, y = "one more" } }))
    local keys = {}
    for i = 1, 257 do
      keys[many[i]] = "a"
    end
    fails("limit", ng.generate("x", { avoid = keys }))
  end)

  it("raises for anything but strings by key", function()
    mentions(raises(namegen.generate, "elf", { avoid = "Ana" }), "table expected")
    mentions(raises(namegen.generate, "elf", { avoid = { "Ana" } }), '{given = {"Ana"}}')
    for _, texts in ipairs({ 1, { true }, { Ana = true }, { [2] = "Ana" } }) do
      mentions(raises(namegen.team, { avoid = { given = texts } }), "given", "list of strings")
    end
  end)
end)

describe("a distance", function()
  it("counts edits as the textbook does, while names come and go", function()
    math.randomseed(1)
    for round = 1, 600, support.stride do
      local distance, letters, longest = round % 3 + 1, round % 4 + 2, round % 7 + 3
      local stream, names = namegen.stream({ unique = true, distance = distance }), {}
      for _ = 1, 40 do
        local name = random_word(letters, 1, longest)
        assert.equal(is_near(names, name, distance), stream:is_taken(name))
        if math.random(2) == 1 then
          stream:reserve(name)
          names[name] = true
        elseif next(names) then
          stream:release((next(names)))
          names[next(names)] = nil
        end
      end
    end
  end)

  it("finds every name within two edits of a long one", function()
    math.randomseed(2)
    for _ = 1, 4000, support.stride do
      local stream, name = namegen.stream({ unique = true, distance = 3 }), random_word(4, 6, 12)
      stream:reserve(name)
      local other = name
      for _ = 1, math.random(3) do
        local at, letter = math.random(#other), random_word(4, 0, 1)
        local swapped = other:sub(at + 1, at + 1) .. other:sub(at, at) .. other:sub(at + 2)
        local ends = { letter .. other:sub(at), letter .. other:sub(at + 1), swapped }
        other = other:sub(1, at - 1) .. ends[math.random(3)]
      end
      assert.equal(edits_between(name, other) < 3, stream:is_taken(other), name .. " " .. other)
    end
  end)

  it("ignores case, accents, spaces and punctuation, but no letter", function()
    local stream = namegen.stream({ unique = true, distance = 1 })
    for taken, same in pairs({
      ["Łódź"] = "LODZ",
      ["D’Arcy-Ørn"] = "dar cy\194\160orn!",
      ["Ёлка"] = "елка",
      ["Straße"] = "strasse",
      ["\255a"] = "\255 A",
    }) do
      assert.is_false(stream:is_taken(same))
      stream:reserve(taken)
      assert.is_true(stream:is_taken(same), same)
    end
    for taken, other in pairs({
      ["कमल"] = "कमला",
      R2 = "R3",
      ["민수"] = "민주",
      ["\254"] = "\253",
    }) do
      stream:reserve(taken)
      assert.is_false(stream:is_taken(other), other)
    end
  end)

  it("drains a small generator exactly, as a restored stream does", function()
    math.randomseed(3)
    for round = 1, 30, support.stride do
      local ng, rows, words, distance = support.bare(), { "name,weight" }, {}, round % 3 + 1
      for i = 1, 150 do
        words[i] = random_word(3, 3, 7)
        rows[i + 1] = words[i] .. "," .. (i % 10 == 0 and 100000 or 1)
      end
      assert(ng.load_string(table.concat(rows, "\n"), "x.csv"))
      local stream, names = ng.stream({ seed = round, unique = true, distance = distance }), {}
      repeat
        local twin = assert(ng.restore(stream:save()))
        local name, _, code = stream:generate("x")
        assert.equal(name, (twin:generate("x")))
        assert(code == "exhausted" or not is_near(names, name, distance))
        if name then names[name] = true end
        if name and math.random(4) == 1 then
          fails("exhausted", stream:generate_many("x", 200))
          stream:release((next(names)))
          names[next(names)] = nil
        end
      until not name
      for _, word in ipairs(words) do
        assert(is_near(names, word, distance), word)
      end
    end
  end)

  it("leaves the names that are far enough their odds, and their seeds", function()
    local ng = with_files({ "x.csv", "name,weight\nTormel,9000\nAsh,1\nOakley,3" })
    local names = {}
    for seed = 1, 2000 do
      local stream = ng.stream({ seed = seed, unique = true, distance = 2 })
      stream:reserve("Tormal")
      names[seed] = stream:generate("x")
      stream = ng.stream({ seed = seed, unique = true, distance = 2 })
      stream:reserve("Ask")
      local plain = ng.stream({ seed = seed }):generate("x", { max_length = 6, starts_with = "o" })
      assert.equal(plain, stream:generate("x", { max_length = 6, starts_with = "o" }))
    end
    support.fits_odds(names, { Ash = 1, Oakley = 3 })
    local unique = namegen.stream({ seed = 1, unique = true }):generate_many("elf", 50)
    local apart =
      namegen.stream({ seed = 1 }):generate_many("elf", 50, { unique = true, distance = 2 })
    assert.same(unique, apart)
  end)

  it("holds for both texts of a translated name", function()
    local ng = in_german()
    for taken, left in pairs({ Eber = "Hase", Hara = "Eber" }) do
      local stream = ng.stream({ unique = true, distance = 2 })
      stream:reserve(taken)
      assert.equal(left, stream:generate("beast"))
      fails("exhausted", ng.restore(stream:save()):generate("beast"))
    end
  end)

  it("holds for teams and unique keys, and not for overflow", function()
    local ng = with_files({ "x.txt", "Tormal\nTormel" })
    assert(ng.add_faction("crew", { names = { default = "x" } }))
    local stream = ng.stream({ unique = true, distance = 2 })
    fails("exhausted", stream:team("crew", { size = 2 }))
    assert.equal(5, #stream:generate_many("x", 5, { overflow = "{$name} {$number}" }))
    assert(ng.generate("x", { key = 2, unique = true }))
    fails("exhausted", ng.generate("x", { key = 2, unique = true, distance = 2 }))
  end)

  it("is saved as version 2", function()
    local saved = namegen.stream({ unique = true, distance = 3 }):save()
    assert.matches("^namegen%-stream:2:.*:distance%-3:", saved)
    assert.equal(saved, namegen.restore(saved):save())
  end)

  it("takes the longest names", function()
    local stream, stem = namegen.stream({ unique = true, distance = 3 }), ("a"):rep(1000)
    assert(stream:generate_many(stem .. "{1-999999999}", 200))
    stream:reserve(("각"):rep(1024))
    assert.is_true(stream:is_taken(("각"):rep(1023) .. "가"))
    assert.is_false(stream:is_taken(("a"):rep(100000)))
  end)

  it("is from 1 to 3, and needs unique names", function()
    mentions(raises(namegen.stream, { unique = true, distance = 4 }), "from 1 to 3")
    raises(namegen.stream, { unique = true, distance = 0 })
    mentions(raises(namegen.stream, { distance = 2 }), "needs unique")
    mentions(raises(namegen.generate, "elf", { distance = 2 }), "needs unique")
    mentions(raises(namegen.generate_many, "elf", 2, { distance = 2 }), "needs unique")
    local stream = namegen.stream({ unique = true, distance = 2 })
    assert(stream:generate("elf", { distance = 2 }))
    mentions(raises(stream.generate, stream, "elf", { distance = 3 }), "when it is made")
  end)
end)

describe("is_taken", function()
  it("goes by letter case alone without a distance, and raises on a plain stream", function()
    local stream = namegen.stream({ unique = true })
    stream:reserve("Åsa")
    assert.same({ true, false }, { stream:is_taken("åSA"), stream:is_taken("Asa") })
    mentions(raises(stream.is_taken, namegen.stream(), "Åsa"), "only a unique stream")
  end)
end)

describe("unique keys", function()
  local function keyed(ng, id, options)
    local names = {}
    options.unique = true
    repeat
      options.key = #names + 1
      local name, _, code = ng.generate(id, options)
      assert(name or code == "exhausted")
      names[#names + 1] = name
    until not name
    table.sort(names)
    return names
  end

  it("have a sequence for each set of settings, heirlooms and avoided texts", function()
    local ng = family()
    local ana = ng.record("given", { starts_with = "An" })
    local luis = ng.record("given", { starts_with = "L" })
    for _ = 1, 2 do
      for _, options in ipairs({
        {},
        { with = { surname = "Paz" } },
        { with = { surname = "Rey" } },
        { with = { surname = "Rey", origin = "north" } },
        { inherit = { given = ana } },
        { inherit = { given = luis } },
        { avoid = { given = "Ana" } },
        { avoid = { given = "Luis" } },
      }) do
        local expected = all_names(ng, "kin", options)
        assert.same(expected, keyed(ng, "kin", options))
      end
    end
  end)
end)

describe("among other names,", function()
  it("a script has the options, and pays for them", function()
    local ng, _, report = support.with_mods({
      ["a/names.lua"] = [[
        local namegen = require("namegen")
        namegen.define("x", { "Tormal", "Tormel", "Ash" })
        assert(not namegen.generate_many("x", 3, { unique = true, distance = 2 }))
        namegen.define("y", { namegen.generate("x", { avoid = { x = { "Tormal", "Tormel" } } }) })
      ]],
      ["b/names.lua"] = [[
        local namegen, many = require("namegen"), {}
        for i = 1, 50000 do many[i] = "n" .. i end
        for _ = 1, 1000 do namegen.generate("{1-9}", { avoid = { x = many } }) end
      ]],
    })
    assert.equal("Ash", ng.generate("y"))
    assert.equal(1, #report.errors)
    mentions(report.errors[1], "b/names.lua", "instructions")
  end)

  it("the console has them too", function()
    local ng = with_files({ "x.txt", "Tormal\nTormel\nAsh" })
    assert(ng.add_faction("crew", { names = { default = "x" } }))
    assert.same({ true, "Ash" }, { ng.command("name x --avoid x=Tormal --avoid X=tormel") })
    assert.not_matches("Torm", select(2, ng.command("team crew --avoid x=Tormal --avoid x=Tormel")))
    for _, flag in ipairs({ "", " --record" }) do
      assert(ng.command("name x 2 --unique --distance 2" .. flag))
      mentions(select(2, ng.command("name x 3 --unique --distance 2" .. flag)), "is taken")
    end
    mentions(select(2, ng.command("name x --distance 2")), "--distance needs --unique")
    assert.same({ true, "Bo" }, { ng.command("name {$a} --key 1 --unique --with a=Bo") })
  end)
end)
