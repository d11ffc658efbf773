-- Completes a console line. It never offers file names, which a player mustn't see.
local core, import = ...

---@module "namegen.syntax"
local syntax = import("syntax")
---@module "namegen.text"
local text = import("text")

local ipairs = ipairs
local remove = table.remove

local completion = {}

--- Which argument the next word would be, and which options may still come. Returns nothing if
--- that word is an option's value.
---@param command namegen.ConsoleCommand
---@param words string[] The finished words, from the command's name on.
---@return namegen.Parameter? argument
---@return string[]? flags
local function next_parameter(command, words)
  local position, at, used, takes_options = 1, 2, {}, true
  while words[at] do
    local flag, value = syntax.split_option(words[at])
    if not (flag and takes_options) then
      position = position + 1
    elseif flag == "--" then
      takes_options = false
    else
      local option = syntax.find_option(command.options, flag)
      used[flag] = not (option and option.gathers)
      if option and option.label and not value then at = at + 1 end
    end
    at = at + 1
  end
  if at > #words + 1 then return nil, nil end
  local flags = {}
  for _, flag in ipairs(syntax.flags(command.options)) do
    if takes_options and not used[flag] then flags[#flags + 1] = flag end
  end
  return command.arguments[position], flags
end

---@param console namegen.Console
---@param words string[]
---@param partial string
---@return string[]
local function choices_after(console, words, partial)
  if #words == 0 then return console:names() end
  local command = console:find(words[1])
  if not (command and command.arguments) then return {} end
  local argument, flags = next_parameter(command, words)
  if flags and flags[1] and partial:sub(1, 1) == "-" then return flags end
  if argument and argument.choices then return argument.choices(console) end
  local may_skip = not argument or argument.is_optional
  return may_skip and flags or {}
end

--- The whole lines that could finish `line`, and the last word of each.
---@param console namegen.Console
---@param line string
---@return string[] lines
---@return string[] last_words
function completion.lines(console, line)
  if #line > syntax.MAX_LINE_BYTES then return {}, {} end
  local words, _, last_start = syntax.split(line)
  local partial = last_start and remove(words) or ""
  local head, wanted = line:sub(1, (last_start or 0) - 1), core.fold(partial)
  local lines, last_words = {}, {}
  for _, choice in ipairs(choices_after(console, words, partial)) do
    if core.fold(choice):sub(1, #wanted) == wanted and text.escape(choice) == choice then
      last_words[#last_words + 1] = syntax.quote_word(choice)
      lines[#lines + 1] = head .. last_words[#last_words]
    end
  end
  return lines, last_words
end

return completion
