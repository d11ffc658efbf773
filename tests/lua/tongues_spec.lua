-- The stock pack of invented tongues.
local measures = require("tongue_measures")
local support = require("support")

local PLACES = { "town", "river", "mountain", "realm", "god" }

local function with_tongues(files)
  local ng = support.bare()
  assert(ng.use("tongues"))
  if files then
    files["m/mod.conf"] = "depends = stock.tongues"
    local report = assert(ng.load_mods(support.folder(files)))
    assert.same({ {}, {} }, { report.errors, report.warnings })
  end
  ng.seed(1)
  return ng
end

local function ask(ng, id, with)
  return (assert(ng.generate("tongues." .. id, { with = with })))
end

describe("a tongue", function()
  local ng = with_tongues()

  it("gives one name for one meaning, whatever the seed or the terrain", function()
    for _, id in ipairs(PLACES) do
      local options = { with = { tongue = "a" }, parts = true }
      local names, parts = assert(ng.generate_many("tongues." .. id, 50, options))
      for i, name in ipairs(names) do
        assert.equal(name, ask(ng, id, { tongue = "A", meaning = parts[i].meaning }))
      end
    end
    assert.equal(
      ask(ng, "name", { tongue = "a" }),
      ask(ng, "name", { tongue = "a", meaning = "x" })
    )
  end)

  it("builds its names from the words of its dictionary", function()
    local held = 0
    for tongue = 1, 100 do
      local town = ask(ng, "town", { tongue = tongue, meaning = "Iron Hall" }):lower()
      local iron = ask(ng, "word", { tongue = tongue, meaning = "iron" })
      held = held + (town:find(iron:sub(1, 2), 1, true) and 1 or 0)
    end
    assert(held >= 90, held)
  end)

  it("has a word in small letters for any text", function()
    for _, meaning in ipairs({ "Iron", "{braces} | and + more", "железо", "7" }) do
      assert.matches("^%l+$", ask(ng, "word", { tongue = "a", meaning = meaning }))
    end
    support.fails("unknown", ng.generate("tongues.word"))
  end)

  it("is its own family, and takes that family's style", function()
    local function style(with)
      return select(2, assert(ng.generate("tongues.town", { with = with, parts = true }))).style
    end
    for i = 1, 20 do
      assert.equal(style({ tongue = i }), style({ family = i, tongue = "daughter" }))
      assert.equal(ask(ng, "name", { tongue = i }), ask(ng, "name", { tongue = i, family = i }))
    end
    support.fails("no_match", ng.generate("tongues.town", { with = { style = "loud" } }))
  end)

  it("has clean names, and enough of them, in every style", function()
    local styles = assert(ng.generate_many("tongues.style", 21, { unique = true }))
    for i = 1, #styles, support.stride do
      local options = { with = { tongue = "a", style = styles[i] }, unique = true }
      assert(ng.generate_many("tongues.town", 2000, options))
      options.with.tongue = nil
      for _, name in ipairs(assert(ng.generate_many("tongues.person", 300, options))) do
        assert.equal("", (name .. " "):gsub("%u%l*[ -]", ""), name)
      end
    end
    assert(ng.generate_many("tongues.person", 10000, { with = { tongue = "a" }, unique = true }))
  end)

  it("has no name for both a man and a woman", function()
    for tongue = 1, 40, support.stride do
      local function given(gender)
        return ask(ng, "person", { tongue = tongue, gender = gender, sense = "Hope" }):match("%a+")
      end
      assert.not_equal(given("male"), given("female"))
    end
  end)

  it("names places for their terrain", function()
    local function meanings(terrain)
      local options = { with = { terrain = terrain }, parts = true }
      local text = ""
      for _, parts in ipairs(select(2, assert(ng.generate_many("tongues.town", 300, options)))) do
        text = text .. parts.meaning .. "\n"
      end
      return text
    end
    local coast, desert = meanings("coast"), meanings("desert")
    assert(coast:find("Harbour") and not coast:find("Oasis"))
    assert(desert:find("Oasis") and not desert:find("Harbour"))
  end)

  it("makes none of the rude words that it mends", function()
    local rules = support.read(support.source .. "/data/stock/tongues/tongues_join.modifier")
    local names = assert(ng.generate_many("tongues.town", math.floor(50000 / support.stride)))
    local text, count = table.concat(names, "\n"):lower(), 0
    for word in rules:match("# No rude.*"):gmatch("\n(%l+) > %l+%f[\n]") do
      assert.is_nil(text:find(word, 1, true), word)
      count = count + 1
    end
    assert(count > 50)
    assert.equal("Tetet", ng.generate("{$x | tongues_join}", { with = { x = "Tit+it" } }))
  end)
end)

describe("invented tongues", function()
  it("can be told apart by their pairs of letters", function()
    local share = measures.placed_rightly(with_tongues(), 8)
    assert(share >= 0.85, share)
  end)

  it("give most meanings a word to themselves", function()
    local ng = with_tongues()
    assert(#measures.meanings(ng) >= 300)
    local share = measures.own_words(ng, 30)
    assert(share >= 0.94, share)
  end)

  it("have towns about as long as real ones", function()
    local _, shortest, longest = measures.lengths(with_tongues(), 30)
    assert(shortest >= 6 and longest <= 10, shortest .. " to " .. longest)
  end)

  it("are alike in one family, and not the same", function()
    local sisters = measures.sisters(with_tongues(), 15)
    assert(sisters.least_different >= 0.5, sisters.least_different)
    assert(sisters.kin >= 0.4 and sisters.strangers <= 0.1, sisters.kin)
  end)
end)

describe("an invented name", function()
  it("keeps its meaning in a record, and hands its tongue on", function()
    local ng = with_tongues()
    local father, name = assert(ng.record("tongues.person", { with = { gender = "male" } }))
    local house = ng.recall(father, { rule = "meaning" }):match("^%a+, Son of (%a+ %a+)$")
    local inherit = { tongue = { father, "tongue" }, lineage = { father, "lineage" } }
    local child =
      assert(ng.record("tongues.person", { with = { gender = "female" }, inherit = inherit }))
    assert.equal(name:match(" .*"), ng.recall(child):match(" .*"))
    assert.equal(ng.recall(father, { rule = "style" }), ng.recall(child, { rule = "style" }))
    support.mentions(ng.recall(child, { rule = "meaning" }), ", Daughter of " .. house)
    assert(#father <= 800, #father)
  end)

  it("is the same for a key, and can be explained in its tongue", function()
    local ng, options = with_tongues(), { with = { tongue = "a" }, key = 7, unique = true }
    local name = assert(ng.generate("tongues.town", options))
    assert.equal(name, with_tongues().generate("tongues.town", options))
    assert(ng.explain("tongues.town", name, { with = options.with }))
    assert.is_nil((ng.explain("tongues.town", "Springfield", { with = options.with })))
  end)

  it("stays in another language, where its meaning is translated", function()
    local folk = support.read(support.source .. "/data/stock/tongues/meaning/god.txt")
    local ng = with_tongues({
      ["m/languages/de/names/tongues/meaning/god.txt"] = folk:gsub("%a+", "%0geist"),
    })
    local options = { with = { tongue = "a" }, key = 1, parts = true }
    local name, parts = assert(ng.generate("tongues.god", options))
    local record = assert(ng.record("tongues.god", { with = options.with, key = 1 }))
    ng.language("de")
    local shown, translated = assert(ng.generate("tongues.god", options))
    assert.same({ name, parts.meaning .. "geist" }, { shown, translated.meaning })
    assert.same(
      { name, translated.meaning },
      { ng.recall(record), ng.recall(record, { rule = "meaning" }) }
    )
  end)
end)

describe("a mod", function()
  it("adds a meaning or a style to ask for, and no word changes", function()
    local before, after =
      with_tongues(), with_tongues({
        ["m/extend/tongues/meaning/town.csv"] = "name,terrain,weight\nDome,moon,1000000",
        ["m/extend/tongues/root.csv"] = "name,style\n{humming},humming",
        ["m/names/humming.grammar"] = "main = mum{ending}\nending = ba | bo",
      })
    for tongue = 1, 20 do
      local with = { tongue = tongue, meaning = "Iron Hall" }
      assert.equal(ask(before, "town", with), ask(after, "town", with))
    end
    local _, parts = after.generate("tongues.town", { with = { terrain = "moon" }, parts = true })
    support.mentions(parts.meaning, " Dome")
    assert.matches("^.+mb.+$", ask(after, "word", { style = "humming", meaning = "x" }))
  end)

  it("adds a sound change, which a few tongues take", function()
    local ng, marked =
      with_tongues({
        ["m/extend/tongues/change/consonants.csv"] = "name\n{tongues.change.vowels | clicking}",
        ["m/names/clicking.modifier"] = "> x / _ #",
      }), 0
    for tongue = 1, 200 do
      marked = marked + (ask(ng, "word", { tongue = tongue, meaning = "x" }):find("x$") and 1 or 0)
    end
    assert(marked >= 10 and marked <= 50, marked)
  end)
end)
