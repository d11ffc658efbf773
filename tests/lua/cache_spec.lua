-- Requests that overfill the cache, so that new nodes get the addresses of those that it dropped.
local namegen = require("namegen")

-- Each spelling of an id is an item of the cache.
local function nth_spelling(id, n)
  return (
    id:gsub(".", function(letter)
      local is_capital = n % 2 == 1
      n = math.floor(n / 2)
      return is_capital and letter:upper() or letter
    end)
  )
end

describe("a full cache", function()
  it("gives no faction the stable picks of another", function()
    local ng = namegen.new({ builtin = false })
    ng.seed(1)
    local factions, expected = { "northernlancers", "southernlancers" }, { {}, {} }
    for i, id in ipairs(factions) do
      assert(ng.add_faction(id, { hats = { "x", "y" }, names = { x = { "A" }, y = { "B" } } }))
      for key = 1, 16 do
        expected[i][key] = ng.generate(id, { key = key, stable = true })
      end
    end
    assert(ng.define("coin", { "1", "2" }))
    for n = 1, 30000 do
      local i, key = tonumber(ng.generate("coin")), n % 16 + 1
      local name = ng.generate(nth_spelling(factions[i], n), { key = key, stable = true })
      assert(name == expected[i][key], n)
      if n % 47 == 0 then assert(ng.generate("{coin}" .. n)) end
    end
  end)

  it("gives no pattern the columns of another", function()
    local ng = namegen.new({ builtin = false })
    assert(ng.define("plain", { rows = { { name = "aa", other = "x" } } }))
    assert(ng.define("cased", { rows = { { name = "aa", upper = "zz" } } }))
    assert(ng.define("either", { "plain", "cased" }))
    ng.seed(1)
    for n = 1, 10000 do
      local id = ng.generate("either")
      local pattern = ("{%s | upper}{1-999999}{1-999} %06d"):format(id, n)
      assert(ng.generate(pattern, { starts_with = id == "plain" and "aa123" or "zz123" }))
    end
  end)
end)
