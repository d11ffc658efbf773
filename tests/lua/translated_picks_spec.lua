-- A language changes how a name is written, never who it is.
local support = require("support")

local fails, mentions = support.fails, support.mentions

local OWN, DE = "a/names/", "a/languages/de/names/"

local function loaded(files)
  local ng, _, report = support.with_mods(files)
  assert.same({}, report.errors)
  assert.same({}, report.warnings)
  return ng
end

--- Every "own>German" that some keys give, sorted.
local function pairs_of(ng, id, options)
  local seen, list = {}, {}
  options = options or {}
  for key = 1, 300 do
    options.key = key
    assert(ng.language(false))
    local own = assert(ng.generate(id, options))
    assert(ng.language("de"))
    local pair = own .. ">" .. assert(ng.generate(id, options))
    if not seen[pair] then
      list[#list + 1], seen[pair] = pair, true
    end
  end
  table.sort(list)
  return table.concat(list, ", ")
end

local function in_german(files)
  local ng = loaded(files)
  assert(ng.language("de"))
  return ng
end

local ROYALS = {
  [OWN .. "forename.csv"] = "name,gender\nMary,female\nJohn,male\n",
  [OWN .. "title.csv"] = "name,gender\nKing,male\nQueen,female\n",
  [OWN .. "x.grammar"] = "main = {title | gender = $given.gender} {$given}\ngiven = {forename}\n",
  [DE .. "forename.txt"] = "Maria\nJohann\n",
  [DE .. "title.txt"] = "König\nKönigin\n",
}

describe("an entry's translation", function()
  it("is the one at its place, for each kind of key", function()
    local ng = loaded({ [OWN .. "x.txt"] = "A\nB\nC", [DE .. "x.txt"] = "z\ny\nx" })
    assert.equal("A>z, B>y, C>x", pairs_of(ng, "x"))
    assert.equal("A>z, B>y, C>x", pairs_of(ng, "x", { stable = true }))
    for key = 1, 3 do
      assert(ng.language(false))
      local own = ng.generate("x", { key = key, unique = true })
      assert(ng.language("de"))
      assert.equal(
        ({ A = "z", B = "y", C = "x" })[own],
        ng.generate("x", { key = key, unique = true })
      )
    end
  end)

  it("is in the rule of the same name, wherever that stands", function()
    local ng = loaded({
      [OWN .. "x.grammar"] = "main = {p}{q}\np = A | B\nq = 1 | 2",
      [DE .. "x.grammar"] = "q = i | ii\np = a | b\nmain = {p}{q}",
    })
    assert.equal("A1>ai, A2>aii, B1>bi, B2>bii", pairs_of(ng, "x", { stable = true }))
  end)

  it("is in the same section of a word file", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "prefix\nOak\nAsh\nsuffix\nford\nton",
      [DE .. "x.txt"] = "suffix\nfurt\nheim\nprefix\nEichen\nEschen",
    })
    assert.equal(
      "Ashford>Eschenfurt, Ashton>Eschenheim, Oakford>Eichenfurt, Oakton>Eichenheim",
      pairs_of(ng, "x", { stable = true })
    )
  end)

  it("has its place counted before any removal", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A\nB\nC",
      [DE .. "x.txt"] = "a\nb\nc",
      ["b/remove/x.txt"] = "A",
    })
    assert.equal("B>b, C>c", pairs_of(ng, "x"))
  end)

  it("may be in a table that a lone reference leads to", function()
    local ng = loaded({
      [OWN .. "x.grammar"] = "main = The {$beast}\nbeast = Goose | Ox",
      [DE .. "x.grammar"] = "main = {$beast.article} {$beast}\nbeast = {tier}",
      [DE .. "tier.csv"] = "name,article\nGans,Die\nOchse,Der",
    })
    assert.equal("The Goose>Die Gans, The Ox>Der Ochse", pairs_of(ng, "x", { stable = true }))
  end)

  it("may be behind a lone reference with steps, on either side", function()
    local ng = loaded({
      [OWN .. "x.grammar"] = "main = {$sex} {epithet} {beast}\nsex = female\n"
        .. "epithet = Bold | Wise\nbeast = {animal | upper}",
      [OWN .. "animal.txt"] = "hen\nox",
      [DE .. "x.grammar"] = "main = {epithet} {beast}\nsex = female\n"
        .. "epithet = {beiname | $sex}\nbeast = Henne | Kuh",
      [DE .. "beiname.csv"] = "name,female\nKühner,Kühne\nWeiser,Weise",
    })
    assert.equal(
      "female Bold HEN>Kühne Henne, female Bold OX>Kühne Kuh, "
        .. "female Wise HEN>Weise Henne, female Wise OX>Weise Kuh",
      pairs_of(ng, "x", { stable = true })
    )
  end)

  it("of a lone reference may be one pattern, which is no list of its own", function()
    local ng = in_german({
      [OWN .. "x.txt"] = "{beast}",
      [OWN .. "beast.txt"] = "Ox\nRam",
      [DE .. "x.txt"] = "Der {beast}",
      [DE .. "beast.txt"] = "Ochse\nWidder",
    })
    local stream = ng.stream({ unique = true })
    stream:reserve("Ox")
    assert.equal("Der Widder", stream:generate("x"))
    fails("exhausted", stream:generate("x"))
    assert.equal("Der Ochse!", ng.generate("{x}!", { with = { x = "Ox" } }))
  end)

  it("has the variable of a `not` step as its part, as the original does", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "{beast | not $beast}",
      [OWN .. "beast.txt"] = "Ox\nRam",
      [DE .. "beast.txt"] = "Ochse\nWidder",
    })
    assert(ng.language("de"))
    local name, parts = ng.generate("x", { parts = true })
    assert.equal(({ Ochse = "Widder", Widder = "Ochse" })[name], parts.beast)
  end)

  it("from a list of its own behind an extended lone reference is recalled as a part", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A\nB",
      [DE .. "x.txt"] = "{own}",
      [DE .. "own.txt"] = "P\nQ\nR",
      ["b/extend/x.txt"] = "C",
    })
    assert(ng.language("de"))
    for key = 1, 10 do
      local _, parts = ng.generate("x", { key = key, parts = true })
      assert.same(parts, select(2, ng.recall(ng.record("x", { key = key }), { parts = true })))
    end
  end)

  it("is in the translation of its own extension", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A\nB",
      [DE .. "x.txt"] = "a\nb",
      ["b/extend/x.txt"] = "C\nD",
      ["c/extend/x.txt"] = "E\nF",
      ["c/languages/de/extend/x.txt"] = "e\nf",
    })
    assert.equal("A>a, B>b, C>C, D>D, E>e, F>f", pairs_of(ng, "x"))
  end)

  it("may be in a mod that depends on the extension's", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A",
      ["b/extend/x.txt"] = "C\nD",
      ["c/mod.conf"] = "depends = b",
      ["c/languages/de/extend/x.txt"] = "c\nd",
    })
    assert.equal("A>A, C>c, D>d", pairs_of(ng, "x"))
  end)
end)

describe("an entry without a translation", function()
  it("stays as it is, whether its mod loads before the translation or after", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A\nB",
      ["b/extend/x.txt"] = "Early",
      ["c/languages/de/names/x.txt"] = "a\nb",
      ["d/extend/x.txt"] = "Late",
    })
    assert.equal("A>a, B>b, Early>Early, Late>Late", pairs_of(ng, "x"))
  end)
end)

describe("a translated pattern", function()
  local function pairs_for(own, german)
    return pairs_of(
      loaded({
        [OWN .. "x.txt"] = own,
        [OWN .. "p.txt"] = "A\nB",
        [OWN .. "q.txt"] = "Y\nZ",
        [DE .. "x.txt"] = german,
        [DE .. "p.txt"] = "a\nb",
        [DE .. "q.txt"] = "y\nz",
      }),
      "x"
    )
  end

  it("keeps a variable's pick", function()
    assert.equal("AY>yaa, AZ>zaa, BY>ybb, BZ>zbb", pairs_for("{$p}{$q}", "{$q}{$p}{$p}"))
  end)

  it("pairs the uses of an id in order, wherever they stand", function()
    assert.equal("AY>y-a, AZ>z-a, BY>y-b, BZ>z-b", pairs_for("{p}{q}", "{q}-{p}"))
    assert.equal("AA>-a-a, AB>-a-b, BA>-b-a, BB>-b-b", pairs_for("{p}{p}", "-{p}-{p}"))
  end)

  it("pairs a variable with a plain use, either way round", function()
    assert.equal("A!>aa, B!>bb", pairs_for("{p}!", "{$p}{$p}"))
    assert.equal("AA>a!, BB>b!", pairs_for("{$p}{$p}", "{p}!"))
  end)

  it("lets a further use pick for itself", function()
    assert.equal("A!>aa, A!>ab, B!>ba, B!>bb", pairs_for("{p}!", "{p}{p}"))
  end)

  it("keeps a number", function()
    assert.equal("No. 1>1., No. 2>2., No. 3>3.", pairs_for("No. {1-3}", "{1-3}."))
  end)
end)

describe("weights and narrowing", function()
  it("are the original's, whatever the translation has", function()
    for _, german in ipairs({ "name\na\nb", "name,weight\na,1\nb,50" }) do
      local ng = in_german({ [OWN .. "x.csv"] = "name,weight\nA,5\nB,1", [DE .. "x.csv"] = german })
      support.fits_odds(ng.generate_many("x", 3000), { a = 5, b = 1 })
    end
  end)

  it("need no column in the translation", function()
    local ng = loaded(ROYALS)
    assert.equal("King John>König Johann, Queen Mary>Königin Maria", pairs_of(ng, "x"))
    assert.equal("Queen Mary>Königin Maria", pairs_of(ng, "x", { with = { gender = "female" } }))
  end)
end)

describe("a cell", function()
  local files = {
    [OWN .. "x.csv"] = "name,plural,home,size\nGoose,Geese,pond,small\nOx,Oxen,barn,large",
    [DE .. "x.csv"] = "name,home\nGans,Teich\nOchse,",
    [DE .. "plural.modifier"] = "* = &+",
    ["b/extend/x.csv"] = "name,plural,home,size\nMouse,Meeces,hole,tiny",
  }

  it("is the translation's, even if that is empty, and else the entry's own", function()
    assert.equal("[barn]>[], [hole]>[hole], [pond]>[Teich]", pairs_of(loaded(files), "[{$x.home}]"))
  end)

  it("of a missing column is the original's", function()
    assert.equal(
      "Goose small>Gans small, Mouse tiny>Mouse tiny, Ox large>Ochse large",
      pairs_of(loaded(files), "{$x} {$x.size}")
    )
  end)

  it("of a missing column never serves a step", function()
    assert.equal("Geese>Gans+, Meeces>Meeces, Oxen>Ochse+", pairs_of(loaded(files), "{x | plural}"))
  end)
end)

describe("a list of its own", function()
  it("has another number of entries, and picks with the request's dice", function()
    local ng = in_german({ [OWN .. "x.txt"] = "A\nB", [DE .. "x.txt"] = "c\nd\ne" })
    local alone = loaded({ [OWN .. "x.txt"] = "c\nd\ne" })
    assert.same(alone.generate_many("x", 50), ng.generate_many("x", 50))
  end)

  it("leaves the picks around it alone", function()
    local ng = loaded({
      [OWN .. "x.grammar"] = "main = {p}{q}\np = A | B\nq = !",
      [DE .. "x.grammar"] = "main = {p}{q}\np = a | b\nq = 1 | 2",
    })
    assert.equal("A!>a1, A!>a2, B!>b1, B!>b2", pairs_of(ng, "x"))
  end)

  it("picks again where its own column rules the paired entry out", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "{article} {$noun}",
      [DE .. "x.txt"] = "{article | gender = $noun.gender} {$noun}",
      [OWN .. "article.txt"] = "The\nYe",
      [OWN .. "noun.txt"] = "Goose\nOx",
      [DE .. "article.csv"] = "name,gender\nDer,m\nDie,f",
      [DE .. "noun.csv"] = "name,gender\nGans,f\nOchse,m",
    })
    assert.equal(
      "The Goose>Die Gans, The Ox>Der Ochse, Ye Goose>Die Gans, Ye Ox>Der Ochse",
      pairs_of(ng, "x")
    )
  end)

  it("picks again where its own removal rules the paired entry out", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A\nB\nC",
      [DE .. "x.txt"] = "a\nb\nc",
      ["a/languages/de/remove/x.txt"] = "a",
    })
    assert.matches("^[A>bc, ]+, B>b, C>c$", pairs_of(ng, "x"))
  end)

  it("may be a generator that only the language uses", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "A\nB",
      [DE .. "x.txt"] = "a{mark}\nb{mark}",
      [DE .. "mark.txt"] = "!\n?",
    })
    assert.equal("A>a!, A>a?, B>b!, B>b?", pairs_of(ng, "x"))
  end)
end)

describe("a setting's text", function()
  it("stands for its entry, in own text or in the chosen language", function()
    local ng = in_german(ROYALS)
    for _, given in ipairs({ "Mary", "Maria" }) do
      assert.same({ "Königin Maria" }, support.all_names(ng, "x", { with = { given = given } }))
    end
  end)

  it("is an entry of own text first", function()
    local ng = in_german({ [OWN .. "x.txt"] = "Gift\nPoison", [DE .. "x.txt"] = "Gabe\nGift" })
    assert.equal("Gabe!", ng.generate("{x}!", { with = { x = "Gift" } }))
  end)

  it("stays if it is no entry", function()
    local ng = in_german(ROYALS)
    assert.equal("König Zork", ng.generate("x", { with = { given = "Zork", gender = "male" } }))
  end)

  it("can come from parts, which are shown text", function()
    local ng = in_german(ROYALS)
    local name, parts = ng.generate("x", { with = { gender = "male" }, parts = true })
    assert.same({ "Johann", "male" }, { parts.given, parts["given.gender"] })
    assert.same({ name }, support.all_names(ng, "x", { with = { given = parts.given } }))
  end)
end)

describe("blocked text", function()
  it("in a translation shows the name in own text", function()
    local ng = loaded(ROYALS)
    assert(ng.block({ "Johann" }))
    assert.equal("King John>King John, Queen Mary>Königin Maria", pairs_of(ng, "x"))
  end)

  it("in own text takes the name from every language", function()
    local ng = loaded(ROYALS)
    assert(ng.block({ "Queen" }))
    assert.equal("King John>König Johann", pairs_of(ng, "x"))
  end)
end)

describe("a translation that can't be written", function()
  it("shows the name in own text", function()
    local ng = loaded({
      [OWN .. "x.txt"] = "{p}!\nB",
      [OWN .. "p.txt"] = "A",
      [DE .. "x.txt"] = "{p}{p}\nb",
      [DE .. "p.txt"] = ("a"):rep(600),
    })
    assert.equal("A!>A!, B>b", pairs_of(ng, "x"))
  end)
end)

describe("a filter", function()
  it("is about the text that is shown", function()
    local ng = in_german(ROYALS)
    assert.same({ "Königin Maria" }, support.all_names(ng, "x", { starts_with = "Königin" }))
    assert.same({ "König Johann" }, support.all_names(ng, "x", { max_length = 12 }))
    fails("no_match", ng.generate("x", { starts_with = "Queen" }))
  end)
end)

describe("a unique stream", function()
  local TOWNS = { [OWN .. "x.txt"] = "Oakford\nAshby", [DE .. "x.txt"] = "Eichenfurt\nEschau" }

  it("gives the same names in each language, overflow included", function()
    local ng, options = loaded(TOWNS), { overflow = "{$name} {$number}" }
    local own =
      table.concat(ng.stream({ seed = 1, unique = true }):generate_many("x", 9, options), ",")
    assert(ng.language("de"))
    assert.equal(
      own:gsub("%a+", { Oakford = "Eichenfurt", Ashby = "Eschau" }),
      table.concat(ng.stream({ seed = 1, unique = true }):generate_many("x", 9, options), ",")
    )
  end)

  it("reserves a name by either text", function()
    local ng = in_german(TOWNS)
    for _, text in ipairs({ "Oakford", "Eichenfurt" }) do
      local stream = ng.stream({ unique = true })
      assert(stream:reserve(text))
      assert.equal("Eschau", stream:generate("x"))
      fails("exhausted", stream:generate("x"))
    end
  end)

  it("releases a name by either text, after a save too", function()
    local ng = in_german(TOWNS)
    for _, text in ipairs({ "Oakford", "Eichenfurt" }) do
      local stream = ng.stream({ unique = true })
      assert(stream:generate_many("x", 2))
      stream = assert(ng.restore(stream:save()))
      assert(stream:release(text))
      assert.equal("Eichenfurt", stream:generate("x"))
      fails("exhausted", stream:generate("x"))
    end
  end)

  it("keeps a name taken when the language changes", function()
    for _, languages in ipairs({ { false, "de" }, { "de", false } }) do
      local ng = loaded(TOWNS)
      local stream = ng.stream({ unique = true })
      assert(ng.language(languages[1]) and stream:generate_many("x", 2))
      assert(ng.language(languages[2]))
      fails("exhausted", stream:generate("x"))
      fails("exhausted", ng.restore(stream:save()):generate("x"))
    end
  end)

  it("never shows one translation for two names", function()
    local ng =
      in_german({ [OWN .. "x.txt"] = "Lock\nCastle", [DE .. "x.txt"] = "Schloss\nSchloss" })
    assert.same({ "Schloss" }, support.all_names(ng, "x"))
  end)

  it("counts only the shown text of a list of its own", function()
    local ng = in_german({ [OWN .. "x.txt"] = "A", [DE .. "x.txt"] = "b\nc\nd" })
    assert.same({ "b", "c", "d" }, support.all_names(ng, "x"))
  end)

  it("saves as version 2 only while it holds a pair of texts", function()
    local ng = loaded(TOWNS)
    local stream = ng.stream({ unique = true })
    assert(stream:generate("x", { starts_with = "A" }) and ng.language("de"))
    assert.matches("^namegen%-stream:1:", stream:save())
    assert(stream:generate("x"))
    assert.matches("^namegen%-stream:2:", stream:save())
    mentions(stream:save(), ":ashby,oakford=eichenfurt:")
  end)
end)

describe("a team", function()
  it("has the same members in each language, and the original's hats", function()
    local ng = loaded({
      [OWN .. "f/team_names.txt"] = "T1\nT2\nT3",
      [OWN .. "f/hats.txt"] = "cap\ncrown",
      [OWN .. "f/default.csv"] = "name,weight\nA,9\nB,1\nC,3",
      [OWN .. "f/crown.txt"] = "K\nQ",
      [DE .. "f/team_names.txt"] = "t1\nt2\nt3",
      [DE .. "f/hats.txt"] = "Mütze\nKrone",
      [DE .. "f/default.txt"] = "a\nb\nc",
      [DE .. "f/crown.txt"] = "k\nq",
    })
    for key = 1, 20 do
      assert(ng.language(false))
      local expected = assert(ng.team("f", { key = key }))
      expected.name = expected.name:lower()
      for _, member in ipairs(expected.members) do
        member.name = member.name:lower()
      end
      assert(ng.language("de"))
      assert.same(expected, ng.team("f", { key = key }))
    end
  end)
end)

-- A plain request may take a shortcut, which one for a record never does.
describe("a translated name", function()
  local IDS = { "a", "b", "c", "d" }
  local state = 1

  local function roll(bound)
    state = (state * 1103 + 12345) % 1000003
    return state % bound + 1
  end

  local function entry(word, level)
    local pieces = {}
    for i = 1, level < #IDS and roll(4) - 1 or 0 do
      pieces[i] = "{" .. IDS[level + roll(#IDS - level)] .. "}"
    end
    if #pieces ~= 1 or roll(3) > 1 then table.insert(pieces, roll(#pieces + 1), word) end
    return pieces
  end

  --- Mostly the same references in another order.
  local function translation_of(pieces, level, word)
    if roll(12) == 1 then return entry(word, level) end
    local moved = {}
    for _, piece in ipairs(pieces) do
      table.insert(moved, roll(#moved + 1), piece:find("{") and piece or word)
    end
    return moved
  end

  local function add_list(files, mod, level, extension)
    local own, german, id = {}, {}, IDS[level]
    for i = 1, roll(4) + (extension and 0 or roll(2) - 1) do
      local pieces = entry(mod .. id .. i, level)
      own[i] = table.concat(pieces, " ")
      german[i] = table.concat(translation_of(pieces, level, "de" .. mod .. id .. i), " ")
    end
    german[#german + 1] = roll(12) == 1 and "more" or nil
    local path = (extension and "extend/" or "names/") .. id
    if roll(3) > 1 then
      files[mod .. "/languages/de/" .. path .. ".txt"] = table.concat(german, "\n")
    end
    if roll(3) > 1 then
      files[mod .. "/" .. path .. ".txt"] = table.concat(own, "\n")
      return
    end
    for i, text in ipairs(own) do
      own[i] = text .. "," .. roll(5)
    end
    files[mod .. "/" .. path .. ".csv"] = "name,weight\n" .. table.concat(own, "\n")
  end

  it("is the same as its record's, in random mods", function()
    local compared = 0
    for _ = 1, 300, support.stride do
      local files = {
        ["m/names/g.grammar"] = "main = {a} and {rule}\nrule = {b} | {c} {d}",
        ["m/languages/de/names/g.grammar"] = "main = {rule} und {a}\nrule = {b} | {d}  {c}",
      }
      for level, id in ipairs(IDS) do
        add_list(files, "m", level)
        if roll(3) == 1 then add_list(files, "n", level, true) end
        if roll(4) == 1 then files["o/remove/" .. id .. ".txt"] = "m" .. id .. roll(3) end
      end
      local ng = support.with_mods(files)
      assert(ng.language("de"))
      for _, id in ipairs({ "g", "a", "b", "c", "d" }) do
        for key = 1, 12 do
          local record, name = ng.record(id, { key = key })
          if record then
            assert.equal(name, ng.generate(id, { key = key }))
            compared = compared + 1
          end
        end
      end
    end
    assert.is_true(compared > 12000 / support.stride)
  end)
end)
