-- Zipped mods. The fuzzer's seeds hold the mod "norse", whose one jarl is Åke.
local namegen = require("namegen")
local support = require("support")

local function seed(name)
  return support.read(os.getenv("NAMEGEN_SOURCE") .. "/tests/fuzz/seeds/zip/" .. name)
end

local _, refusal = support.bare().load(support.folder({ ["a.zip"] = seed("stored") }) .. "/a.zip")
if refusal and refusal:find("no zlib", 1, true) then
  describe("a build without zlib", function()
    it("says that it can't read a zip, and loads the other mods", function()
      local _, _, report =
        support.with_mods({ ["a.zip"] = seed("stored"), ["b/names/b.txt"] = "B" })
      assert.same({ "b" }, report.loaded)
      support.mentions(report.errors, "a.zip", "can't read zips")
    end)

    pending("loads zipped mods")
  end)
  return
end

describe("a zipped mod", function()
  it("loads, however it was packed, and keeps its names when cut short", function()
    for _, name in ipairs({ "stored", "deflated", "streamed", "zip64", "macos", "backslashes" }) do
      local dir, ng = support.folder({ ["a.zip"] = seed(name) }), support.bare()
      assert.same({ "norse" }, ng.load_mods(dir).loaded)
      assert.is_true(ng.mods(dir)[1].loaded)
      support.write(dir .. "/a.zip", seed(name):sub(1, 90))
      support.mentions(ng.reload().errors[1], "a.zip", "damaged")
      assert.equal("Åke", ng.generate("jarl"))
    end
  end)

  it("may be a languages folder alone", function()
    local ng, _, report =
      support.with_mods({ ["a/names/jarl.txt"] = "Earl", ["z.zip"] = seed("translation") })
    assert.same({}, report.warnings)
    assert(ng.language("de"))
    assert.equal("Graf", ng.generate("jarl"))
  end)

  -- Its script asks for lib.titles, words/ått.txt, words/both.txt and MORE. It holds
  -- Lib/Titles/Init.lua, Words/Ått.TXT in NFD, words/Both.txt, words/both.txt and more/.
  it("gives its script a file in any spelling, and the exact one first", function()
    local ng, _, report = support.with_mods({ ["a.zip"] = seed("spellings") })
    assert.same({}, report.errors)
    assert.equal("Jarl Ynglings Lower Ormen", ng.generate("{title} {ått} {both} {ship}"))
  end)

  it("may have a program in front, as a self-extracting one has", function()
    for _, name in ipairs({ "stored", "deflated", "streamed", "zip64" }) do
      local ng = support.with_mods({ ["a.zip"] = "MZ" .. ("\0stub"):rep(99) .. seed(name) })
      assert.equal("Åke", ng.generate("jarl"))
    end
  end)

  it("follows a replacement, and outlasts a broken one", function()
    local ng, dir =
      support.with_mods({ ["a/names/jarl.txt"] = "Al\nBo", ["z.zip"] = seed("removal") })
    assert.same({ "Al" }, support.all_names(ng, "jarl"))
    support.write(dir .. "/z.zip", seed("zip64"))
    assert.same({ "z" }, support.await(ng).removed)
    assert.equal("Åke", ng.generate("jarl"))
    support.write(dir .. "/z.zip", seed("zip64"):sub(1, -9))
    support.mentions(support.await(ng).errors, "z.zip", "damaged")
    assert.equal("Åke", ng.generate("jarl"))
    support.write(dir .. "/z.zip", seed("streamed"))
    assert.same({}, support.await(ng).errors)
    os.remove(dir .. "/z.zip")
    assert.same({ "norse" }, support.await(ng).removed)
  end)

  it("comes through the game's file system", function()
    local bytes, fs = seed("removal"), {}
    function fs.list()
      return { "a.zip" }
    end
    function fs.read()
      return bytes
    end
    function fs.stat(path)
      if path == "mods" then return { type = "directory" } end
      return path == "mods/a.zip" and { type = "file", size = #bytes } or nil
    end
    local ng = namegen.new({ fs = fs, builtin = false })
    assert.same({ "a" }, ng.load_mods("mods").loaded)
    bytes = seed("deflated")
    assert.same({ "norse" }, support.await(ng).loaded)
    assert.equal("Åke", ng.generate("jarl"))
  end)

  it("may be a modpack", function()
    local ng = support.with_mods({ ["a.zip"] = seed("modpack") }, { only = { "north" } })
    assert.same({ "norse" }, ng.packs())
  end)

  it("gets a warning if it is zipped twice", function()
    local _, _, report = support.with_mods({ ["a.zip"] = seed("twice") })
    support.mentions(report.warnings, "a.zip", "only another zip", "norse.zip")
  end)

  it("passes check only if a game would find it", function()
    for name, status in pairs({ deflated = 0, modpack = 0, too_deep = 1, twice = 1 }) do
      local dir = support.folder({ ["a.zip"] = seed(name) })
      assert.equal(status, support.run({ "check", "--strict", dir .. "/a.zip" }).status, name)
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
