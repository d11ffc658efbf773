-- Streams: sequences of their own, which can be unique and can be saved.
local namegen = require("namegen")
local support = require("support")

local fails = support.fails

describe("a stream", function()
  local ng = namegen.new()

  it("gives what the instance gives after that seed", function()
    local stream = ng.stream({ seed = "winter" })
    ng.seed("winter")
    assert.same(ng.generate_many("elf", 5), stream:generate_many("elf", 5))
    assert.same(ng.team(), stream:team())
    assert.equal(ng.generate("orc", { key = 3 }), stream:generate("orc", { key = 3 }))
    assert.equal(ng.generate("town"), stream:generate("town"))
  end)

  it("takes one step for a name, and none for a failure", function()
    local plain, troubled = ng.stream({ seed = 5 }), ng.stream({ seed = 5 })
    plain:generate("elf")
    assert(troubled:generate("human", { starts_with = "a" }))
    fails("unknown", troubled:generate("nobody"))
    assert.same(plain:generate_many("elf", 5), troubled:generate_many("elf", 5))
  end)

  it("goes on from where it was saved, in another instance", function()
    local stream = ng.stream({ unique = true })
    stream:generate_many("dwarf", 100)
    local saved = stream:save()
    assert.matches("^[ -~]+$", saved)
    local restored = assert(namegen.new().restore(saved))
    assert.same(stream:generate_many("dwarf", 100), restored:generate_many("dwarf", 100))
  end)

  it("isn't restored from damaged text", function()
    local saved = ng.stream({ seed = 1 }):save()
    for _, damaged in ipairs({ "", "junk", saved:sub(1, -2), saved .. "0" }) do
      fails("syntax", ng.restore(damaged))
    end
  end)
end)

describe("a unique stream", function()
  local ng, stream
  before_each(function()
    ng = support.bare()
    assert(ng.define("cat", { "Tom", "Åsa" }))
    assert(ng.define("dog", { "ÅSA", "Rex" }))
    stream = ng.stream({ seed = 1, unique = true })
  end)

  it("gives no name twice, across generators and letter case", function()
    assert(stream:generate_many("cat", 2))
    assert.equal("Rex", stream:generate("dog"))
    fails("exhausted", stream:generate("dog"))
  end)

  it("passes over a reserved name until it is released", function()
    stream:reserve("tom")
    assert.equal("Åsa", stream:generate("cat"))
    fails("exhausted", stream:generate("cat"))
    stream:release("TOM")
    assert.equal("Tom", stream:generate("cat"))
  end)

  it("takes no name for a team that fails", function()
    assert(ng.add_faction("litter", { names = { default = "cat" } }))
    fails("exhausted", stream:team("litter", { size = 3 }))
    assert.equal(2, #stream:team("litter", { size = 2 }).members)
  end)

  it("keeps its taken names when the data has changed", function()
    assert(stream:generate_many("cat", 2))
    local later = support.bare()
    assert(later.define("cat", { "Tom", "Åsa", "Kit" }))
    assert.same({ "Kit" }, later.restore(stream:save()):generate_many("cat", 1))
  end)

  it("raises on a key", function()
    support.raises(stream.generate, stream, "cat", { key = 1 })
  end)
end)
