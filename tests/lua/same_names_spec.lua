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
