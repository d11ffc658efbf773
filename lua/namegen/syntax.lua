-- The console's syntax: how a line splits into words, and words into a command's arguments.
local core, import = ...

---@module "namegen.text"
local text = import("text")

local ipairs, tonumber = ipairs, tonumber
local concat, insert = table.concat, table.insert

local syntax = {}

local MAX_NUMBER = 10 ^ 15 -- Exact in LuaJIT's floats too.

--- One of a command's arguments or options.
---@class namegen.Parameter
---@field key string Where its value goes.
---@field label string? Its value as usage shows it, such as "COUNT". A switch has none.
---@field flag string? An option's spelling, such as "--seed".
---@field is_optional boolean? Options always are.
---@field help string?
---@field gathers "list"|"settings"|"lists"? Lets it repeat. The last two take `K=V`, and go by K.
---@field values string[]? All that it may be.
---@field min integer? Makes it a whole number.
---@field max number?
---@field choices (fun(console: namegen.Console): string[])? For completion.

---@class namegen.Signature
---@field name string
---@field arguments namegen.Parameter[]? A command without them takes its words as they are.
---@field options namegen.Parameter[]?

-- Lines

--- Reads the word at `at`. Inside double quotes, spaces count and `""` is one quote.
---@param line string
---@param at integer
---@return string word
---@return integer after
---@return boolean is_unclosed
local function read_word(line, at)
  local pieces, is_quoted = {}, false
  while true do
    local piece = line:match(is_quoted and '^[^"]*' or '^[^" \t-\r]*', at)
    pieces[#pieces + 1], at = piece, at + #piece
    if line:sub(at, at) ~= '"' then return concat(pieces), at, is_quoted end
    if is_quoted and line:sub(at + 1, at + 1) == '"' then
      pieces[#pieces + 1], at = '"', at + 2
    else
      is_quoted, at = not is_quoted, at + 1
    end
  end
end

---@param line string
---@return string[] words
---@return boolean is_unclosed Whether the line ends inside quotes.
---@return integer? last_start Where the last word starts, unless a space follows it.
function syntax.split(line)
  local words, start = {}, line:find("[^ \t-\r]")
  while start do
    local word, after, is_unclosed = read_word(line, start)
    words[#words + 1] = word
    if after > #line then return words, is_unclosed, start end
    start = line:find("[^ \t-\r]", after)
  end
  return words, false, nil
end

--- Whether a word, as it is typed, starts with a single quote.
---@param line string
---@return boolean
function syntax.has_single_quoted_word(line)
  return (" " .. line:gsub('"[^"]*"', '""')):find("[ \t-\r]'") ~= nil
end

--- A player's line comes from the network, and splitting a megabyte would stall a server.
syntax.MAX_LINE_BYTES = 8192

--- A word as it must be typed: in quotes, if it needs them.
---@param word string
---@return string
function syntax.quote_word(word)
  if word:find('^[^" \t-\r]+$') then return word end
  return '"' .. word:gsub('"', '""') .. '"'
end

-- Arguments

--- Splits `--flag=value` or `--flag`. Returns nothing for a word that is no option.
---@param word string
---@return string? flag
---@return string? value
function syntax.split_option(word)
  if word:sub(1, 2) ~= "--" then return nil, nil end
  return word:match("^[^=]*"), word:match("=(.*)")
end

---@param options namegen.Parameter[]?
---@param flag string
---@return namegen.Parameter?
function syntax.find_option(options, flag)
  for _, option in ipairs(options or {}) do
    if option.flag == flag then return option end
  end
  return nil
end

---@param options namegen.Parameter[]?
---@return string[]
function syntax.flags(options)
  local flags = {}
  for i, option in ipairs(options or {}) do
    flags[i] = option.flag
  end
  return flags
end

--- Reads the option at `words[at]`, and its value: true for a switch.
---@param options namegen.Parameter[]?
---@param words string[]
---@param at integer
---@return { option: namegen.Parameter, value: any, after: integer }?
---@return string? problem
function syntax.read_option(options, words, at)
  local flag, value = syntax.split_option(words[at])
  flag = flag or words[at]
  local option = syntax.find_option(options, flag)
  if not option then return nil, text.unknown("option", flag, syntax.flags(options)) end
  if value and not option.label then return nil, flag .. " takes no value" end
  if value or not option.label then
    return { option = option, value = value or true, after = at + 1 }
  end
  if not words[at + 1] then return nil, ("%s needs %s after it"):format(flag, option.label) end
  return { option = option, value = words[at + 1], after = at + 2 }
end

--- Adds to a repeated option's values. Of two settings with one key, the later wins.
---@param values table<string, any>
---@param option namegen.Parameter
---@param word string
---@return string? problem
local function gather(values, option, word)
  local gathered = values[option.key] or {}
  values[option.key] = gathered
  if option.gathers == "list" then
    gathered[#gathered + 1] = word
    return nil
  end
  local key, value = word:match("^([^=]+)=(.*)")
  if not key then
    return ("%s needs %s, not %s"):format(option.flag, option.label, text.quote(word))
  end
  key = core.fold(key)
  if option.gathers == "lists" then
    gathered[key] = gathered[key] or {}
    insert(gathered[key], value)
  else
    gathered[key] = value
  end
  return nil
end

---@param words string[]
---@param wanted string
---@return boolean
local function is_among(words, wanted)
  for _, word in ipairs(words) do
    if word == wanted then return true end
  end
  return false
end

---@param values table<string, any>
---@param parameter namegen.Parameter
---@param word any
---@return string? problem
local function store(values, parameter, word)
  if parameter.gathers then return gather(values, parameter, word) end
  if parameter.values and not is_among(parameter.values, word) then
    local problem = "%s must be one of %s, not %s"
    return problem:format(parameter.flag, concat(parameter.values, ", "), text.quote(word))
  end
  values[parameter.key] = word
  if not parameter.min then return nil end
  local name, max = parameter.flag or parameter.label, parameter.max or MAX_NUMBER
  local number = word:find("^[0-9]+$") and tonumber(word)
  if not number or number < parameter.min then
    return ("%s must be a whole number from %d, not %s"):format(
      name,
      parameter.min,
      text.quote(word)
    )
  end
  if number > max then return ("%s must be at most %.0f"):format(name, max) end
  values[parameter.key] = number
  return nil
end

--- Too many words are usually one argument with spaces in it.
---@param arguments namegen.Parameter[]
---@param words string[]
---@return string
local function describe_excess(arguments, words)
  local problem, last = "unexpected " .. text.quote(words[#arguments + 1]), arguments[#arguments]
  if not last or last.min then return problem end
  local whole = text.quote(concat(words, " ", #arguments))
  return ("%s; if %s has spaces, put it in quotes: %s"):format(problem, last.label, whole)
end

---@param values table<string, any>
---@param arguments namegen.Parameter[]
---@param words string[]
---@return string? problem
local function store_arguments(values, arguments, words)
  if #words > #arguments then return describe_excess(arguments, words) end
  for i, argument in ipairs(arguments) do
    if not words[i] and not argument.is_optional then return argument.label .. " is missing" end
    local problem = words[i] and store(values, argument, words[i])
    if problem then return problem end
  end
  return nil
end

--- Matches the words after a command's name to its signature. `--` ends the options.
---@param signature namegen.Signature
---@param words string[]
---@return table<string, any>? values
---@return string? problem
function syntax.parse(signature, words)
  if not signature.arguments then return words end
  local values, plain_words, at, takes_options = {}, {}, 1, true
  while words[at] do
    if takes_options and words[at] == "--" then
      takes_options, at = false, at + 1
    elseif takes_options and syntax.split_option(words[at]) then
      local found, problem = syntax.read_option(signature.options, words, at)
      if not found then return nil, problem end
      problem = store(values, found.option, found.value)
      if problem then return nil, problem end
      at = found.after
    else
      plain_words[#plain_words + 1], at = words[at], at + 1
    end
  end
  local problem = store_arguments(values, signature.arguments, plain_words)
  if problem then return nil, problem end
  return values
end

return syntax
