-- Which number an overflowing name gets.
local support = require("support")

local fails = support.fails
local NUMBERED = "{$name} {$number | roman}"

describe("overflow", function()
  local ng, stream
  before_each(function()
    ng = support.bare()
    assert(ng.define("ship", { "Hood" }))
    stream = ng.stream({ seed = 1, unique = true })
  end)

  local function launch(count, options)
    options = options or {}
    options.overflow = options.overflow or NUMBERED
    local names, message, code = stream:generate_many("ship", count, options)
    return names and table.concat(names, ", "), message, code
  end

  it("gives the lowest number that is free", function()
    stream:reserve("HOOD III")
    assert.equal("Hood, Hood II, Hood IV, Hood V", (launch(4)))
    stream:release("Hood IV")
    stream:release("Hood II")
    assert.equal("Hood II, Hood IV, Hood VI", (launch(3)))
    stream:release("Hood")
    assert.equal("Hood, Hood VII", (launch(2)))
  end)

  it("goes on alike in a restored stream", function()
    assert(ng.define("ship", { "Hood", "Ajax", "Lion" }))
    assert(launch(10))
    local saved = stream:save()
    local expected = assert(launch(10))
    stream = assert(ng.restore(saved))
    assert.equal(expected, (launch(10)))
  end)

  it("passes over lengths that don't fit, for that request alone", function()
    assert.equal("Hood, Hood V, Hood X", (launch(3, { max_length = 6 })))
    assert.equal(
      "Hood III",
      (launch(1, { min_length = 4, max_length = 8, overflow = "{$name} III" }))
    )
    assert.equal("Hood II, Hood IV", (launch(2)))
  end)

  it("numbers only names that pass the filter", function()
    assert(ng.define("ship", { "Hood", "Ajax" }))
    assert.equal("Ajax, Ajax II, Ajax III", (launch(3, { starts_with = "a" })))
    fails("no_match", launch(1, { starts_with = "z" }))
  end)

  it("passes over blocked text while it is blocked", function()
    local script = 'require("namegen").block({ "ii" })'
    assert(ng.load(support.folder({ ["names.lua"] = script })))
    assert.equal("Hood, Hood IV, Hood V", (launch(3)))
    assert(ng.unload("pack"))
    assert.equal("Hood II", (launch(1)))
  end)

  it("counts afresh for another pattern or other settings", function()
    local pattern = "{$side} {$name} {$number}"
    assert(launch(4, { overflow = pattern, with = { side = "Red" } }))
    assert.equal("Blue Hood 2", (launch(1, { overflow = pattern, with = { side = "Blue" } })))
    assert.equal("Hood II", (launch(1)))
  end)

  it("may be an id", function()
    assert(ng.define("again", { "{$number | ordinal} {$name}" }))
    assert.equal("Hood, 2nd Hood", (launch(2, { overflow = "again" })))
  end)

  it("is exhausted when no name has a result, and then takes none", function()
    assert(ng.define("ship", { "Hood", "Warspite" }))
    local options = { max_length = 8, overflow = "{$name} #{$number}" }
    fails("exhausted", launch(101, options))
    support.mentions(assert(launch(100, options)), "Hood #2,", "Hood #99")
    fails("exhausted", launch(1, options))
  end)

  it("ends at 10,000", function()
    local options = { overflow = "{$name} {$number}" }
    assert.equal("Hood 10000", assert(launch(10000, options)):sub(-10))
    fails("exhausted", launch(1, options))
  end)
end)
