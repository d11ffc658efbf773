-- Unique keys and stable keys, from a game and from a mod's script.
local namegen = require("namegen")
local support = require("support")

local fails, mentions, raises = support.fails, support.mentions, support.raises

local function keyed(ng, id, count, options)
  local names = {}
  for key = 1, count do
    options.key = key
    names[key] = assert(ng.generate(id, options))
  end
  return names
end

local function renamed(before, after)
  local count = 0
  for i, name in ipairs(before) do
    if name ~= after[i] then count = count + 1 end
  end
  return count / #before
end

describe("a unique key", function()
  it("has a name of its own, whatever was asked before", function()
    local names, seen, late =
      keyed(namegen.new(), "town", 3000, { unique = true }), {}, namegen.new()
    for _, name in ipairs(names) do
      assert.is_nil(seen[name])
      seen[name] = true
    end
    for _, key in ipairs({ 2000, 3, 3000, 2001 }) do
      assert.equal(names[key], late.generate("town", { key = key, unique = true }))
    end
  end)

  it("is a whole number from 1 to a million, or its text", function()
    local ng = namegen.new()
    local name = assert(ng.generate("elf", { key = 7, unique = true }))
    assert.equal(name, ng.generate("elf", { key = 7.0, unique = true }))
    assert.equal(name, ng.generate("elf", { key = "7", unique = true }))
    fails("exhausted", ng.generate("generic", { key = 1e6, unique = true }))
    for _, key in ipairs({ 0, -1, 1e6 + 1, "a", "07", "" }) do
      mentions(raises(ng.generate, "elf", { key = key, unique = true }), "from 1 to 1000000")
    end
    assert.is_string(ng.generate("elf", { key = "a", unique = false }))
  end)

  it("takes no overflow or stable, and no unique stream", function()
    local ng = namegen.new()
    for option, value in pairs({ overflow = "elf", stable = true }) do
      mentions(raises(ng.generate, "elf", { key = 1, unique = true, [option] = value }), option)
    end
    local stream = ng.stream({ unique = true })
    mentions(raises(stream.generate, stream, "elf", { key = 1, unique = true }), "takes no key")
  end)

  it("follows the language, blocked words and allowed ones", function()
    local ng = support.with_mods({
      ["m/names/beast.txt"] = "Rat\nPratt\n",
      ["m/names/inn.txt"] = "{beast}!\n",
      ["m/languages/de/names/beast.txt"] = "Ratte\nIgel\n",
    })
    local function assert_names(expected)
      local names = keyed(ng, "inn", #expected, { unique = true })
      table.sort(names)
      assert.same(expected, names)
      assert.is_nil((ng.generate("inn", { key = #expected + 1, unique = true })))
    end
    assert_names({ "Pratt!", "Rat!" })
    assert(ng.language("de"))
    assert_names({ "Igel!", "Ratte!" })
    assert(ng.language(false))
    assert_names({ "Pratt!", "Rat!" })
    assert(ng.block({ "rat" }, { words = true }))
    assert_names({ "Pratt!" })
    assert(ng.block({ "att" }))
    assert_names({})
    assert(ng.allow({ "pratt" }))
    assert_names({ "Pratt!" })
  end)

  it("gives parts, and takes a stream's seed", function()
    local ng = namegen.new()
    local name, parts = ng.stream({ seed = 5 })
      :generate("human", { key = 900, unique = true, parts = true })
    mentions(name, parts["human.surname"])
    ng.seed(5)
    assert.equal(name, ng.generate("human", { key = 900, unique = true }))
  end)
end)

describe("a stable key", function()
  it("outlasts a patch that renames most plain keys", function()
    local ng = namegen.new()
    local stable, plain = keyed(ng, "human", 5000, { stable = true }), keyed(ng, "human", 5000, {})
    assert(ng.extend("human.surname", { "Oakes", "Pike", "Quill", "Rooke", "Stroud" }))
    assert.near(0.06, renamed(stable, keyed(ng, "human", 5000, { stable = true })), 0.04)
    assert.is_true(renamed(plain, keyed(ng, "human", 5000, {})) > 0.8)
  end)

  it("keeps the odds of each entry and each pair", function()
    local ng = support.bare()
    assert(ng.load_string("name,weight\nA,0.5\nC,1\nB,3\nC,1\n", "x.csv"))
    local weights, odds = { A = 0.5, B = 3, C = 2 }, {}
    for first, a in pairs(weights) do
      for second, b in pairs(weights) do
        odds[first .. second] = a * b
      end
    end
    support.fits_odds(keyed(ng, "{x}{x}", 30000, { stable = true }), odds)
  end)

  it("raises without a key", function()
    local ng = namegen.new()
    mentions(raises(ng.generate, "elf", { stable = true }), "needs a key")
    mentions(raises(ng.generate_many, "elf", 2, { stable = true }), "only for generate")
    mentions(raises(ng.generate, "elf", { key = 1, stable = 1 }), "boolean expected")
  end)
end)

describe("a mod's script", function()
  local function with_script(body)
    local script = 'local namegen = require("namegen")\nnamegen.define("x", { "{1-999999999}" })\n'
    return support.with_mods({ ["m/names.lua"] = script .. body })
  end

  it("has both kinds, seeded by its pack's name", function()
    local ng = with_script([[
      namegen.define("y", { "A", "B", "C" })
      local unique = namegen.generate("y", { key = 3, unique = true })
      namegen.define("drawn", { unique .. namegen.generate("x", { key = "k", stable = true }) })
    ]])
    ng.seed("m")
    local unique = ng.generate("y", { key = 3, unique = true })
    assert.equal(unique .. ng.generate("x", { key = "k", stable = true }), ng.generate("drawn"))
  end)

  it("pays for a unique key's distance once in each run", function()
    local _, _, report = with_script([[
      for _ = 1, 1000 do assert(namegen.generate("x", { key = 20000, unique = true })) end
    ]])
    assert.same({}, report.errors)
    local ng, _, refused = with_script('namegen.generate("x", { key = 1000000, unique = true })')
    mentions(refused.errors, "names.lua:3", "50 million instructions")
    mentions(assert(ng.reload()).errors, "50 million instructions")
  end)

  it("pays for the entries that a stable key sorts after each change", function()
    local _, _, report = with_script([[
      local list = {}
      for i = 1, 20000 do list[i] = "N" .. i end
      namegen.define("list", list)
      for i = 1, 200 do
        namegen.define("y", { namegen.generate("list", { key = i, stable = true }) })
      end
    ]])
    mentions(report.errors, "50 million instructions")
  end)
end)
