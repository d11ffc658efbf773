-- Holds names with structure to the exact odds that structure_model.lua works out.
local model = require("structure_model")
local support = require("support")

local WORLDS, DRAWS = 100, 1500
local MOST_NAMES, MOST_COMBINATIONS = 150, 20000

-- Random data

local state

-- Park and Miller's generator, which is exact in a double, so every Lua makes the same data.
local function roll(sides)
  state = state * 16807 % 2147483647
  return math.floor(state / 7) % sides + 1
end

local function pick(choices)
  return choices[roll(#choices)]
end

local function any_table()
  local rows, weights = {}, pick({ { 1 }, { 1, 2, 5 }, { 1, 2, 5 }, { 1, 9999 } })
  for i = 1, 1 + roll(2) do
    local row = { name = pick({ "a", "b", "c", "ab", "B" }), weight = pick(weights) }
    row.kind = pick({ "x", "y", "X", "x, y", "", "z", "!x", "any" })
    row.age = pick({ 1, 2, 3, "" })
    row.x = pick({ "p", "q", "" })
    rows[i] = row
  end
  rows[1].x, rows[2].kind = "r", "y"
  return { rows = rows }
end

-- `names` are the rules and ids that it may use.
local function any_reference(names)
  local reference = { source = pick(names), is_variable = roll(5) <= 2 }
  if not reference.is_variable then
    if roll(3) == 1 then reference.unlike = pick(names) end
    if roll(8) == 1 then reference.alike = pick(names) end
    if roll(6) == 1 then reference.oldest = roll(2) end
    if roll(3) == 1 then
      local from = { source = pick(names), is_variable = true, column = "kind" }
      reference.setting = { key = "kind", text = pick({ "x", "Y", "w", from, from, from }) }
    elseif reference.source == "inner" and roll(2) == 1 then
      reference.setting = { key = pick({ "one", "two" }), text = pick({ "a", "new" }) }
    end
  end
  local change = roll(12)
  if change == 1 then
    reference.step = "upper"
  elseif change == 2 then
    reference.step = { source = pick(names), is_variable = true, column = "kind" }
  elseif change == 3 and (reference.source == "one" or reference.source == "two") then
    reference.step = "x"
  elseif change == 4 and reference.is_variable then
    reference.column = "x"
  end
  return reference
end

local function any_pattern(names, length)
  local pattern = {}
  for _ = 1, length do
    local piece = roll(10) == 1 and pick({ "a", { low = 9, high = 10 } }) or any_reference(names)
    pattern[#pattern + 1] = piece
    if type(piece) == "table" and (piece.step or piece.column) then pattern[#pattern + 1] = "." end
  end
  return pattern
end

-- Each rule uses only those before it, so there are no circles.
local function any_grammar(rule_names, names)
  local rules = {}
  for i, name in ipairs(rule_names) do
    rules[i] = { name = name }
    for k = 1, roll(2) do
      rules[i][k] = any_pattern(names, 1)
    end
    names[#names + 1] = name
    names[#names + 1] = name
  end
  rules[#rules + 1] = { name = "main", any_pattern(names, #rule_names + roll(2) - 1) }
  return { rules = rules }
end

local function any_world(seed)
  state = seed * 7919
  local world = { one = any_table(), two = any_table() }
  world.inner = any_grammar({ "own" }, { "one", "two" })
  world.outer = any_grammar({ "first", "second" }, { "one", "two", "inner" })
  local with = {}
  if roll(3) == 1 then with.kind = pick({ "x", "Y", "z" }) end
  if roll(3) == 1 then
    local key = pick({ "one", "two", "first", "own" })
    with[key] = (key == "one" or key == "two") and pick({ "a", "c", "new" }) or "new"
  end
  return world, with
end

-- The same data as files

local function spell(piece)
  if type(piece) == "string" then return piece end
  if piece.low then return piece.low .. "-" .. piece.high end
  local column = piece.column and "." .. piece.column or ""
  local words = { (piece.is_variable and "$" or "") .. piece.source .. column }
  if piece.unlike then words[#words + 1] = "not $" .. piece.unlike end
  if piece.alike then words[#words + 1] = "alliterates $" .. piece.alike end
  if piece.oldest then words[#words + 1] = "age <= " .. piece.oldest end
  if piece.step then words[#words + 1] = spell(piece.step) end
  if piece.setting then
    words[#words + 1] = piece.setting.key .. " = " .. spell(piece.setting.text)
  end
  return table.concat(words, " | ")
end

local function file_of(generator)
  local lines = { generator.rows and "name;weight;kind;x;age" or nil }
  for _, row in ipairs(generator.rows or {}) do
    lines[#lines + 1] = table.concat({ row.name, row.weight, row.kind, row.x, row.age }, ";")
  end
  for _, rule in ipairs(generator.rules or {}) do
    local patterns = {}
    for i, pattern in ipairs(rule) do
      patterns[i] = ""
      for _, piece in ipairs(pattern) do
        patterns[i] = patterns[i]
          .. (type(piece) == "string" and piece or "{" .. spell(piece) .. "}")
      end
    end
    lines[#lines + 1] = rule.name .. "=" .. table.concat(patterns, "|")
  end
  return table.concat(lines, "\n"), generator.rows and ".csv" or ".grammar"
end

local function new_case(seed, world, with)
  local case = { ng = support.bare(), with = with, text = "world " .. seed, names = {} }
  for _, id in ipairs({ "one", "two", "inner", "outer" }) do
    local text, extension = file_of(world[id])
    assert(case.ng.load_string(text, id .. extension))
    case.text = ("%s\n[%s%s]\n%s"):format(case.text, id, extension, text)
  end
  for key, text in pairs(with) do
    case.text = ("%s\nwith %s = %s"):format(case.text, key, text)
  end
  if case.ng.info("outer").count > MOST_COMBINATIONS then return nil end
  -- Blind draws all but never give the second row, so a filter for it needs the listing.
  assert(case.ng.load_string("name,weight\nusual,100000000\n!{outer},1", "rare.csv"))
  case.odds, case.witnesses = model.odds(world, "outer", with)
  for name in pairs(case.odds) do
    case.names[#case.names + 1] = name
  end
  table.sort(case.names)
  case.main = world.outer.rules[#world.outer.rules][1]
  return #case.names <= MOST_NAMES and case or nil
end

-- Checks

-- A chi-square test needs several draws of each value, so the rare ones count as one.
local function assert_odds(draws, odds)
  local pooled, weights, rare, rare_draws, kinds = {}, {}, 0, 0, 0
  for name, chance in pairs(odds) do
    if chance * #draws >= 10 then
      weights[name], kinds = chance, kinds + 1
    else
      rare = rare + chance
    end
  end
  for _, name in ipairs(draws) do
    if not odds[name] then error("an impossible draw: " .. name) end
    if weights[name] then
      pooled[#pooled + 1] = name
    else
      rare_draws = rare_draws + 1
    end
  end
  local expected = rare * #draws
  if math.abs(rare_draws - expected) > 5 * math.sqrt(expected) + 3 then
    error(("%d rare names, where %.1f are likely"):format(rare_draws, expected))
  end
  if kinds > 1 then support.fits_odds(pooled, weights) end
end

local function folded_set(names)
  local set = {}
  for _, name in ipairs(names) do
    set[name:lower()] = true
  end
  return set
end

describe("random data with structure", function()
  local cases, hopeless = {}, {}

  setup(function()
    for seed = 1, WORLDS, support.stride do
      local case = new_case(seed, any_world(seed))
      if case then table.insert(#case.names > 0 and cases or hopeless, case) end
    end
    assert(#cases > WORLDS / support.stride / 2 and #hopeless > 0)
  end)

  local function for_each(list, check)
    local failures = {}
    for _, case in ipairs(list) do
      case.ng.seed(1)
      local ok, message = pcall(check, case, case.ng)
      if not ok then
        message = type(message) == "table" and message.message or message
        failures[#failures + 1] = message .. "\n" .. case.text
      end
    end
    if #failures > 0 then error(#failures .. " worlds fail, such as:\n" .. failures[1], 0) end
  end

  it("has the model's odds", function()
    for_each(cases, function(case, ng)
      assert_odds(assert(ng.generate_many("outer", DRAWS, { with = case.with })), case.odds)
    end)
  end)

  it("has them in a listing too", function()
    for_each(cases, function(case, ng)
      local names =
        assert(ng.generate_many("rare", DRAWS / 3, { with = case.with, starts_with = "!" }))
      for i, name in ipairs(names) do
        names[i] = name:sub(2)
      end
      assert_odds(names, case.odds)
    end)
  end)

  it("gives a unique stream each name once", function()
    for_each(cases, function(case, ng)
      local expected = folded_set(case.names)
      for _, name in ipairs(support.all_names(ng, "outer", { with = case.with })) do
        if not (case.odds[name] and expected[name:lower()]) then error("too many: " .. name) end
        expected[name:lower()] = nil
      end
      assert.same({}, expected)
    end)
  end)

  it("explains each of its names, and no others", function()
    for_each(cases, function(case, ng)
      local options, known = { with = case.with }, folded_set(case.names)
      for i, name in ipairs(case.names) do
        local joined = ""
        for _, piece in ipairs(assert(ng.explain("outer", name, options))) do
          joined = joined .. piece.text
        end
        if joined ~= name then error(("the pieces of %s make %s"):format(name, joined)) end
        -- Halves of two names often break nothing but agreement.
        local other = case.names[i * 7 % #case.names + 1]
        for cut = 0, #name do
          local cross = name:sub(1, cut) .. other:sub(cut + 1)
          if not known[cross:lower()] and ng.explain("outer", cross, options) then
            error("it explains " .. cross)
          end
        end
      end
      for _, name in ipairs(ng.generate_many("outer", 10) or {}) do
        if not known[name:lower()] and ng.explain("outer", name, options) then
          error("it explains " .. name .. ", which the settings rule out")
        end
      end
    end)
  end)

  local function check_parts(case, id, options, prefix)
    local plain = assert(case.ng.stream({ seed = 2 }):generate_many(id, 20, options))
    options.parts = true
    local names, parts = case.ng.stream({ seed = 2 }):generate_many(id, 20, options)
    assert.same(plain, names)
    for i, whole in ipairs(names) do
      local name = whole:sub(#prefix + 1)
      if parts[i].outer ~= name then error(name .. " has the part " .. tostring(parts[i].outer)) end
      for _, piece in ipairs(case.main) do
        local text = type(piece) == "table" and piece.is_variable == true and parts[i][piece.source]
        if text ~= false and not case.witnesses[name][piece.source .. "=" .. tostring(text)] then
          error(("%s can't have %s as $%s"):format(name, tostring(text), piece.source))
        end
      end
    end
  end

  it("has parts that fit the name, and don't change it", function()
    for_each(cases, function(case)
      check_parts(case, "outer", { with = case.with }, "")
      check_parts(case, "rare", { with = case.with, starts_with = "!" }, "!")
    end)
  end)

  it("leaves the others their odds when the likeliest is avoided", function()
    for_each(cases, function(case, ng)
      local likeliest, odds, left = case.names[1], {}, 0
      for _, name in ipairs(case.names) do
        if case.odds[name] > case.odds[likeliest] then likeliest = name end
      end
      for _, name in ipairs(case.names) do
        if name:lower() ~= likeliest:lower() then odds[name] = case.odds[name] end
        left = left + (odds[name] or 0)
      end
      for name, chance in pairs(odds) do
        odds[name] = chance / left
      end
      local options = { with = case.with, avoid = { outer = likeliest } }
      if left == 0 then return support.fails("no_match", ng.generate("outer", options)) end
      assert_odds(assert(ng.generate_many("outer", DRAWS / 3, options)), odds)
    end)
  end)

  it("fails to avoid a variable's texts just when no name does without them", function()
    for_each(cases, function(case, ng)
      for _, piece in ipairs(case.main) do
        if type(piece) == "table" and piece.is_variable == true then
          local key, texts = piece.source, {}
          for _, name in ipairs(case.names) do
            for witness in pairs(case.witnesses[name]) do
              texts[#texts + 1] = witness:match("^" .. key .. "=(.*)")
            end
          end
          local options = { with = case.with, avoid = { [key] = texts }, parts = true }
          support.fails("no_match", ng.generate("outer", options))
          -- With one text allowed again, a rare search must find what a common one does.
          local allowed = texts[1]:lower()
          for i = #texts, 1, -1 do
            if texts[i]:lower() == allowed then table.remove(texts, i) end
          end
          local name, parts = ng.generate("outer", options)
          options.starts_with = "!"
          assert.equal(name ~= nil, ng.generate("rare", options) ~= nil)
          if name then assert.equal(allowed, parts[key]:lower()) end
        end
      end
    end)
  end)

  it("has no more names than its count", function()
    for_each(cases, function(case, ng)
      if not next(case.with) then assert.is_true(ng.info("outer").count >= #case.names) end
    end)
  end)

  it("fails where the model has no name", function()
    for_each(hopeless, function(case, ng)
      support.fails("no_match", ng.generate("outer", { with = case.with }))
    end)
  end)
end)

describe("a pick that differs from a lopsided variable", function()
  it("leaves the variable its own odds", function()
    local ng = support.bare()
    assert(ng.load_string("name,weight\nA,9999\nB,1\nC,3", "x.csv"))
    assert_odds(assert(ng.generate_many("{$x}{x | not $x}", 2000)), {
      AB = 9999 / 10003 / 4,
      AC = 9999 / 10003 * 3 / 4,
      BA = 1 / 10003 * 9999 / 10002,
      BC = 1 / 10003 * 3 / 10002,
      CA = 3 / 10003 * 9999 / 10000,
      CB = 3 / 10003 / 10000,
    })
  end)

  it("leaves them where only some of its picks make the other one hard", function()
    local ng = support.bare()
    assert(ng.load_string("name,weight\nA,9999\nB,1", "y.csv"))
    assert(ng.load_string("main={$x}{y | not $x}\nx=A|B", "pair.grammar"))
    support.fits_odds(assert(ng.generate_many("pair", 2000)), { AB = 1, BA = 1 })
  end)
end)

describe("what random data has found:", function()
  it("a narrowed pick draws the variables of another generator again", function()
    local ng = support.bare()
    assert(ng.load_string("main={$y}\ny=A|A|A|B", "inner.grammar"))
    assert(ng.load_string("main={$x}{inner | not $x}\nx=A|B", "pair.grammar"))
    support.fits_odds(assert(ng.generate_many("pair", 2000)), { AB = 1, BA = 1 })
  end)

  it("a step's variable doesn't take the row of the text that it changes", function()
    local ng = support.bare()
    assert(ng.load_string("name,kind,x\nB,x,wrong", "one.csv"))
    assert(ng.load_string("main={one | $plain.kind}\nplain=a", "pair.grammar"))
    assert.equal("B", ng.generate("pair"))
  end)
end)
