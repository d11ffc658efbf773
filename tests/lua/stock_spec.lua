-- The stock packs: how they come and go, and what their generators promise.
local namegen = require("namegen")
local support = require("support")

local mentions = support.mentions

local PACKS = { "culture", "fantasy", "scifi", "tongues" }
local PEOPLES = [[
  arabic chinese english french german greek indian italian japanese korean norse polish russian
  spanish turkish yoruba
]]
local OTHERS = {
  fantasy = "goblin dragon tavern ship kingdom river mountain weapon",
  tongues = "town river mountain realm god",
  scifi = "star planet ship company robot callsign alien",
}
local STARS = { ["m/mod.conf"] = "depends = stock.scifi", ["m/names/x.txt"] = "{scifi.star}" }

describe("a stock pack", function()
  it("is left out until it is used", function()
    local ng = namegen.new()
    assert.is_false(ng.has("scifi.star"))
    local report = assert(ng.use("scifi"))
    assert.same({ "stock.scifi" }, report.loaded)
    mentions(report.ids, "scifi.star")
    assert.equal("stock.scifi", ng.info("scifi.star").pack)
    assert.same(report, ng.use("SciFi"))
    assert(ng.unload("stock.scifi"))
    assert.equal(namegen.new().fingerprint(), ng.fingerprint())
    mentions(support.fails("unknown", ng.use("western")), '"fantasy", "scifi" and "tongues"')
  end)

  it("comes before all other packs, whenever it is asked for", function()
    for _, ng in ipairs({ namegen.new(), support.bare() }) do
      assert(ng.pack("mine").define("scifi.star", { "Sol" }))
      assert(ng.use("scifi") and ng.use("culture") and ng.use("fantasy"))
      assert.same({ "stock.culture", "stock.fantasy", "stock.scifi", "mine" }, ng.packs())
      assert.equal("Sol", ng.generate("scifi.star"))
    end
  end)

  it("comes for a mod that depends on it, however that is loaded", function()
    local folder = support.folder(STARS)
    local ways = {
      { "load_mods", folder },
      { "load_mods", folder, { only = { "m" } } },
      { "load", folder .. "/m" },
      { "load", folder .. "/m", { name = "m" } },
    }
    for _, way in ipairs(ways) do
      local ng = support.bare()
      local report = assert(ng[way[1]](way[2], way[3]))
      assert.same({ {}, {} }, { report.errors, report.warnings })
      assert.same({ "stock.scifi", "m" }, ng.packs())
      mentions(support.fails("reference", ng.unload("stock.scifi")), '"m" needs "stock.scifi"')
      assert.same({ "m", "stock.scifi" }, ng.unload("m").removed)
    end
    assert.equal(0, support.run({ "check", "--strict", folder .. "/m" }).status)
  end)

  it("goes when the last need for it does, as on a fresh start", function()
    local ng, folder = support.with_mods(STARS)
    support.write(folder .. "/m/mod.conf", "depends = stock.fantasy")
    support.write(folder .. "/m/names/x.txt", "{fantasy.river}")
    assert.same({}, ng.reload().errors)
    assert.same({ "stock.fantasy", "m" }, ng.packs())
    assert(ng.pack("opened").use("scifi") and ng.use("fantasy") and ng.unload("m"))
    assert.same({ "stock.fantasy", "stock.scifi", "opened" }, ng.packs())
    assert(ng.pack("opened"))
    assert.same({ "stock.fantasy", "opened" }, ng.packs())
  end)

  it("stays for the last good version of a mod that no longer depends on it", function()
    for _, way in ipairs({ { "load_mods", "" }, { "load", "/m" } }) do
      local ng, folder = support.bare(), support.folder(STARS)
      assert(ng[way[1]](folder .. way[2]))
      support.write(folder .. "/m/mod.conf", "")
      support.write(folder .. "/m/names/x.txt", "{Sol")
      assert.equal(1, #ng.reload().errors)
      assert(ng.generate("x"))
      support.fails("reference", ng.unload("stock.scifi"))
      support.write(folder .. "/m/names/x.txt", "Sol")
      assert.same({ "stock.scifi" }, support.await(ng).removed)
      assert.same({ { "m" }, "Sol" }, { ng.packs(), (ng.generate("x")) })
    end
  end)

  it("goes when only mod.conf changes, and scripts see that", function()
    local ng, folder = support.with_mods({
      ["m/mod.conf"] = "depends = stock.scifi",
      ["m/names.lua"] = [[
        local namegen = require("namegen")
        namegen.define("x", { tostring(namegen.has("scifi.star")) })
      ]],
    })
    assert.equal("true", ng.generate("x"))
    support.write(folder .. "/m/mod.conf", "")
    assert.same({ "stock.scifi" }, ng.reload().removed)
    assert.equal("false", ng.generate("x"))
  end)

  it("is suggested to those who forget it", function()
    local _, _, report = support.with_mods({
      ["a/mod.conf"] = "depends = scifi",
      ["a/names/x.txt"] = "Sol",
      ["b/names/y.txt"] = "{scifi.star}",
    })
    mentions(report.errors[1], 'did you mean "stock.scifi"')
    mentions(report.errors[2], "depends = stock.scifi")
    mentions(support.fails("unknown", support.bare().generate("fantasy.elf")), 'use("fantasy")')
  end)

  it("is added by --use, before what the other flags load", function()
    local file = support.folder({ ["x.txt"] = "{scifi.star}" }) .. "/x.txt"
    local result = support.run({ "--load", file, "--use", "scifi", "name", "x" })
    assert.same({ "", 0 }, { result.err, result.status })
  end)

  for _, pack in ipairs(PACKS) do
    it("is its files, which pass check: " .. pack, function()
      local files = {}
      local function copy(path)
        local whole = support.source .. "/data/stock/" .. path
        if path:find("%.") then
          files["names/" .. path] = support.read(whole)
          return
        end
        for _, name in ipairs(support.entries(whole)) do
          copy(path .. "/" .. name)
        end
      end
      copy(pack)
      local folder, stock, mod = support.folder(files), support.bare(), support.bare()
      local result = support.run({ "--no-builtin", "check", "--strict", folder })
      assert.same({ "", 0 }, { result.err, result.status })
      assert(stock.use(pack) and mod.load(folder))
      assert.equal(mod.fingerprint(), stock.fingerprint())
    end)
  end
end)

describe("the stock generator", function()
  local ng = support.bare()
  local people, others = { "fantasy.elf", "fantasy.dwarf", "fantasy.orc", "fantasy.halfling" }, {}
  table.insert(people, "tongues.person")
  for name in PEOPLES:gmatch("%a+") do
    table.insert(people, "culture." .. name)
    table.insert(others, "culture." .. name .. ".town")
  end
  for _, pack in ipairs(PACKS) do
    assert(ng.use(pack))
    for name in (OTHERS[pack] or ""):gmatch("%a+") do
      table.insert(others, pack .. "." .. name)
    end
  end

  for _, id in ipairs(people) do
    it(id .. " is a person who obeys settings", function()
      assert(ng.generate_many(id, 10000, { unique = true }))
      for key = 1, 50 do
        local gender = key % 2 == 0 and "male" or "female"
        local name, parts = ng.generate(id, { key = key, parts = true, with = { gender = gender } })
        assert.equal(gender, parts.gender)
        mentions(name, parts.given)
        local family = parts.surname and "surname" or "father"
        local _, kin =
          assert(ng.generate(id, { parts = true, with = { [family] = parts[family] } }))
        assert.equal(parts[family], kin[family])
        mentions(ng.generate(id, { with = { [family] = "Zork" } }), "Zork")
        mentions(ng.generate(id, { with = { given = "Zork" } }), "Zork")
      end
    end)
  end

  for _, id in ipairs(others) do
    it(id .. " has names to spare", function()
      assert(ng.generate_many(id, 2000, { unique = true }))
    end)
  end

  it("gives the same person in the people's own script", function()
    local scripts = { -- By the first byte of a letter.
      arabic = "[\216\217]",
      chinese = "[\228-\233]",
      greek = "[\206\207]",
      indian = "\224",
      japanese = "[\227-\233]",
      korean = "[\234-\237]",
      russian = "[\208\209]",
    }
    for people_name in PEOPLES:gmatch("%a+") do
      local id = "culture." .. people_name
      local name, parts = assert(ng.generate(id, { key = 1, parts = { "native" } }))
      assert.equal(name, ng.generate(id, { key = 1 }))
      assert.matches("^" .. (scripts[people_name] or "."), parts.native)
    end
  end)
end)

describe("a Russian", function()
  it("has a proper name whatever the gender, or none", function()
    local ng = support.bare()
    assert(ng.use("culture"))
    local with = { given = "Olga", father = "Ilya", surname = "Orlov", gender = "F" }
    support.fails("no_match", ng.generate("culture.russian", { with = with }))
    with.gender = " FEMALE "
    assert.equal("Olga Ilyinichna Orlova", ng.generate("culture.russian", { with = with }))
  end)

  it("shows none of the grammar's inner words, whatever is set", function()
    local ng = support.bare()
    assert(ng.use("culture"))
    local _, keys = ng.generate("culture.russian", { parts = { "native", "short" } })
    assert(keys.bearer and keys["culture.gender"])
    for key in pairs(keys) do
      for _, text in ipairs({ "F", "F x", " Female ", "male" }) do
        local options = { with = { [key] = text }, parts = { "native", "short" } }
        local name, parts, code = ng.generate("culture.russian", options)
        assert(name or code == "no_match", parts)
        for _, shown in ipairs(name and { name, parts.native, parts.short } or {}) do
          assert(not shown:find("patronymic") and not shown:find("surname"), shown)
        end
      end
    end
  end)

  it("takes a mod's endings, and gives them to a mod's own grammar", function()
    local ng = support.with_mods({
      ["a/mod.conf"] = "depends = stock.culture",
      ["a/extend/russian_female_surname.modifier"] = "*enko = *enkova",
      ["a/names/x.grammar"] = "main = {family | russian_female_surname}\nfamily = Orlov",
    })
    local with = { given = "Olga", father = "Ilya", surname = "Petrenko", gender = "female" }
    assert.equal("Olga Ilyinichna Petrenkova", ng.generate("culture.russian", { with = with }))
    assert.equal("Orlova", ng.generate("x", { with = with }))
  end)
end)
