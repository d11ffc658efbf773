-- Mods, packs that a game fills itself, and their changes on disk.
local lfs = require("lfs")
local namegen = require("namegen")
local support = require("support")

local all_names, fails, mentions = support.all_names, support.fails, support.mentions

describe("load_mods", function()
  local MODS = {
    ["addon/mod.conf"] = "depends = base\n",
    ["addon/names/ship.txt"] = "Osprey\n",
    ["base/names/ship.txt"] = "Heron\n",
    ["fleet/extend/ship.txt"] = "Petrel\n",
  }

  it("loads a mod after those that it depends on", function()
    local ng, _, report = support.with_mods(MODS)
    assert.same({ "base", "addon", "fleet" }, report.loaded)
    assert.same({ "Osprey", "Petrel" }, all_names(ng, "ship"))
  end)

  it("loads only the mods named, in that order", function()
    local ng = support.with_mods(MODS, { only = { "addon", "base" } })
    assert.same({ "addon", "base" }, ng.packs())
    assert.equal("Heron", ng.generate("ship"))
  end)

  it("names the later mod that has a missing id", function()
    local _, _, report = support.with_mods({
      ["early/names/crew.txt"] = "{mate}\n{nobody}\n",
      ["late/names/mate.txt"] = "Ann\n",
    })
    assert.equal(3, #report.errors)
    mentions(report.errors[3], 'crew.txt:1: the mod "late" has "mate"', "`depends`")
  end)

  it("leaves out a broken mod and its dependants, and no others", function()
    local ng, _, report = support.with_mods({
      ["addon/mod.conf"] = "depends = base\n",
      ["addon/names/boat.txt"] = "Dory\n",
      ["base/names/ship.txt"] = "{\n",
      ["other/names/raft.txt"] = "Log\n",
    })
    assert.same({ "other" }, ng.packs())
    mentions(report.errors, "base/names/ship.txt:1: ", "addon")
  end)

  it("brings back what an unloaded mod replaced", function()
    local ng = support.with_mods(MODS)
    assert.same({ "addon" }, ng.unload("ADDON").removed)
    assert.same({ "Heron", "Petrel" }, all_names(ng, "ship"))
    mentions(fails("unknown", ng.unload("flete")), "fleet")
  end)
end)

describe("a modpack", function()
  local MODPACK = {
    ["addon/mod.conf"] = "depends = north\n",
    ["addon/names/boat.txt"] = "{ship}\n",
    ["north-1.0/modpack.conf"] = "name = North\n",
    ["north-1.0/danes/mod.conf"] = "depends = norse\n",
    ["north-1.0/danes/extend/ship.txt"] = "Ormr\n",
    ["north-1.0/inner/modpack.txt"] = "",
    ["north-1.0/inner/norse/names/ship.txt"] = "Knarr\n",
  }

  it("meets a dependency on its name, or on its folder's", function()
    local ng, folder, report = support.with_mods(MODPACK)
    assert.same({ "norse", "danes", "addon" }, report.loaded)
    support.write(folder .. "/north-1.0/modpack.conf", "name = south\n")
    mentions(support.await(ng).errors, '"north"', "isn't installed")
    support.write(folder .. "/addon/mod.conf", "depends = north-1.0, south\n")
    assert.same({}, ng.reload().errors)
  end)

  it("stands for its mods in `only`, in order of dependency", function()
    for _, name in ipairs({ "north", "north-1.0" }) do
      local ng, _, report = support.with_mods(MODPACK, { only = { name, "addon" } })
      assert.same({ "norse", "danes", "addon" }, ng.packs())
      assert.same({}, report.warnings)
    end
    assert.same({ "norse" }, support.with_mods(MODPACK, { only = { "inner" } }).packs())
  end)

  it("gets a warning if `only` leaves it out, or lists it late", function()
    local _, _, report = support.with_mods(MODPACK, { only = { "addon" } })
    mentions(report.warnings, '"north"', "leaves out")
    _, _, report = support.with_mods(MODPACK, { only = { "addon", "north" } })
    mentions(report.warnings, '"north"', "comes later")
  end)
end)

describe("pack", function()
  local ng, folder, mod
  before_each(function()
    ng, folder = support.bare(), support.folder({ ["data/ship.txt"] = "Heron\nTern\n" })
    mod = ng.pack("navy", folder)
  end)

  it("owns all that is added through it", function()
    local before = ng.fingerprint()
    assert(mod.load("data/ship.txt"))
    assert(mod.extend("ship", { "Petrel" }))
    assert(mod.add_faction("navy", { names = { default = "ship" } }))
    assert(mod.block({ "tern" }))
    assert.same({ "Heron", "Petrel" }, all_names(ng, "ship"))
    assert.same({ "navy" }, ng.packs())
    assert(ng.unload("navy"))
    assert.equal(before, ng.fingerprint())
  end)

  it("is emptied in its place by a second call", function()
    assert(mod.define("flag", { "Red" }))
    assert(mod.define("motto", { "Onward" }))
    assert(ng.pack("later").define("flag", { "Blue" }))
    assert(ng.pack("navy").define("flag", { "Green" }))
    assert.same({ "flag" }, ng.list())
    assert.equal("Blue", ng.generate("flag"))
  end)

  it("has its files watched", function()
    assert(mod.load("data/ship.txt"))
    support.write(folder .. "/data/ship.txt", "Gannet\n")
    assert.same({ "navy" }, support.await(ng).loaded)
    assert.equal("Gannet", ng.generate("ship"))
  end)

  it("takes nothing more once it is unloaded", function()
    assert(ng.unload("navy"))
    fails("unknown", mod.define("flag", { "Red" }))
    fails("unknown", mod.on_reload(print))
    fails("unknown", mod.add_command("hail", { run = print }))
  end)
end)

describe("poll", function()
  local ng, folder, file
  before_each(function()
    ng, folder = support.with_mods({ ["navy/names/ship.txt"] = "Heron\n" })
    file = folder .. "/navy/names/ship.txt"
  end)

  it("returns nil while nothing changes", function()
    for _ = 1, 100 do
      assert.is_nil(ng.poll())
    end
  end)

  it("sees an edit that keeps the file's size and time", function()
    local modified = lfs.attributes(file, "modification")
    support.write(file, "Egret\n")
    assert(lfs.touch(file, modified, modified))
    assert.same({ "navy" }, support.await(ng).loaded)
    assert.equal("Egret", ng.generate("ship"))
  end)

  it("sees a mod come and go", function()
    support.write(folder .. "/army/names/fort.txt", "Keep\n")
    support.await(ng, function()
      return ng.has("fort")
    end)
    assert.same({ "army", "navy" }, ng.packs())
    support.remove(folder .. "/army")
    assert.same({ "army" }, support.await(ng).removed)
  end)

  it("keeps the last good version of a pack that breaks", function()
    support.write(file, "Egret\n{\n")
    mentions(support.await(ng).errors, file .. ":2: ")
    assert.equal("Heron", ng.generate("ship"))
    support.write(file, "Egret\n")
    assert.same({}, support.await(ng).errors)
    assert.equal("Egret", ng.generate("ship"))
  end)
end)

describe("reload", function()
  it("returns one report, of the packs that changed", function()
    local ng, folder = support.with_mods({ ["a/names/a.txt"] = "A\n", ["b/names/b.txt"] = "B\n" })
    support.write(folder .. "/b/names/b.txt", "C\n")
    assert.same({}, ng.reload("a").loaded)
    assert.same({ "b" }, ng.reload().loaded)
    assert.equal(1, select("#", ng.reload()))
    fails("unknown", ng.reload("c"))
  end)
end)

describe("the example mods", function()
  local folder = support.source .. "/mods"

  it("all load without an error or a warning", function()
    local report = assert(namegen.new().load_mods(folder))
    assert.same({ {}, {} }, { report.errors, report.warnings })
    local count = 0
    for _, name in ipairs(support.entries(folder)) do
      if lfs.attributes(folder .. "/" .. name, "mode") == "directory" then count = count + 1 end
    end
    assert.equal(count, #report.loaded)
  end)

  it("give names from every generator, and teams from every faction", function()
    local ng = namegen.new()
    for _, id in ipairs(ng.load_mods(folder).ids) do
      assert.equal(50, #assert(ng.generate_many(id, 50)))
    end
    for _, faction in ipairs(ng.factions()) do
      assert.equal(faction, assert(ng.team(faction)).faction)
    end
  end)

  it("pass a strict check", function()
    local result = support.run({ "check", folder, "--strict" })
    assert.same({ "", 0 }, { result.err, result.status })
  end)
end)

describe("a pack that the game fills", function()
  it("takes the mods that it loaded with it", function()
    local ng, folder = support.bare(), support.folder({ ["addon/names/ship.txt"] = "Osprey\n" })
    assert(ng.pack("host", folder).load_mods("."))
    assert.same({ "host", "addon" }, ng.unload("host").removed)
    assert.same({}, ng.list())
    assert(ng.pack("host", folder).load_mods("."))
    ng.pack("host", folder)
    assert.same({ "host" }, ng.packs())
  end)

  it("gets a definition back when its script stops replacing it", function()
    local ng = support.bare()
    local folder = support.folder({ ["m/names.lua"] = 'require("namegen").define("k", { "New" })' })
    local pack = ng.pack("host", folder)
    assert(pack.define("k", { "Old" }) and pack.load("m"))
    assert.equal("New", ng.generate("k"))
    support.write(folder .. "/m/names.lua", "")
    assert(ng.reload())
    assert.equal("Old", ng.generate("k"))
  end)
end)

describe("a faction that the game adds to", function()
  it("has the team names that a fresh start would give it", function()
    local ng, folder = support.with_mods({ ["m/names/orc.txt"] = "Ag\n" })
    local file = folder .. "/m/names/orcs/team_names.txt"
    assert(ng.add_faction("orcs", { names = { default = "orc" } }))
    support.write(file, "Fangs\n")
    assert(ng.reload())
    assert.equal("Fangs", ng.team("orcs").name)
    support.remove(file)
    assert(ng.reload())
    assert.equal("orcs", ng.team("orcs").name)
  end)
end)

describe("one mod given as a folder of mods", function()
  it("gets a warning", function()
    local _, _, report = support.with_mods({ ["names/ship.txt"] = "Heron\n" })
    mentions(report.warnings, "one mod")
  end)
end)

describe("a script's filtered draw", function()
  it("runs again when a generator changes that only a kept listing reached", function()
    local ng, folder = support.with_mods({
      ["a/names/deep.txt"] = "Zold\n",
      ["b/names/middle.grammar"] = "main={deep}\n",
      ["b/names/title.csv"] = "name,weight\nCommon,1000000\n{middle},1\n",
    })
    assert.equal("Zold", ng.generate("title", { starts_with = "z" }))
    support.write(
      folder .. "/z/names.lua",
      [[local ng = require "namegen"
        ng.define("boss", { (ng.generate("title", { starts_with = "z" })) })]]
    )
    assert.same({ "z" }, ng.reload().loaded)
    assert.equal("Zold", ng.generate("boss"))

    support.write(folder .. "/a/names/deep.txt", "Znewer\n")
    assert.same({ "a", "z" }, support.await(ng).loaded)
    assert.equal("Znewer", ng.generate("boss"))
  end)
end)

describe("a new key in an extension of a Tracery grammar", function()
  local INN = '{"origin": "The #animal#", "animal": ["fox"]}'

  it("is shared by the mods that bring it, and outlasts either", function()
    local ng, _, report = support.with_mods({
      ["a/names/inn.json"] = INN,
      ["b/extend/inn.json"] = '{"origin": "#bird# Inn", "bird": ["Crow"]}',
      ["c/extend/inn.json"] = '{"animal": "#bird#", "bird": ["Jay"]}',
    })
    assert.same({ {}, {}, {} }, { report.errors, report.warnings, report.replaced })
    assert.same({ "Crow", "Jay" }, support.all_names(ng, "inn.bird"))
    assert.same({}, ng.unload("b").errors)
    assert.same({ "The Jay", "The fox" }, support.all_names(ng, "inn"))
    ng.unload("c")
    support.fails("unknown", ng.generate("inn.bird"))
  end)

  it("goes with its file if that is broken", function()
    local ng, _, report = support.with_mods({
      ["a/names/inn.json"] = INN,
      ["b/extend/inn.json"] = '{"origin": "#bird# #nest#", "bird": ["Crow"]}',
    })
    support.mentions(report.errors, "inn.nest")
    assert.same({ "The fox" }, support.all_names(ng, "inn"))
    support.fails("unknown", ng.generate("inn.bird"))
  end)
end)

describe("a note that is a built-in id", function()
  it("passes load and check, unless it stands where a name would", function()
    for text, count in pairs({ ["Grom (orc)\nBo\nCy"] = 0, ["Bane of (orc)\nBo\nCy"] = 1 }) do
      local dir, ng = support.folder({ ["x.txt"] = text }), require("namegen").new()
      assert.equal(count, support.run({ "check", "--strict", dir }).status)
      assert.equal(count, #ng.load(dir).warnings)
    end
  end)
end)

describe("a pack's folder", function()
  it("confines all that is loaded through the pack, unless it follows links", function()
    local root = support.folder({
      ["away/names/k.txt"] = "Secret",
      ["k/own.txt"] = "Own",
      ["k/names/a.txt"] = "A",
      ["k/mods/readme"] = "",
    })
    assert(lfs.link(root .. "/away/names/k.txt", root .. "/k/names/k.txt", true))
    assert(lfs.link(root .. "/away", root .. "/k/mods/m", true))
    for _, path in ipairs({ "names", "names/k.txt", "mods/m", "../away", root .. "/away" }) do
      local ng = support.bare()
      local pack = assert(ng.pack("k", root .. "/k"))
      support.mentions(support.fails("io", pack.load(path)), "outside", "follow_links")
      assert.is_false(ng.has("k"))
      assert(pack.load("own.txt") and pack.load(path, { follow_links = true }))
      assert.equal("Secret", ng.generate("k"))
    end
    local ng = support.bare()
    support.mentions(ng.pack("k", root .. "/k").load_mods("mods").errors, "outside")
    assert.is_false(ng.has("k"))
  end)

  it("may be a link, and be pointed elsewhere", function()
    local root = support.folder({ ["one/x.txt"] = "One", ["two/x.txt"] = "Two" })
    assert(lfs.link("one", root .. "/k", true))
    local ng = support.bare()
    assert(ng.pack("k", root .. "/k").load("x.txt"))
    assert(os.remove(root .. "/k") and lfs.link("two", root .. "/k", true))
    assert.same({}, ng.reload().errors)
    assert.equal("Two", ng.generate("x"))
  end)

  it("is all that a script learns of a path", function()
    local ng, folder, report = support.with_mods({
      ["a/names/x.txt"] = "X",
      ["b/more/y.txt"] = "Ada, Bo, Cy",
      ["b/names.lua"] = [[
        local ng = require("namegen")
        ng.define("file", { ng.info("x").file })
        ng.define("warning", { ng.load("more/y.txt").warnings[1]:match("^[^:]*") })
        ng.define("missing", { select(2, pcall(require, "gone")):match("found: ([^:]*)") })
      ]],
    })
    assert.same({}, report.errors)
    assert.equal("a/names/x.txt", ng.generate("file"))
    assert.equal("b/more/y.txt", ng.generate("warning"))
    assert.equal("b/gone.lua", ng.generate("missing"))
    assert.equal(folder .. "/a/names/x.txt", ng.info("x").file)
    support.mentions(report.warnings, folder .. "/b/more/y.txt")
  end)
end)
