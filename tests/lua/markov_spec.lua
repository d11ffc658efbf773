-- A Markov chain's own order and lengths.
local support = require("support")

local fails, mentions = support.fails, support.mentions

local SAMPLES = "Alina, Amara, Carina, Corana, Dalia, Delara, Elina, Ilara, Lorena, Malena, Valera"

local function samples()
  local list = {}
  for sample in SAMPLES:gmatch("%a+") do
    list[#list + 1] = sample
  end
  return list
end

local function from_file(text)
  local ng = support.bare()
  assert.same({}, assert(ng.load_string(text, "m.markov")).warnings)
  return ng
end

local function lengths_of(ng, options)
  local shortest, longest = math.huge, 0
  for _, name in ipairs(assert(ng.stream({ seed = 1 }):generate_many("m", 300, options))) do
    shortest, longest = math.min(shortest, #name), math.max(longest, #name)
  end
  return { shortest, longest }
end

describe("a Markov chain's lengths", function()
  it("may lie inside or outside those of its samples", function()
    for line, lengths in pairs({
      ["# none"] = { 5, 6 },
      ["length = 5"] = { 5, 5 },
      ["order = 1\nlength = 2 to 9"] = { 3, 9 },
      ["order = 1\nlength = 20 to 21"] = { 20, 21 },
      ["order = 1\nmin_length = 8"] = { 8, 8 },
      ["order = 1\nmax_length = 3"] = { 3, 3 },
    }) do
      local found = lengths_of(from_file(line .. "\n" .. SAMPLES))
      assert.same(lengths, { math.max(found[1], 3), found[2] })
    end
  end)

  it("leave the names between them their relative odds", function()
    -- Three times in five, an a is followed by another.
    local ng, shorter = from_file("order = 1\nlength = 5 to 6\nBaa, Baaa"), 0
    for _, name in ipairs(ng.stream({ seed = 1 }):generate_many("m", 8000)) do
      shorter = shorter + (name == "Baaaa" and 1 or 0)
    end
    assert.near(5000, shorter, 200)
  end)

  it("hold with filters, explain and records", function()
    local ng = from_file("order = 1\nlength = 8 to 9\n" .. SAMPLES)
    assert.same({ 9, 9 }, lengths_of(ng, { min_length = 9, starts_with = "Il" }))
    fails("no_match", ng.generate("m", { max_length = 7 }))
    local record, name = ng.record("m")
    assert(ng.explain("m", name) and ng.recall(record) == name)
    assert.is_nil((ng.explain("m", "Valina")))
  end)

  it("are the same from a file, however it is typed, and from Lua", function()
    local defined = support.bare()
    assert(defined.define("m", { markov = samples(), order = 1, min_length = 4, max_length = 7 }))
    for _, lines in ipairs({
      "order = 1\nlength = 4 to 7",
      "# Dancers\r\nLength=4-7,,,\r\n\r\nORDER: 1 # rough",
      "Dancers\n=======\norder\t=\t1\nlength = 4 – 7",
      "order = 1\nmin_length = 4\nmax_length = 7",
    }) do
      local ng = support.bare()
      assert(ng.load_string(lines .. "\n" .. SAMPLES, "m.markov"))
      assert.equal(defined.fingerprint(), ng.fingerprint())
    end
    assert.equal(
      from_file(SAMPLES).fingerprint(),
      from_file("order = 2\n" .. SAMPLES).fingerprint()
    )
    assert.not_equal(defined.fingerprint(), from_file("order = 1\n" .. SAMPLES).fingerprint())
  end)

  it("outlast extensions and removals", function()
    local ng = support.with_mods({
      ["a/names/m.markov"] = "length = 7\nAnana, Banana, Cabana",
      ["b/mod.conf"] = "depends = a",
      ["b/extend/m.markov"] = "Ananab",
    })
    assert.same({ 7, 7 }, lengths_of(ng))
    assert(ng.remove("m", { "Anana", "Banana", "Ananab" }))
    fails("no_match", ng.generate("m"))
    fails("no_match", ng.generate("{m | upper}", { starts_with = "C" }))
    local _, _, report = support.with_mods({
      ["a/names/m.markov"] = SAMPLES,
      ["a/extend/m.markov"] = "order = 3\nSelina",
    })
    mentions(report.warnings[1], "own order and length hold")
  end)

  it("get a warning where a line without its = is read as a sample", function()
    for line, meant in pairs({
      ["order 3"] = "order = 3",
      ["Order,3,,"] = "order = 3",
      ["length 5 to 10"] = "length = 5",
      ["Max length: 9"] = "max_length = 9",
      ["Order 66"] = false,
      ["Order of 3"] = false,
    }) do
      local _, _, report = support.with_mods({ ["a/names/m.markov"] = line .. "\n" .. SAMPLES })
      local warning = table.concat(report.warnings):match("m.markov:1: [^\n]*read as a sample.*")
      assert.equal(meant, warning ~= nil and warning:match("as in (%S+ = %d+)"))
    end
  end)

  it("get an error that names the line and the cause", function()
    for line, cause in pairs({
      ["order = 17"] = "from 1 to 16",
      ["order = three"] = "order = 3",
      ["length = 0 to 5"] = "from 1 to 1024",
      ["length = 5 to"] = "length = 5 to 10",
      ["length = 5 to 99999999999999999999"] = "from 1 to 1024",
      ["length = 9 to 5"] = "shortest length over the longest",
      ["order = 2"] = "a line above",
      ["lenght = 5"] = "is no line such as",
    }) do
      local text = ("%s\n%s\n%s"):format(line == "order = 2" and line or "", line, SAMPLES)
      local message = fails("syntax", support.bare().load_string(text, "m.markov"))
      mentions(message, "m.markov:2")
      mentions(message, cause)
    end
    local ng = support.bare()
    mentions(fails("syntax", ng.load_string("length = 9\nAbc, Def", "m.markov")), "no new name")
    local rare = "order = 1\nlength = 60 to 70\n" .. SAMPLES
    mentions(fails("syntax", ng.load_string(rare, "m.markov")), "hardly any new name")
    local spec = { markov = samples(), min_length = 9, max_length = 5 }
    mentions(support.raises(ng.define, "m", spec), "min_length is over max_length")
  end)
end)
