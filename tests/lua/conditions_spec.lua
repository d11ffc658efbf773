-- Cells that fit more than their own text, lists of values, comparisons and alliteration.
local support = require("support")

local fails, mentions = support.fails, support.mentions

local function loaded(files)
  local paths = {}
  for name, text in pairs(files) do
    paths["a/" .. (name:find("/") and name or "names/" .. name)] = text
  end
  local ng, _, report = support.with_mods(paths)
  assert.same({}, report.problems)
  return ng
end

local function all(ng, id, with)
  return table.concat(support.all_names(ng, id, { with = with }), " ")
end

local function fits(cell, value, column)
  column = column or "k"
  local ng = support.bare()
  assert(ng.load_string(('name,%s\nX,"%s"\nY,'):format(column, cell), "t.csv"))
  return all(ng, "t", { [column] = value }) == "X Y"
end

describe("a cell", function()
  it("fits what its items say", function()
    for cell, case in pairs({
      ["16 to 99"] = { { 16, 99, 50.5, "016", "16 to 99" }, { 15.999, 100, "x", -16 } },
      ["16–99"] = { { 16, 99 }, { 15 } },
      ["0 — 15"] = { { 0, 15 }, { 16 } },
      ["0−15"] = { { 0, 15 }, { -15 } },
      ["0..15"] = { { 0, 15 }, { 16 } },
      ["–5 to 5"] = { { -5, 5 }, { -6 } },
      ["=>60"] = { { 60 }, { 59 } },
      [">15 <61"] = { { 16, 60 }, { 15, 61 } },
      ["!=5"] = { { 4 }, { 5 } },
      ["!any"] = { {}, { "x" } },
      ["-5--1"] = { { -5, -1, -2.5 }, { 0, -5.01, 3 } },
      ["-0.5 to .25"] = { { 0, "-0", 0.25, 1e-7 }, { 0.26, -0.51 } },
      ["60+"] = { { 60, 1e20 }, { 59 } },
      ["> 60"] = { { 60.001 }, { 60, "60.000" } },
      [">=60"] = { { 60 }, { 59 } },
      ["<16"] = { { 15, -99 }, { 16 } },
      ["≤16"] = { { 16 }, { 17 } },
      ["16"] = { { 16 }, { 17 } },
      ["1-5, 9, old"] = { { 3, 9, "OLD" }, { 7 } },
      ["!child"] = { { "adult", 3, {}, { "a", "b" } }, { "Child", { "a", "child" } } },
      ["!0-15"] = { { 16, "x" }, { 3 } },
      ["brave, !child"] = { { "brave", { "x", "brave" } }, { "x", {}, { "brave", "child" } } },
      ["any, !child"] = { { "x", {} }, { "child" } },
      ["*"] = { { "x", 1, {} }, {} },
      ["unisex"] = { { "unisex" }, { "female" } },
      ["a, b"] = { { "a, b", { "a, b" }, { "b" } }, { "a,b", { "a,b" }, { "a\\" }, "any" } },
    }) do
      for _, value in ipairs(case[1]) do
        assert.is_true(fits(cell, value), cell .. " and " .. tostring(value))
      end
      for _, value in ipairs(case[2]) do
        assert.is_false(fits(cell, value), cell .. " and " .. tostring(value))
      end
    end
    assert.is_true(fits("Either", "female", "Sex"))
  end)

  it("fits as in a simple model, whatever was asked before", function()
    local state, rows, lines = 7, {}, { "name,age,trait" }
    local function roll(bound)
      state = (state * 1103 + 12345) % 1000003
      return state % bound
    end
    for i = 1, 60 do
      local low = roll(20)
      local row = { low = low, high = low + roll(9), needs = roll(6), bars = roll(6) }
      local traits = (row.needs < 4 and "t" .. row.needs or "")
        .. (row.bars < 4 and ",!t" .. row.bars or "")
      rows[i], lines[i + 1] = row, ('n%02d,%d to %d,"%s"'):format(i, low, row.high, traits)
    end
    local ng = loaded({ ["t.csv"] = table.concat(lines, "\n") })
    for _ = 1, 300, support.stride do
      local age, traits, has, expected = roll(60) / 2, {}, {}, {}
      for i = 1, roll(4) do
        local trait = roll(4)
        traits[i], has[trait] = "t" .. trait, true
      end
      for i, row in ipairs(rows) do
        local has_traits = (row.needs >= 4 or has[row.needs]) and not has[row.bars]
        if age >= row.low and age <= row.high and has_traits then
          expected[#expected + 1] = ("n%02d"):format(i)
        end
      end
      local with = { age = age, trait = traits }
      assert.equal(
        table.concat(expected, " "),
        ng.generate("t", { with = with }) and all(ng, "t", with) or ""
      )
    end
  end)

  it("sets nothing if it fits anything", function()
    local ng = loaded({
      ["given.csv"] = "name,gender\nKim,unisex",
      ["title.csv"] = "name,gender\nKing,male\nQueen,female",
      ["x.txt"] = "{title | gender = $given.gender}-{$given}",
    })
    assert.equal("King-Kim Queen-Kim", all(ng, "x"))
    assert.equal("Queen-Kim", all(ng, "x", { gender = "female" }))
    fails("no_match", ng.generate("{title | gender = any}"))
  end)

  it("leaves the key to the step before it only then", function()
    local ng = loaded({
      ["given.csv"] = "name,gender\nKim,unisex\nAl,male",
      ["title.csv"] = "name,gender\nKing,male\nQueen,female",
      ["x.grammar"] = "main={title | gender = $guess | gender = $given.gender}-{$given}\n"
        .. "guess=female",
    })
    assert.equal("King-Al Queen-Kim", all(ng, "x"))
    assert.equal("King-Al", ng.generate("x", { avoid = { guess = "female" } }))
  end)

  it("is flagged if it was meant as a range, and is none", function()
    for cell, cause in pairs({
      ["5-Jan"] = "date",
      ["01/05/2026"] = "date",
      ["2026-01-05"] = "date",
      ["1900-49"] = "high to low",
      ["5,000"] = "commas",
      ["over 60"] = "fits no number",
      ["0 to 15 years"] = "fits no number",
    }) do
      local text = ('name,age,born\nA,20-30,x\nB,"%s","%s"'):format(cell, cell)
      local warnings = assert(support.bare().load_string(text, "t.csv")).warnings
      assert.equal(1, #warnings, cell)
      mentions(warnings, "t.csv:3", cause, "# keep ranges")
    end
  end)

  it("is flagged by itself if its commas don't do what was meant", function()
    local function warnings_of(cell)
      return assert(support.bare().load_string(('name,k\nA,"%s"'):format(cell), "t.csv")).warnings
    end
    for cell, cause in pairs({
      [">1,8"] = "like 1.5",
      ["1,5 to 1,8"] = "like 1.5",
      ["1,000 to 5,000"] = "or 1000",
      [">15, <61"] = "every number",
      ["brave; !child"] = "plain comma",
      ["brave，!child"] = "plain comma",
    }) do
      mentions(warnings_of(cell), "t.csv:2", cause, "# keep ranges")
    end
    for _, cell in ipairs({ "<16, >60", "1,2,3", "1-5, 9", "Halt ! Who goes there?", "Mk 2" }) do
      assert.same({}, warnings_of(cell))
    end
  end)
end)

describe("a list of values", function()
  local FILES = {
    ["nick.csv"] = "name,trait\nBold,brave\nGrim,cruel\nMild,calm",
    ["x.grammar"] = "main = Ada\nfull = Ada the {nick}",
    ["languages/de/names/nick.txt"] = "Kühn\nHart\nSanft",
  }

  it("stands in for nothing", function()
    local ng = loaded(FILES)
    assert.equal("Bold Grim Mild", all(ng, "{nick}", { nick = { "Tall" } }))
    assert(ng.explain("{nick}", "Bold", { with = { nick = { "Tall" } } }))
    fails("unknown", ng.generate("{$trait}", { with = { trait = { "brave" } } }))
  end)

  it("chooses a gender if it has only one", function()
    local ng = require("namegen")
    for key = 1, 20 do
      assert.equal(
        ng.generate("human", { key = key, with = { gender = "female" } }),
        ng.generate("human", { key = key, with = { gender = { "female", "x" } } })
      )
    end
  end)

  it("holds in a language, a record and the console", function()
    local ng = loaded(FILES)
    local record = assert(ng.record("x", { with = { trait = { "cruel", "sly, too" } } }))
    assert.equal("Ada the Hart", ng.recall(record, { rule = "full", language = "de" }))
    assert.equal("Ada the Mild", ng.recall(record, { rule = "full", with = { trait = "calm" } }))
    fails(
      "no_match",
      ng.recall(assert(ng.record("x", { with = { trait = {} } })), { rule = "full" })
    )
    assert.same({ true, "Grim" }, { ng.command("name nick --with trait[]=sly,cruel") })
    assert(ng.language("de"))
    assert.equal("Hart Kühn", all(ng, "nick", { trait = { "brave", "cruel" } }))
  end)

  it("is refused if it is too long or holds no text", function()
    local ng = loaded(FILES)
    fails("syntax", ng.generate("nick", { with = { trait = { ("x"):rep(9999) } } }))
    fails("syntax", ng.generate("nick", { with = { trait = { "a\n" } } }))
    for _, value in ipairs({ { true }, { a = "b" }, { {} }, math.huge }) do
      assert.has_error(function()
        ng.generate("nick", { with = { trait = value } })
      end)
    end
  end)
end)

describe("a comparison", function()
  local JOBS = { ["job.csv"] = "name,age,weight\nPage,7,1\nKnight,21,3\nElder,60,1\nFool,any,1" }

  it("keeps the rows that compare so, with their odds", function()
    local ng = loaded(JOBS)
    assert.equal("Fool Page", all(ng, "{job | age < 21}"))
    assert.equal("Fool Knight", all(ng, "{job | age ≥ 8 | age<60}"))
    assert.equal("Elder Fool Knight Page", all(ng, "{job | height > 3}"))
    local draws = ng.generate_many("{job | age <= $age}", 5000, { with = { age = 30 } })
    support.fits_odds(draws, { Page = 1, Knight = 3, Fool = 1 })
  end)

  it("needs a number", function()
    local ng = loaded(JOBS)
    mentions(fails("syntax", ng.generate("{job | age <= $y}", { with = { y = "old" } })), "$y")
    for _, step in ipairs({ "age <= old", "age <=", "$y > age", "age => $y" }) do
      fails("syntax", ng.generate("{job | " .. step .. "}"))
    end
  end)

  it("is doubted by check where it can do nothing", function()
    local folder = support.folder({
      ["nick.csv"] = "name,age\nOld,60+",
      ["x.txt"] = "{nick | age >= 3}\n{nick | agee >= 3}",
    })
    mentions(assert(support.bare().check(folder)).warnings, "only plain numbers", '"age"?')
  end)
end)

describe("alliteration", function()
  it("goes by the first letter, and by own text in a language", function()
    local ng = loaded({
      ["a.txt"] = "Émile\n'Bo\nЁж",
      ["b.txt"] = "eck\nBell\nЕль",
      ["x.txt"] = "{$a}-{b | alliterates $a}",
      ["languages/de/names/b.txt"] = "Kante\nGlocke\nTanne",
    })
    assert.equal("'Bo-Bell Émile-eck Ёж-Ель", all(ng, "x"))
    fails("no_match", ng.generate("x", { with = { a = "Zed" } }))
    assert(ng.language("de"))
    assert.equal("'Bo-Glocke Émile-Kante Ёж-Tanne", all(ng, "x"))
  end)
end)

describe("a list of values in the wrong place or shape", function()
  it("gets a message that says so", function()
    local ng = support.bare()
    local _, message = ng.generate("aged {$years}", { with = { years = { 15 } } })
    support.mentions(message, 'a list for its input "years"')
    message = support.raises(ng.generate, "{1-2}", { with = { age = { a = true } } })
    support.mentions(message, "named keys or gaps")
  end)
end)
