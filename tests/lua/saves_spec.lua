-- What released versions saved opens whole. Never change these values: see fixtures/README.md.
local support = require("support")

local SAVES = support.source .. "/tests/fixtures/saves/"

local function saved(path)
  return (support.read(SAVES .. path):gsub("%s+$", ""))
end

--- An instance with the data that the saves were made from.
local function game()
  local ng = support.bare()
  assert.same({}, assert(ng.load_mods(SAVES .. "mods")).errors)
  return ng
end

describe("the saved record", function()
  -- A `form` is a rule and its text, and `shown` a language and the name in it.
  local RECORDS = {
    ["2.0/plain"] = {
      name = "Mary",
      parts = { ["forename.gender"] = "female" },
      shown = { "de", "Maria" },
    },
    ["2.0/words"] = { name = "Fenton", parts = { village = "Fenton" } },
    ["2.0/variables"] = {
      name = "King John XIX of Goldhill",
      parts = { given = "John", ["given.gender"] = "male", house = "Goldhill", metal = "Gold" },
      form = { "full", "John of Goldhill, child of John" },
      shown = { "de", "König Johann 19. von Goldberg" },
    },
    ["2.0/heir"] = {
      name = "Queen Mary III of Goldhill",
      parts = { given = "Mary", house = "Goldhill" },
      form = { "full", "Mary of Goldhill, child of John" },
      shown = { "de", "Königin Maria 3. von Goldberg" },
    },
    ["2.0/translated"] = {
      name = "King William XIX of Saltford",
      parts = { given = "William", house = "Saltford" },
      form = { "full", "William of Saltford, child of Mary" },
      shown = { "de", "König Wilhelm 19. von Salzfurt" },
    },
    ["2.0/tracery"] = { name = "The Hare and Two Hares", parts = { pet = "Hare" } },
    ["2.0/overflow"] = {
      name = "William II",
      parts = { name = "William", number = "2" },
      shown = { "de", "Wilhelm II" },
    },
    ["2.0/team"] = {
      name = "The Fenton Watch",
      parts = { village = "Fenton" },
      shown = { "de", "Die Wache von Fenton" },
    },
    ["2.0/member"] = {
      name = "John of Fenley",
      parts = { forename = "John", village = "Fenley" },
      shown = { "de", "Johann aus Fenley" },
    },
    ["2.0/people"] = {
      stock = "culture",
      name = "Nika Vyacheslavovna Vishnevskaya",
      parts = { given = "Nika", father = "Vyacheslav", gender = "female" },
      form = { "genitive", "Ники Вячеславовны Вишневской" },
      shown = { "ru", "Ника Вячеславовна Вишневская" },
    },
    ["2.0/tongue"] = {
      stock = "tongues",
      name = "Rilkelde",
      parts = { tongue = "world 7, people 3", style = "rolling" },
      form = { "meaning", "Hunter Fort" },
    },
  }

  for file, expected in pairs(RECORDS) do
    local record = saved(file .. ".record")

    it(file .. " gives its name without any data", function()
      assert.equal(expected.name, support.bare().recall(record))
    end)

    it(file .. " gives its parts, form and translation", function()
      local ng = game()
      if expected.stock then assert(ng.use(expected.stock)) end
      local name, parts = assert(ng.recall(record, { parts = true }))
      assert.equal(expected.name, name)
      for key, text in pairs(expected.parts) do
        assert.equal(text, parts[key], key)
      end
      local form, shown = expected.form, expected.shown
      if form then assert.equal(form[2], ng.recall(record, { rule = form[1] })) end
      if shown then assert.equal(shown[2], ng.recall(record, { language = shown[1] })) end
    end)
  end

  it("2.0/translated hands on its picks to an heir", function()
    local ng, father = game(), saved("2.0/translated.record")
    local heir = assert(ng.record("ruler", {
      with = { given = "Hugh" },
      inherit = { parent = { father, "given" }, house = { father, "house" } },
    }))
    local full = ng.recall(heir, { rule = "full", language = "de" })
    assert.equal("Hugo von Salzfurt, Kind von Wilhelm", full)
  end)
end)

describe("the saved stream", function()
  local PLAYER = "Æsa, the Player" -- Each unique stream has reserved it.
  local STREAMS = {
    ["1.1/unique"] = {
      taken = { PLAYER, "Elmton", "Oakwick", "Elmwick", "Fenwick" },
      following = { "Fenby", "Fenley", "Oakton" },
    },
    ["2.0/plain"] = { taken = {}, following = { "Ashby", "Elmton", "Elmley" } },
    ["2.0/unique"] = {
      taken = { PLAYER, "Ashby", "Ashton", "Elmton", "Oakley" },
      following = { "Fenby", "Elmby", "Elmwick" },
    },
    ["2.0/distance"] = {
      taken = { PLAYER, "Elmton", "Ashley", "Ashwick", "Ashby" }, -- The last is only too near.
      following = { "Elmby", "Oakwick", "Oakton" },
    },
    ["2.0/translated"] = {
      id = "guard.default",
      language = "de",
      taken = { PLAYER, "John of Fenley", "Johann aus Fenley", "Mary of Oakwick" },
      following = { "Wilhelm aus Fenley", "Maria aus Oakby", "Zoe aus Ashby" },
    },
  }

  for file, expected in pairs(STREAMS) do
    it(file .. " keeps its names, and goes on from there", function()
      local ng = game()
      ng.language(expected.language or false)
      local stream = assert(ng.restore(saved(file .. ".stream")))
      for _, name in ipairs(expected.taken) do
        assert.is_true(stream:is_taken(name), name)
      end
      local following = stream:generate_many(expected.id or "village", #expected.following)
      assert.same(expected.following, following)
    end)
  end

  it("2.0/plain keeps its keys", function()
    local stream = assert(game().restore(saved("2.0/plain.stream")))
    assert.equal("Fenby", stream:generate("village", { key = 7 }))
  end)
end)
