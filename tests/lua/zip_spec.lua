-- Zipped mods. The fuzzer's seeds hold the mod "norse", whose one jarl is Åke.
local support = require("support")

local function seed(name)
  return support.read(os.getenv("NAMEGEN_SOURCE") .. "/tests/fuzz/seeds/zip/" .. name)
end

describe("a zipped mod", function()
  it("loads, stored or deflated, and keeps its names when cut short", function()
    for _, name in ipairs({ "stored", "deflated" }) do
      local dir, ng = support.folder({ ["a.zip"] = seed(name) }), support.bare()
      assert.same({ "norse" }, ng.load_mods(dir).loaded)
      assert.is_true(ng.mods(dir)[1].loaded)
      support.write(dir .. "/a.zip", seed(name):sub(1, 90))
      support.mentions(ng.reload().errors[1], "a.zip", "damaged")
      assert.equal("Åke", ng.generate("jarl"))
    end
  end)

  it("gives way to a folder of its name", function()
    local dir = support.folder({ ["a.zip"] = seed("stored"), ["norse/names/jarl.txt"] = "Bo" })
    local ng = support.bare()
    support.mentions(ng.load_mods(dir).warnings[1], "a.zip", "passed over")
    assert.equal("Bo", ng.generate("jarl"))
  end)

  it("fails if its bytes don't match their checksum", function()
    local dir = support.folder({ ["a.zip"] = (seed("stored"):gsub("Åke", "Åka")) })
    support.fails("io", support.bare().load(dir .. "/a.zip"))
  end)
end)
