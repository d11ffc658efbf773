-- Records: what docs/records.md promises of `record`, `recall`, `inherit` and `explain`.
local namegen = require("namegen")
local support = require("support")

local fails, mentions = support.fails, support.mentions

local OWN, DE = "a/names/", "a/languages/de/names/"
local RULER = [[
main = {title | gender = $given.gender} {$given}
given = {forename}
house = {metal}{beast}
metal = Iron | Gold
beast = wolf | hawk
full = {$given} {$house}
]]
local COURT = {
  [OWN .. "forename.csv"] = "name,gender\nMary,female\nJohn,male\nAnne,female\n",
  [OWN .. "title.csv"] = "name,gender\nKing,male\nQueen,female\n",
  [OWN .. "ruler.grammar"] = RULER,
  [DE .. "forename.txt"] = "Maria\nJohann\nAnna\n",
  [DE .. "title.txt"] = "König\nKönigin\n",
  [DE .. "ruler.grammar"] = RULER:gsub("%u?%l+", { Iron = "Eisen", hawk = "falke" }),
}

local ng, folder
before_each(function()
  ng, folder = support.with_mods(COURT)
end)

--- Writes files, or deletes those whose text is false, and reloads.
local function patch(files)
  for path, text in pairs(files) do
    if text then
      support.write(folder .. "/" .. path, text)
    else
      support.remove(folder .. "/" .. path)
    end
  end
  assert.same({}, assert(ng.reload()).errors)
end

--- A record, drawn without settings, whose rule `full` is this.
local function ruler(full)
  for key = 1, 1000 do
    local record = assert(ng.record("ruler", { key = key }))
    if assert(ng.recall(record, { rule = "full" })) == full then return record end
  end
  error("no key gives " .. full)
end

local function german(record, rule)
  return assert(ng.recall(record, { language = "de", rule = rule }))
end

local function part(record, key)
  return select(2, assert(ng.recall(record, { parts = true })))[key]
end

describe("record", function()
  it("gives the name that generate gives, and takes the same step", function()
    local plain, recorded = namegen.new(), namegen.new()
    assert(plain.seed(3) and recorded.seed(3))
    for _, id in ipairs({ "human", "elf", "town", "town_watch", "{orc} {1-99 | roman}" }) do
      for _, options in ipairs({
        {},
        { min_length = 9, max_length = 20 },
        { with = { gender = "female" } },
        { key = 7 },
        { key = 7, stable = true },
        { key = 70, unique = true },
      }) do
        local record, name = assert(recorded.record(id, options))
        assert.equal(plain.generate(id, options), name)
        assert.equal(name, recorded.recall(record))
      end
    end
    assert.equal(plain.generate("human"), recorded.generate("human"))
  end)

  it("records one word", function()
    assert(ng.define("x", { words = { { prefix = { "A" } }, { prefix = { "B" } } } }))
    local record, name = ng.record("x", { word = 2 })
    assert.same({ "B", "B", "B" }, { name, ng.recall(record), german(record) })
  end)

  it("takes a name from a unique stream, and goes on by overflow", function()
    local plain, recorded =
      ng.stream({ seed = 1, unique = true }), ng.stream({ seed = 1, unique = true })
    local options = { overflow = "{$name} {$number | roman}" }
    local words =
      { King = "König", Queen = "Königin", Mary = "Maria", John = "Johann", Anne = "Anna" }
    for _ = 1, 10 do
      local record, name = assert(recorded:record("ruler", options))
      assert.equal(plain:generate("ruler", options), name)
      assert.equal(name, ng.recall(record))
      assert.equal(name:gsub("%a+", words), german(record))
    end
    assert.equal(plain:save(), recorded:save())
  end)

  it("fails as generate does", function()
    fails("unknown", ng.record("rulre"))
    fails("no_match", ng.record("ruler", { starts_with = "X" }))
  end)

  it("gives the shown name in a language, and a record that knows own text", function()
    assert(ng.language("de"))
    local record, name = ng.record("ruler", { with = { gender = "male" } })
    assert.same({ "König Johann", "König Johann" }, { name, ng.recall(record) })
    assert.equal("King John", ng.recall(record, { language = false }))
    assert.equal("King John", support.bare().recall(record))
  end)

  it("is plain ASCII, whatever the name holds", function()
    local text = 'Ёж {elf | upper} "&*%" \\ 龙'
    local record = assert(ng.record("{$t}", { with = { t = text } }))
    assert.matches("^namegen%-name:1:[A-Za-z0-9_:-]+$", record)
    assert.same({ text, text }, { ng.recall(record), german(record) })
  end)

  it("averages 600 bytes at most for a stock generator", function()
    local stocked = namegen.new({ builtin = false })
    assert(stocked.use("culture") and stocked.use("fantasy") and stocked.use("scifi"))
    for _, id in ipairs(stocked.list()) do
      local bytes = 0
      for key = 1, 20 do
        bytes = bytes + #assert(stocked.record(id, { key = key }))
      end
      assert(bytes <= 20 * 600, ("%s: %d bytes"):format(id, math.floor(bytes / 20)))
    end
  end)
end)

describe("recall", function()
  it("takes no step", function()
    local record = ruler("Mary Ironwolf")
    local expected = ng.stream({ seed = 1 }):generate_many("ruler", 20)
    for _, options in ipairs({ {}, { rule = "full" }, { language = "de" }, { parts = true } }) do
      assert(ng.recall(record, options))
    end
    assert(ng.record(record, { with = { house = "York" } }))
    assert.same(expected, ng.generate_many("ruler", 20))
  end)

  it("fails for a rule that isn't there", function()
    mentions(fails("unknown", ng.recall(ruler("Mary Ironwolf"), { rule = "ful" })), '"ful"')
    fails("unknown", ng.recall(ng.record("forename"), { rule = "full" }))
  end)

  it("takes a language for that call alone", function()
    local record = ruler("Mary Ironhawk")
    assert.same(
      { "Königin Maria", "Maria Eisenfalke" },
      { german(record), (german(record, "full")) }
    )
    assert.equal("Königin Maria", ng.recall(record, { language = "de_AT.UTF-8" }))
    assert.same({ "Queen Mary" }, { ng.recall(record), ng.language() })
    assert(ng.language("de"))
    assert.equal("Queen Mary", ng.recall(record, { language = false }))
    assert.equal("Queen Mary", ng.recall(record, { language = "fr" }))
    fails("unknown", ng.recall(record, { language = "fr", rule = "none" }))
    assert.same({ "Königin Maria", "de" }, { ng.recall(record), ng.language() })
  end)

  it("gives the parts that generate gave", function()
    for _, language in ipairs({ false, "de" }) do
      assert(ng.language(language))
      for key = 1, 20 do
        local record = ng.record("ruler", { key = key })
        for _, parts in ipairs({ true, { "full", "absent" } }) do
          assert.same(
            { ng.generate("ruler", { key = key, parts = parts }) },
            { ng.recall(record, { parts = parts }) }
          )
        end
      end
    end
  end)

  it("keeps each pick that a new setting neither stands in for nor rules out", function()
    local record = ruler("Mary Ironhawk")
    local function full(with)
      return ng.recall(record, { rule = "full", with = with })
    end
    assert.equal("Mary York", full({ house = "York" }))
    assert.equal("Mary Ironbear", full({ beast = "bear" }))
    assert.equal("Mary Ironhawk", full({ gender = "female", unused = "x" }))
    assert.equal("John Ironhawk", full({ gender = "male" }))
    assert.equal("King John", ng.recall(record, { with = { given = "John" } }))
  end)

  it("lays settings over the record's own", function()
    local record = ng.record("{$a} {$b}", { with = { a = "One", b = "Two" } })
    assert.equal("One 3", ng.recall(record, { with = { B = 3 } }))
  end)
end)

describe("a record of a record", function()
  it("is the same person after a change, and leaves the first as it was", function()
    local maiden = ruler("Anne Goldwolf")
    local married, name = ng.record(maiden, { with = { house = "York" } })
    assert.equal("Queen Anne", name)
    assert.equal("Anna York", german(married, "full"))
    assert.equal("Anne Goldwolf", ng.recall(maiden, { rule = "full" }))
    local renamed = ng.record(married, { with = { given = "Mary" } })
    assert.equal("Queen Mary", support.bare().recall(renamed))
    assert.equal("Maria York", german(renamed, "full"))
  end)

  it("can take a part of another", function()
    local inherit = { house = { ruler("John Ironhawk"), "house" } }
    local wife = ruler("Anne Goldwolf")
    assert.equal("Anne Ironhawk", ng.recall(wife, { rule = "full", inherit = inherit }))
    assert.equal("Anna Eisenfalke", german(ng.record(wife, { inherit = inherit }), "full"))
  end)

  it("doesn't grow with each change", function()
    local record = ng.record(ruler("Anne Goldwolf"), { with = { house = "York" } })
    local first = #record
    for _ = 1, 50 do
      record = assert(ng.record(record, { with = { house = "York" } }))
    end
    assert.equal(first, #record)
  end)
end)

describe("in own text, a record's name", function()
  it("outlasts any edit, blocked text and the data itself", function()
    local record = ruler("Mary Ironwolf")
    patch({ [OWN .. "title.csv"] = "name,gender\nDuke,male\nDuchess,female\n" })
    assert.equal("Queen Mary", ng.recall(record))
    patch({ [OWN .. "ruler.grammar"] = "main = Nobody" })
    assert.equal("Queen Mary", ng.recall(record))
    assert(ng.block({ "Mary" }))
    assert.equal("Queen Mary", ng.recall(record))
    assert.equal("Queen Mary", ng.recall(record, { parts = true }))
    assert.equal("Queen Mary", support.bare().recall(record))
  end)
end)

describe("after a patch, a record", function()
  it("finds an entry by its text, wherever it has moved", function()
    local record = ruler("Mary Ironwolf")
    patch({
      [OWN .. "forename.csv"] = "name,gender\nEdward,male\nAnne,female\n",
      [DE .. "forename.txt"] = "Eduard\nAnna\n",
      ["b/extend/forename.csv"] = "name,gender\nJane,female\nMary,female\n",
      ["b/languages/de/extend/forename.txt"] = "Johanna\nMarie\n",
    })
    assert.equal("Königin Marie", german(record))
  end)

  it("tells rows of one name by their cells", function()
    patch({
      [OWN .. "forename.csv"] = "name,gender\nSam,male\nSam,female\n",
      [DE .. "forename.txt"] = "Samuel\nSamanta\n",
    })
    local record = ng.record("ruler", { with = { gender = "female" } })
    local plain = ng.record("ruler", { starts_with = "Queen" })
    patch({
      [OWN .. "forename.csv"] = "name,gender\nSam,female\nAl,male\nSam,male\n",
      [DE .. "forename.txt"] = "Samanta\nAlbert\nSamuel\n",
    })
    assert.same({ "Königin Samanta", "Königin Samanta" }, { german(record), (german(plain)) })
  end)

  it("keeps the text and cells of an entry that is gone", function()
    local record = ruler("Mary Ironwolf")
    patch({
      [OWN .. "forename.csv"] = "name,gender\nJohn,male\n",
      [DE .. "forename.txt"] = "Johann",
    })
    assert.equal("Königin Mary", german(record))
    assert.equal("female", part(record, "given.gender"))
  end)

  it("finds a rule's only pattern whatever its text", function()
    local record = ruler("Mary Ironwolf")
    local main = "main = {$given}, {title | gender = $given.gender}"
    patch({
      [OWN .. "ruler.grammar"] = RULER:gsub("main[^\n]*", main),
      [DE .. "ruler.grammar"] = RULER:gsub("main[^\n]*", main),
    })
    assert.same({ "Queen Mary", "Maria, Königin" }, { ng.recall(record), (german(record)) })
  end)

  it("gives its recorded name for a pattern that is gone, and forms from its variables", function()
    local function with_mains(mains)
      local grammar = RULER:gsub("main[^\n]*", "main = " .. mains)
      patch({ [OWN .. "ruler.grammar"] = grammar, [DE .. "ruler.grammar"] = grammar })
    end
    with_mains("Old {$given} | Young {$given}")
    local record = ng.record("ruler", { starts_with = "Old Mary" })
    local house = ng.recall(record, { rule = "house" })
    with_mains("Wise {$given} | Young {$given}")
    assert.same({ "Old Mary", "Maria " .. house }, { german(record), (german(record, "full")) })
  end)

  it("gives its recorded name once the generator is gone", function()
    local record = ruler("Mary Ironwolf")
    patch({ [OWN .. "ruler.grammar"] = false, [DE .. "ruler.grammar"] = false })
    assert.equal("Queen Mary", german(record))
  end)

  it("keeps a variable that its name doesn't show", function()
    local record = ruler("Mary Ironwolf")
    patch({ [OWN .. "ruler.grammar"] = RULER:gsub("Iron | Gold", "Tin | Lead | Zinc") })
    assert.equal("Mary Ironwolf", ng.recall(record, { rule = "full" }))
  end)

  it("keeps what the language of the time picked for itself", function()
    patch({ [OWN .. "x.txt"] = "A", [DE .. "x.txt"] = "b\nc\nd" })
    assert(ng.language("de"))
    local names = {}
    for _ = 1, 20 do
      local record, name = ng.record("x")
      names[record] = name
    end
    patch({ [DE .. "x.txt"] = "e\nf\nd\ng\nc\nh\nb" })
    for record, name in pairs(names) do
      assert.equal(name, ng.recall(record))
    end
  end)

  it("gets a new form, whose new picks are stable", function()
    local records, before, moved = {}, {}, 0
    for key = 1, 200 do
      records[key] = ng.record("ruler", { key = key })
    end
    patch({
      ["b/extend/ruler.grammar"] = "styled = {$given} the {epithet}",
      ["b/mod.conf"] = "depends = a",
      ["b/names/epithet.txt"] = "Bold\nFat\nWise\nMad",
    })
    local seen = {}
    for key, record in ipairs(records) do
      before[key] = assert(ng.recall(record, { rule = "styled" }))
      assert.equal(part(record, "given"), before[key]:match("%a+"))
      seen[#seen + 1] = before[key]:match("%a+$")
    end
    support.fits_odds(seen, { Bold = 1, Fat = 1, Wise = 1, Mad = 1 })
    patch({ ["b/names/epithet.txt"] = "Mad\nWise\nBold\nFat" })
    for key, record in ipairs(records) do
      if ng.recall(record, { rule = "styled" }) ~= before[key] then moved = moved + 1 end
    end
    assert.equal(0, moved)
  end)
end)

describe("inherit", function()
  it("hands on the pick itself, so that it is translated for the heir", function()
    local inherit = { house = { ruler("John Ironhawk"), "house" } }
    for _ = 1, 10 do
      assert.matches(" Eisenfalke$", german(ng.record("ruler", { inherit = inherit }), "full"))
    end
  end)

  it("works in every kind of request", function()
    local options = { inherit = { house = { ruler("John Ironhawk"), "house" } } }
    assert(ng.add_faction("f", { team_names = "House {$house}", names = { default = "{$house}" } }))
    assert(ng.language("de"))
    assert.equal("Eisenfalke", ng.generate("{$house}", options))
    assert.same({ "Eisenfalke" }, ng.stream():generate_many("{$house}", 1, options))
    local team = assert(ng.team("f", options))
    assert.same({ "House Eisenfalke", "Eisenfalke" }, { team.name, team.members[1].name })
  end)

  it("takes the whole name without a part", function()
    local record = ruler("John Ironhawk")
    for _, heirloom in ipairs({ record, { record } }) do
      local heir, name = ng.record("{$father}!", { inherit = { father = heirloom } })
      assert.same({ "King John!", "König Johann!" }, { name, (german(heir)) })
    end
  end)

  it("keeps the cells of an entry that is gone", function()
    local inherit = { given = { ruler("Mary Ironhawk"), "given" } }
    patch({
      [OWN .. "forename.csv"] = "name,gender\nJohn,male\n",
      [DE .. "forename.txt"] = "Johann",
    })
    assert.same({ "Queen Mary" }, support.all_names(ng, "ruler", { inherit = inherit }))
  end)

  it("doesn't make records grow with the generations", function()
    local record, sizes = ruler("John Ironhawk"), {}
    for generation = 1, 50 do
      local options = { inherit = { house = { record, "house" } }, with = { gender = "male" } }
      record = assert(ng.record("ruler", options))
      sizes[generation] = #record
    end
    assert.is_true(sizes[50] < sizes[2] + 20)
    assert.equal("Johann Eisenfalke", german(record, "full"))
  end)

  it("fails for a part that isn't there, and for a damaged record", function()
    local record = ruler("John Ironhawk")
    mentions(
      fails("unknown", ng.generate("ruler", { inherit = { a = { record, "hose" } } })),
      "hose"
    )
    fails("syntax", ng.generate("ruler", { inherit = { a = record:sub(1, -2) } }))
    fails("syntax", ng.generate("ruler", { inherit = { a = "King John" } }))
  end)
end)

describe("explain", function()
  local function lines_of(record)
    local lines = {}
    for i, piece in ipairs(assert(ng.explain(record))) do
      local place = piece.line and ("@%s:%d"):format(piece.file:match("[^/]*$"), piece.line)
      lines[i] = piece.text .. (place or "")
    end
    return table.concat(lines, "|")
  end

  it("gives the very draw, with its lines as the files stand now", function()
    patch({ [OWN .. "x.csv"] = "name,gender\nSam,male\nSam,female\n" })
    local record = ng.record("x", { with = { gender = "female" } })
    assert.equal("Sam@x.csv:3", lines_of(record))
    patch({ [OWN .. "x.csv"] = "name,gender\nSam,female\nSam,male\n" })
    assert.equal("Sam@x.csv:2", lines_of(record))
    patch({ [OWN .. "x.csv"] = "name,gender\nAl,male\n" })
    assert.equal("Sam", lines_of(record))
  end)

  it("gives pieces that join up to the name, even without data", function()
    local record = ruler("Mary Ironwolf")
    mentions(lines_of(record), "Queen@title.csv:3", "Mary@forename.csv:2")
    ng = support.bare()
    assert.equal("Queen Mary", (lines_of(record):gsub("|", "")))
  end)
end)

describe("a team", function()
  it("has records only when asked, and is otherwise the same", function()
    assert(
      ng.add_faction("f", { team_names = "Court of {forename}", names = { default = "ruler" } })
    )
    local team = assert(ng.team("f", { key = 1, records = true, parts = true }))
    assert(ng.language("de"))
    local in_german = ng.team("f", { key = 1 })
    assert.equal(in_german.name, ng.recall(team.record))
    assert.equal(team.name, ng.recall(team.record, { language = false }))
    team.record = nil
    for i, member in ipairs(team.members) do
      assert.equal(in_german.members[i].name, ng.recall(member.record))
      assert.equal(member.name, ng.recall(member.record, { language = false }))
      member.record = nil
    end
    assert(ng.language(false))
    assert.same(team, ng.team("f", { key = 1, parts = true }))
  end)
end)

describe("a stranger's record", function()
  it("that is cut short or changed gets syntax, and never raises", function()
    local record = ruler("Mary Ironwolf")
    for at = 1, #record do
      local other = record:sub(at, at) == "A" and "B" or "A"
      for _, damaged in ipairs({
        record:sub(1, at - 1),
        record:sub(1, at - 1) .. other .. record:sub(at + 1),
        record:sub(1, at - 1) .. "\0" .. record:sub(at),
      }) do
        fails("syntax", ng.recall(damaged))
        fails("syntax", ng.recall(damaged, { language = "de", parts = true }))
        fails("syntax", ng.explain(damaged))
        fails(damaged:find("^namegen%-name:") and "syntax" or "unknown", ng.record(damaged))
      end
    end
  end)

  it("of a newer version says so", function()
    local newer = ruler("Mary Ironwolf"):gsub(":1:", ":2:", 1)
    mentions(fails("syntax", ng.recall(newer)), "newer")
  end)

  it("over 64 KiB gets limit", function()
    fails("limit", ng.recall("namegen-name:1:" .. ("A"):rep(64 * 1024)))
  end)
end)

describe("a mod's script", function()
  it("makes and recalls records, in no language", function()
    assert(ng.language("de"))
    patch({
      ["b/mod.conf"] = "depends = a",
      ["b/names.lua"] = [[
        local ng = require "namegen"
        local king, name = ng.record("ruler", { with = { gender = "male" } })
        local heir = ng.generate("Son of {$father}", { inherit = { father = { king, "given" } } })
        ng.add_faction("f", { names = { default = "ruler" } })
        local team = ng.team("f", { records = true })
        assert(not pcall(ng.recall, king, { language = "de" }))
        ng.define("stored", { king })
        ng.define("seen", { table.concat({
          name, ng.recall(king), ng.recall(king, { language = false }), heir,
          ng.recall(team.record),
        }, ", ") })]],
    })
    assert.equal("King John, King John, King John, Son of John, f", ng.generate("seen"))
    assert.equal("König Johann", ng.recall(ng.generate("stored")))
  end)

  it("runs again when a form that it recalled changes", function()
    patch({
      ["b/mod.conf"] = "depends = a",
      ["b/names.lua"] = ([[
        local ng = require "namegen"
        ng.define("seen", { ng.recall(%q, { rule = "full" }) })]]):format(
        ruler("Mary Ironwolf")
      ),
    })
    assert.equal("Mary Ironwolf", ng.generate("seen"))
    patch({ [OWN .. "ruler.grammar"] = RULER:gsub("} {$house}", "} of {$house}") })
    assert.equal("Mary of Ironwolf", ng.generate("seen"))
  end)
end)

describe("a slip in the game's code", function()
  local function message_of(code, name, message, actual)
    fails(code, name, message, actual)
    return message
  end

  it("puts no record into a name", function()
    local with = { given = (ng.record("ruler")) }
    mentions(message_of("syntax", ng.generate("ruler", { with = with })), "use inherit")
  end)

  it("is told that a record is no id", function()
    mentions(message_of("unknown", ng.generate((ng.record("ruler")))), "recall gives its name")
  end)

  it("is told the nearest rule or part", function()
    local record = ng.record("ruler")
    mentions(message_of("unknown", ng.recall(record, { rule = "ful" })), 'mean "full"')
    for typed, meant in pairs({ hous = "house", forname = "forename", titel = "title" }) do
      local options = { inherit = { house = { record, typed } } }
      mentions(message_of("unknown", ng.generate("ruler", options)), 'mean "' .. meant)
    end
  end)
end)

describe("a name that a patch gives the weight 0", function()
  it("stays translated for those who bear it", function()
    local record, name
    repeat
      record, name = ng.record("ruler")
    until name == "Queen Mary"
    patch({
      [OWN .. "forename.csv"] = "name,gender,weight\nMary,female,0\nJohn,male,\nAnne,female,",
    })
    assert.equal("Königin Maria", ng.recall(record, { language = "de" }))
  end)
end)
