-- Every Lua gives the same names, whether its numbers are integers or floats.
local namegen = require("namegen")
local support = require("support")

describe("a whole number", function()
  local ng = namegen.new()

  local function drawn(value)
    ng.seed(value)
    return { ng.generate_many("human", 3), (ng.generate("human", { key = value })) }
  end

  for digits, number in pairs({
    ["0"] = -1 / math.huge,
    ["42"] = 84 / 2,
    ["-7"] = -7,
    ["4294967296"] = 4294967296,
    ["100000000000000"] = 1e14,
    ["9007199254740992"] = 2 ^ 53,
    ["-9223372036854775808"] = -(2 ^ 63),
    ["9223372036854775808"] = 2 ^ 63,
    ["100000000000000000000"] = 1e20,
  }) do
    it("is the seed and the key " .. digits, function()
      assert.same(drawn(digits), drawn(number))
      assert.same(drawn(digits), drawn(tonumber(digits)))
    end)
  end
end)

describe("a mod's script", function()
  it("makes the same data", function()
    local script = [[
      local namegen = require("namegen")
      local rows = {}
      for word, legs in pairs({ wolf = 4, crow = 2, ant = 12 / 2, ["élan"] = 0.1 + 0.2 }) do
        local name = ("%s-%s-%03d"):format(word:gsub("^%l", string.upper), legs > 2, utf8.len(word))
        table.insert(rows, { name = name .. ("i"):rep(2, "'"), legs = legs, weight = legs / 3 })
      end
      table.sort(rows, function(a, b) return #a.name < #b.name end)
      namegen.define("beast", { rows = rows })
      namegen.define("rider", namegen.generate_many("elf", 2))
      local numbered = namegen.generate("{rider} {$n}", { key = 6 / 2, with = { n = 8 / 2 } })
      namegen.define("all", { numbered })
    ]]
    local ng = namegen.new()
    assert(ng.load(support.folder({ ["names.lua"] = script })))
    assert.same(
      { "Ant-true-003i'i", "Crow-false-004i'i", "Wolf-true-004i'i", "élan-false-004i'i" },
      support.all_names(ng, "beast")
    )
    assert.same(
      { "Maethuna Lindendance 4", "764dcfa82dae7d72" },
      { ng.generate("all"), (ng.fingerprint()) }
    )
  end)
end)

-- Frozen as the values in tests/instance/determinism.c are, but through the binding.
describe("the seed 42", function()
  local ng = namegen.new()
  assert(ng.use("fantasy"))
  assert(ng.define("ore", {
    rows = {
      { name = "Tin", weight = 1 / 3, depth = 10 / 2 },
      { name = "Iron", weight = 2 ^ -1, depth = 5 },
      { name = "Gold", weight = 1e-1, depth = 2 ^ 40 },
    },
  }))
  assert(ng.load(support.folder({
    ["names/pet.json"] = '{"origin": "[x:#a#]#x.a#/#x.s#", "a": ["fox", "owl", "yak"]}',
    ["names/hue.json"] = '{"Red": 2, "Blue": 0.5}',
    ["languages/de/names/hue.json"] = '{"Rot": 2, "Blau": 0.5}',
  })))

  for _, case in ipairs({
    { "a table", "ore", {}, "Iron, Tin, Iron, Iron" },
    {
      "variables and steps",
      "{$ore} {ore | not $ore | upper} {$ore.depth}",
      {},
      "Tin IRON 5, Iron GOLD 5, Iron TIN 5, Tin IRON 5",
    },
    {
      "settings",
      "{ore} {$n | roman}",
      { with = { depth = 15 / 3, n = 28 / 2 } },
      "Tin XIV, Tin XIV, Tin XIV, Iron XIV",
    },
    { "Tracery", "pet", {}, "a yak/yaks, an owl/owls, an owl/owls, a yak/yaks" },
    {
      "overflow",
      "hue",
      { unique = true, overflow = "{$name} {$number}{ore}" },
      "Blue, Red, Red 2Gold, Red 3Tin",
    },
    {
      "the exact search",
      "{1-99999}{town}",
      { starts_with = "12345chalk" },
      "12345Chalkminster, 12345Chalkbourne, 12345Chalkbank, 12345Chalkworth",
    },
    { "a language", "{hue} {1-99}", {}, "Rot 1, Rot 84, Rot 13, Blau 67", language = "de" },
    {
      "a stock pack",
      "fantasy.dwarf",
      {},
      "Dvorvar Zarnerdal, Solhild Grammenhal, Jarwyn Trueforge, Brulstad Tinmonger",
    },
  }) do
    it("keeps its names for " .. case[1], function()
      assert(ng.language(case.language or false))
      ng.seed(42)
      assert.equal(case[4], table.concat(assert(ng.generate_many(case[2], 4, case[3])), ", "))
    end)
  end

  it("keeps its names for unique and stable keys", function()
    ng.seed(42)
    assert.equal("Eagleby Castle", ng.generate("town", { key = 1e4, unique = true }))
    assert.equal("Isolde Norbury", ng.generate("human", { key = 2 ^ 40, stable = true }))
  end)
end)
