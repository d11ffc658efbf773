-- Factions, and the teams that they give.
local namegen = require("namegen")
local support = require("support")

local fails = support.fails

local ng
before_each(function()
  ng = support.bare()
  assert(ng.define("generic", { "Anyone" }))
end)

local function member_of(faction)
  return assert(ng.team(faction, { size = 1 })).members[1]
end

describe("add_faction", function()
  it("defines ordinary generators", function()
    assert.is_true(ng.add_faction("crew", {
      team_names = { "Gulls" },
      hats = { "cap" },
      names = { mate = { "Finn" } },
    }))
    assert.same({ "crew.hats", "crew.mate", "crew.team_names", "generic" }, ng.list())
    assert.same({ "crew" }, ng.factions())
    assert.same(
      { team_names = "crew.team_names", hats = "crew.hats", names = { mate = "crew.mate" } },
      ng.faction("CREW")
    )
  end)

  it("names a new faction's teams after it", function()
    assert(ng.add_faction("Crew", {}))
    assert.equal("Crew", ng.team("crew").name)
  end)

  it("changes only the fields that it is given", function()
    assert(ng.add_faction("crew", { team_names = { "Gulls" } }))
    assert(ng.add_faction("crew", { names = { default = { "Finn" } } }))
    assert.equal("Gulls", ng.team("crew").name)
    assert.equal("Finn", ng.generate("crew"))
  end)

  it("defines all or none", function()
    fails("reference", ng.add_faction("crew", { hats = { "cap" }, names = { mate = "nobody" } }))
    assert.same({ "generic" }, ng.list())
  end)

  it("takes what faction returns", function()
    assert(ng.add_faction("crew", { team_names = { "Gulls" }, names = { default = { "Finn" } } }))
    assert(ng.add_faction("crew", ng.faction("crew")))
    assert(ng.add_faction("rivals", ng.faction("crew")))
    assert.equal("Finn", member_of("rivals").name)
  end)
end)

describe("a member's name", function()
  it("comes from the first source that exists", function()
    assert(ng.add_faction("crew", { hats = { "cap" } }))
    assert.same({ name = "Anyone", hat = "cap" }, member_of("crew"))

    assert(ng.define("sailor", { "Salt" }))
    assert(ng.load_string("sailor\n", "cap.cfg"))
    assert.same({ name = "Salt", hat = "cap" }, member_of("crew"))

    for _, slot in ipairs({ "female", "default", "cap" }) do
      assert(ng.define("crew." .. slot, { slot:upper() }))
      assert.same({ name = slot:upper(), hat = "cap", slot = slot }, member_of("crew"))
    end
  end)

  it("is as often male as female", function()
    assert(ng.add_faction("crew", { names = { male = { "Finn", "Olaf" }, female = { "Runa" } } }))
    support.fits_odds(ng.generate_many("crew", 8000), { Finn = 1, Olaf = 1, Runa = 2 })
  end)

  it("repeats only when its source has run out", function()
    assert(ng.add_faction("crew", { names = { default = { "A", "B", "C" } } }))
    for _ = 1, 50 do
      local members = ng.team("crew", { size = 4 }).members
      local first_three = { members[1].name, members[2].name, members[3].name }
      table.sort(first_three)
      assert.same({ "A", "B", "C" }, first_three)
      assert.is_string(members[4].name)
    end
  end)
end)

describe("team", function()
  before_each(function()
    assert(ng.add_faction("crew", { team_names = { "Gulls", "Terns", "Skuas" } }))
    assert(ng.add_faction("guard", { hats = { "helm", "helm", "hood" } }))
  end)

  it("picks a faction evenly, then one of its names", function()
    local names = {}
    for i = 1, 6000 do
      names[i] = ng.team({ size = 1 }).name
    end
    support.fits_odds(names, { Gulls = 1, Terns = 1, Skuas = 1, guard = 3 })
  end)

  it("picks a hat for each member", function()
    local hats = {}
    for i, member in ipairs(ng.team("guard", { size = 3000 }).members) do
      hats[i] = member.hat
    end
    support.fits_odds(hats, { helm = 2, hood = 1 })
  end)

  it("is the same for the same key", function()
    assert.same(ng.team(nil, { key = "red" }), ng.team({ key = "red" }))
  end)

  it("prefers the game's factions to the built-in ones", function()
    local game = namegen.new()
    assert(game.add_faction("crew", {}))
    for _ = 1, 20 do
      assert.equal("crew", game.team().faction)
    end
  end)

  it("names the nearest faction for one that is missing", function()
    support.mentions(fails("unknown", ng.team("gaurd")), "guard")
  end)

  it("has at most 10,000 members", function()
    assert.equal(10000, #ng.team("crew", { size = 10000 }).members)
    fails("limit", ng.team("crew", { size = 10001 }))
  end)
end)

describe("a team of no faction", function()
  before_each(function()
    assert(
      ng.add_faction("crowd", { names = { default = { markov = { "Alina", "Carina", "Ilara" } } } })
    )
    assert(ng.add_faction("duo", { team_names = { "Damned" }, names = { default = { "A", "B" } } }))
  end)

  it("comes from another when one's team names are all blocked", function()
    assert(ng.block({ "damn" }))
    for _ = 1, 50 do
      assert.equal("crowd", assert(ng.team()).faction)
    end
    assert(ng.block({ "crowd" }))
    fails("no_match", ng.team())
  end)

  it("gives back the names of a faction that ran out", function()
    assert(ng.define("crowd.default", { "C", "D", "E" }))
    for seed = 1, 20 do
      local stream = ng.stream({ seed = seed, unique = true })
      assert.equal("crowd", assert(stream:team({ size = 3 })).faction)
      fails("exhausted", stream:team({ size = 3 }))
      assert.equal("duo", assert(stream:team({ size = 2 })).faction)
    end
  end)
end)

describe("a faction's id", function()
  it("is called one where a generator's belongs", function()
    assert(ng.add_faction("crew", {}))
    support.mentions(fails("reference", ng.define("x", "crew")), "faction", "crew.default")
    support.mentions(fails("unknown", ng.info("crew")), "faction", "crew.default")
  end)
end)
