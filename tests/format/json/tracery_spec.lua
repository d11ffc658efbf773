-- Random grammars with actions give what tracery-grammar gives, however they are asked.
local lfs = require("lfs")
local support = require("support")

local GRAMMARS = 400

local function in_capitals(json)
  return (json:gsub("%a+", function(word)
    return word:match("^[a-e]+$") and word:upper()
  end))
end

describe("a random Tracery grammar", function()
  if not lfs.attributes(support.source .. "/node_modules/tracery-grammar") then
    return pending("needs `npm ci`, which `./dev test` runs")
  end

  local cases = {}
  setup(function()
    local script = support.quote(support.source .. "/tests/format/json/tracery_cases.js")
    local count = math.ceil(GRAMMARS / support.stride)
    local result = support.shell(("LD_PRELOAD= node %s %d"):format(script, count))
    assert.equal(0, result.status, result.err)
    for json, line in result.out:gmatch("(.-)\n(.-)\n") do
      local case = { json = json, texts = {}, odds = {} }
      for text, odds in line:gmatch("(%S+) (%S+)") do
        case.texts[#case.texts + 1], case.odds[text] = text, tonumber(odds)
      end
      table.sort(case.texts)
      cases[#cases + 1] = case
    end
    assert.equal(count, #cases)
  end)

  local function for_each_grammar(test)
    return function()
      for _, case in ipairs(cases) do
        local ng = support.bare()
        assert.same({}, assert(ng.load_string(case.json, "t.json")).warnings)
        local ok, fault = pcall(test, ng, case)
        if not ok then error(case.json .. "\n" .. tostring(fault), 0) end
      end
    end
  end

  it(
    "has Tracery's set of texts, and counts no fewer",
    for_each_grammar(function(ng, case)
      assert.same(case.texts, support.all_names(ng, "t"))
      assert.is_true(ng.info("t").count >= #case.texts)
      assert.same({}, ng.info("t").inputs)
    end)
  )

  it(
    "has Tracery's odds",
    for_each_grammar(function(ng, case)
      if #case.texts == 1 or #case.texts > 16 then return end
      support.fits_odds(ng.generate_many("t", 4000), case.odds)
    end)
  )

  it(
    "finds each text by a filter, and explains it",
    for_each_grammar(function(ng, case)
      for _, text in ipairs(case.texts) do
        assert.equal(text, ng.generate("t", { starts_with = text, max_length = #text }))
        local pieces = assert(ng.explain("t", text))
        for i, piece in ipairs(pieces) do
          pieces[i] = piece.text
        end
        assert.equal(text, table.concat(pieces))
      end
    end)
  )

  it("is the same person with parts, in a record and in a language", function()
    for _, case in ipairs(cases) do
      local ng, _, report = support.with_mods({
        ["a/names/t.json"] = case.json,
        ["a/languages/de/names/t.json"] = in_capitals(case.json),
      })
      assert.same({}, report.errors)
      for key = 1, 6 do
        local options = { key = key, stable = key % 2 == 0 }
        assert(ng.language(false))
        local name = assert(ng.generate("t", options))
        assert(case.odds[name], case.json)
        local record, recorded = assert(ng.record("t", options))
        assert.equal(name, recorded, case.json)
        assert.equal(name, (ng.recall(record, { parts = true })), case.json)
        assert.equal(name, select(2, ng.record(record, { with = { unused = "z" } })), case.json)
        assert(ng.language("de"))
        assert.equal(name:upper(), ng.recall(record), case.json)
        options.parts = true
        assert.equal(name:upper(), (ng.generate("t", options)), case.json)
      end
    end
  end)
end)

describe("a Tracery key with only actions", function()
  local function grammar(rules)
    return ('{"origin": "[he:it][#set#]#n#: #he#", "set": %s, "n": "Ada"}'):format(rules)
  end

  it("gets no warning from check", function()
    local folder = support.folder({ ["names/t.json"] = grammar('"[he:she]"') })
    assert.same({}, support.bare().check(folder).warnings)
  end)

  it("still holds for a record once a patch has taken its rule away", function()
    local ng = support.bare()
    assert(ng.load_string(grammar('"[he:she]"'), "t.json"))
    local record = assert(ng.record("t"))
    assert(ng.load_string(grammar('["[he:they]", "[he:he]"]'), "t.json"))
    assert.equal("Ada: she", ng.recall(record))
    assert.equal("Bo: she", select(2, ng.record(record, { with = { n = "Bo" } })))
  end)
end)
