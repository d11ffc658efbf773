-- The exact odds of data with variables, steps and settings, by brute force from the manual's
-- rules. It shares nothing with the library.
--
-- A world maps ids to `{rows = ...}` or `{rules = ...}`. A rule is a named list of patterns, and
-- uses only the rules before it; the last is `main`. A pattern is a list of pieces: text, a range
-- `{low, high}`, or a reference `{source, is_variable, column, unlike, alike, oldest, setting,
-- step}`.
--
-- A spread is a list of outcomes `{text, row, chance}`. What its chances lack of 1 is the chance
-- that nothing passes.
local model = {}

local function certain(text, row)
  return { { text = text, row = row, chance = 1 } }
end

local function total(spread)
  local sum = 0
  for _, outcome in ipairs(spread) do
    sum = sum + outcome.chance
  end
  return sum
end

local function add(spread, text, row, chance)
  local key = text .. "\n" .. tostring(row)
  if not spread[key] then
    spread[key] = { text = text, row = row, chance = 0 }
    spread[#spread + 1] = spread[key]
  end
  spread[key].chance = spread[key].chance + chance
end

local function mix(into, spread, share)
  for _, outcome in ipairs(spread) do
    add(into, outcome.text, outcome.row, outcome.chance * share)
  end
  return into
end

local function normalized(spread)
  return mix({}, spread, 1 / total(spread))
end

local function changed(map, key, value)
  local copy = {}
  for k, v in pairs(map) do
    copy[k] = v
  end
  copy[key] = value
  return copy
end

local function cell(outcome, column)
  local text = outcome.row and outcome.row[column:lower()]
  return text ~= "" and text or nil
end

local function fits(text, wanted)
  if not wanted or text == "" or text == "any" or text:lower() == wanted:lower() then
    return true
  end
  if text:sub(1, 1) == "!" then return text:sub(2):lower() ~= wanted:lower() end
  for item in text:gmatch("[^, ]+") do
    if item:lower() == wanted:lower() then return true end
  end
  return false
end

local function allows(settings, row)
  local is_too_old = settings.oldest and row.age ~= "" and row.age > settings.oldest
  return fits(row.kind, settings.kind) and not is_too_old
end

local function table_spread(rows, settings)
  local spread = {}
  for _, row in ipairs(rows) do
    if allows(settings, row) then add(spread, row.name, row, row.weight) end
  end
  return normalized(spread)
end

local function stand_in(world, key, text, settings)
  local first
  for _, row in ipairs(world[key] and world[key].rows or {}) do
    if row.name:lower() == text:lower() then
      if allows(settings, row) then return certain(text, row) end
      first = first or row
    end
  end
  return certain(text, first)
end

-- The variables that a reference needs, wherever in it they stand.
local function variables_in(piece)
  local names = { piece.is_variable and piece.source or nil }
  names[#names + 1] = piece.unlike
  names[#names + 1] = piece.alike
  if type(piece.step) == "table" then names[#names + 1] = piece.step.source end
  if piece.setting and type(piece.setting.text) == "table" then
    names[#names + 1] = piece.setting.text.source
  end
  return names
end

-- Each comes after those that it may need.
local function variables_of(rules)
  local is_used, names = {}, {}
  for _, rule in ipairs(rules) do
    for _, pattern in ipairs(rule) do
      for _, piece in ipairs(pattern) do
        for _, name in ipairs(type(piece) == "table" and variables_in(piece) or {}) do
          is_used[name] = true
        end
      end
    end
  end
  for _, rule in ipairs(rules) do
    if is_used[rule.name] then names[#names + 1] = rule.name end
    is_used[rule.name] = nil
  end
  for name in pairs(is_used) do
    table.insert(names, 1, name)
  end
  return names
end

local spread_of

-- In these, `scope` is `{world, rules, values}`. A variable's value is false if it has none.
local function narrowed(scope, piece, settings)
  if
    settings[piece.source] or not (piece.unlike or piece.alike or piece.oldest or piece.setting)
  then
    return spread_of(scope, piece.source, settings)
  end
  if piece.setting then
    local text = piece.setting.text
    if type(text) == "table" then
      if not scope.values[text.source] then return {} end
      text = cell(scope.values[text.source], text.column)
    end
    if text and text ~= "any" then settings = changed(settings, piece.setting.key, text) end
  end
  if piece.oldest then
    settings = changed(settings, "oldest", math.min(piece.oldest, settings.oldest or math.huge))
  end
  local lead = piece.alike and scope.values[piece.alike]
  local initial = lead and lead.text:lower():match("%w")
  local other, passing = piece.unlike and scope.values[piece.unlike], {}
  if other == false or lead == false then return {} end
  for _, outcome in ipairs(spread_of(scope, piece.source, settings)) do
    local text = outcome.text:lower()
    if
      (not other or other.text:lower() ~= text) and (not initial or text:match("%w") == initial)
    then
      passing[#passing + 1] = outcome
    end
  end
  return normalized(passing)
end

local function stepped(scope, spread, step)
  local result, column = {}, step
  if type(step) == "table" then
    if not scope.values[step.source] then return {} end
    column = cell(scope.values[step.source], step.column) or ""
  end
  for _, outcome in ipairs(spread) do
    local text = step == "upper" and outcome.text:upper() or cell(outcome, column) or outcome.text
    add(result, text, nil, outcome.chance)
  end
  return result
end

local function piece_spread(scope, piece, settings)
  if type(piece) == "string" then return certain(piece) end
  local spread = {}
  if piece.low then
    for number = piece.low, piece.high do
      add(spread, tostring(number), nil, 1)
    end
    return normalized(spread)
  end
  local value = scope.values[piece.source]
  if not piece.is_variable then
    spread = narrowed(scope, piece, settings)
  elseif value then
    spread = piece.column and certain(cell(value, piece.column) or "")
      or certain(value.text, value.row)
  end
  return piece.step and stepped(scope, spread, piece.step) or spread
end

local function pattern_spread(scope, pattern, settings)
  local spread = piece_spread(scope, pattern[1], settings)
  for i = 2, #pattern do
    local longer = {}
    for _, right in ipairs(piece_spread(scope, pattern[i], settings)) do
      for _, left in ipairs(spread) do
        add(longer, left.text .. right.text, nil, left.chance * right.chance)
      end
    end
    spread = longer
  end
  return spread
end

-- Calls `visit` with each choice of the variables, its chance, and the spread of `main` under it.
local function each_choice(world, rules, settings, visit)
  local names, rest = variables_of(rules), settings
  for _, name in ipairs(names) do
    rest = changed(rest, name, nil)
  end
  local scope = { world = world, rules = rules, values = {} }
  local function choose(i, chance)
    local name = names[i]
    if not name then return visit(scope.values, chance, spread_of(scope, "main", rest)) end
    local spread = settings[name] and stand_in(world, name, settings[name], rest)
      or spread_of(scope, name, rest)
    for _, outcome in ipairs(spread) do
      scope.values[name] = outcome
      choose(i + 1, chance * outcome.chance)
    end
    scope.values[name] = false
    if total(spread) < 1 - 1e-13 then choose(i + 1, chance * (1 - total(spread))) end
  end
  choose(1, 1)
end

function spread_of(scope, name, settings)
  if settings[name] then return stand_in(scope.world, name, settings[name], settings) end
  local spread, generator = {}, scope.world[name]
  if generator and generator.rows then return table_spread(generator.rows, settings) end
  if generator then
    each_choice(scope.world, generator.rules, settings, function(_, chance, main)
      mix(spread, main, chance)
    end)
  end
  for _, rule in ipairs(scope.rules) do
    for _, pattern in ipairs(rule.name == name and rule or {}) do
      mix(spread, pattern_spread(scope, pattern, settings), 1 / #rule)
    end
  end
  return spread
end

--- Maps each name of a grammar to its chance. A second map gives each name the set of every
--- "variable=text" that can lie behind it.
function model.odds(world, id, settings)
  local spread, odds, witnesses = {}, {}, {}
  each_choice(world, world[id].rules, settings, function(values, chance, main)
    mix(spread, main, chance)
    for _, outcome in ipairs(main) do
      witnesses[outcome.text] = witnesses[outcome.text] or {}
      for name, value in pairs(values) do
        if value then witnesses[outcome.text][name .. "=" .. value.text] = true end
      end
    end
  end)
  for _, outcome in ipairs(normalized(spread)) do
    odds[outcome.text] = (odds[outcome.text] or 0) + outcome.chance
  end
  return odds, witnesses
end

return model
