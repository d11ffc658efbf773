-- An instance's console: its table of commands, and running one of them.
--
-- The game's `command`, the command line and the prompt all come through here. They differ only in
-- their session.
local core, import = ...

---@module "namegen.checks"
local checks = import("checks")
---@module "namegen.commands"
local builtin_commands = import("commands")
---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.syntax"
local syntax = import("syntax")
---@module "namegen.text"
local text = import("text")

local ipairs, next, pcall, setmetatable, type = ipairs, next, pcall, setmetatable, type
local concat, insert, remove, sort = table.concat, table.insert, table.remove, table.sort

-- The most names or members. In a game the whole answer is held in memory, and delays a frame.
local MAX_COUNT_IN_GAME = 1000

--- Who is typing, and where output goes. Each call takes whole lines, without the final newline.
---@class namegen.Session
---@field is_admin boolean
---@field follows_links boolean? As if each `load` and `check` had --follow-links.
---@field max_count integer?
---@field write fun(lines: string): boolean For results. False means that no more are wanted.
---@field warn fun(lines: string) For diagnostics.

---@alias namegen.Outcome "ok"|"failed"|"misused"

---@class namegen.ConsoleCommand: namegen.Signature
---@field help string
---@field is_admin boolean?
---@field run namegen.Run
---@field owner namegen.Owner?
---@field rank integer?

---@class namegen.Console
---@field api table The instance's functions, with `limit_work` and `short_path`.
---@field private added table<string, namegen.ConsoleCommand[]> By folded name, the winner last.
---@field private last_rank integer
---@field private own_stream namegen.Stream?
local Console = {}
Console.__index = Console

local builtin_by_name = {}
for _, command in ipairs(builtin_commands) do
  builtin_by_name[command.name] = command
end

---@param api table
---@return namegen.Console
function Console.new(api)
  return setmetatable({ api = api, added = {}, last_rank = 0 }, Console)
end

--- A stream that starts at `seed`, or else the console's own. Neither moves the game's sequence.
---@param seed string?
---@return namegen.Stream?
---@return string? message
function Console:stream(seed)
  if seed then return self.api.stream({ seed = seed }) end
  if self.own_stream then return self.own_stream end
  local stream, message = self.api.stream()
  self.own_stream = stream
  return stream, message
end

--- A path as this session may see it. A pack's name can be one too.
---@param path string?
---@param session namegen.Session
---@return string?
function Console:shown_path(path, session)
  return path and not session.is_admin and self.api.short_path(path) or path
end

-- The table of commands

--- Whether a command could be typed by this name.
---@param name string
---@return boolean
function Console.is_name(name)
  return syntax.quote_word(name) == name and text.escape(name) == name
end

--- A rank above all so far. As with generators, a pack keeps the place where it was first made.
---@return integer
function Console:next_rank()
  self.last_rank = self.last_rank + 1
  return self.last_rank
end

--- Adapts a game's `run` function to `namegen.Run`. It may return `nil, message` as namegen's own
--- functions do, or `ok, message` as a Luanti command does.
---@param run fun(args: string[]): any, any
local function adapt_run(run)
  return function(_, words, session)
    local result, message = run(words)
    if result == true then
      result = message
    elseif result == false or (result == nil and message ~= nil) then
      return nil, text.of(message or "the command failed")
    end
    if result ~= nil then session.write(text.of(result)) end
    return true
  end
end

---@param stack namegen.ConsoleCommand[]
---@param owner namegen.Owner?
local function remove_from(stack, owner)
  for i = #stack, 1, -1 do
    if stack[i].owner == owner then remove(stack, i) end
  end
end

---@param name string
---@param spec namegen.Command
---@param owner namegen.Owner? Nil for the game itself.
function Console:add(name, spec, owner)
  local key, rank = core.fold(name), owner and owner.rank or self:next_rank()
  local stack = self.added[key] or {}
  remove_from(stack, owner)
  local place = #stack + 1
  while place > 1 and stack[place - 1].rank > rank do
    place = place - 1
  end
  insert(stack, place, {
    name = name,
    help = spec.help or "",
    is_admin = spec.admin,
    run = adapt_run(spec.run),
    owner = owner,
    rank = rank,
  })
  self.added[key] = stack
end

---@param owner namegen.Owner
function Console:remove_owned(owner)
  for key, stack in next, self.added do
    remove_from(stack, owner)
    if #stack == 0 then self.added[key] = nil end
  end
end

---@param name string
---@return namegen.ConsoleCommand?
function Console:find(name)
  local key = core.fold(name)
  local stack = self.added[key]
  return stack and stack[#stack] or builtin_by_name[key]
end

--- The built-in commands in their own order, then the added ones by name.
---@return string[]
function Console:names()
  local names, added_keys = {}, {}
  for i, command in ipairs(builtin_commands) do
    names[i] = command.name
  end
  for key in next, self.added do
    if not builtin_by_name[key] then added_keys[#added_keys + 1] = key end
  end
  sort(added_keys)
  for _, key in ipairs(added_keys) do
    names[#names + 1] = self:find(key).name
  end
  return names
end

-- Running

---@param command namegen.ConsoleCommand
---@param problem string?
---@return namegen.Outcome, string
local function misused(command, problem)
  return "misused", ("%s\nusage: %s"):format(problem, describe.usage(command))
end

--- A built-in command raises only when the binding rejects a value from the line, so that is a
--- usage error.
---@param command namegen.ConsoleCommand
---@param problem any
---@return namegen.Outcome, string
local function outcome_of_error(command, problem)
  local message = text.escape(text.of(problem))
  if not (command.arguments and message:find("^namegen/[^:]*:%d+: ")) then
    return "failed", message
  end
  return misused(command, checks.cause(message))
end

--- Only before any other option, which could have `--help` as its value.
---@param words string[]
---@return boolean
local function asks_for_help(words)
  for _, word in ipairs(words) do
    if word:sub(1, 2) == "--" then return word == "--help" end
  end
  return false
end

---@private
---@param words string[]
---@param session namegen.Session
---@return namegen.Outcome
---@return string? message
function Console:dispatch(words, session)
  local name = remove(words, 1) or "help"
  local command = self:find(name)
  if not command then return "misused", text.unknown("command", name, self:names()) end
  if command.arguments and asks_for_help(words) then
    session.write(describe.command(command))
    return "ok"
  end
  if command.is_admin and not session.is_admin then
    return "failed", ("%s is for admins only"):format(text.quote(command.name))
  end
  local args, problem = syntax.parse(command, words)
  if not args then return misused(command, problem) end
  local has_budget = command.arguments and not session.is_admin -- A game's commands are its own.
  if has_budget then
    local is_limited, cause = self.api.limit_work(true)
    if not is_limited then return "failed", cause end
  end
  local returned, result, message, code = pcall(command.run, self, args, session)
  if has_budget then self.api.limit_work(false) end
  if not returned then return outcome_of_error(command, result) end
  if code == "usage" then return misused(command, message) end
  return result and "ok" or "failed", message
end

--- A diagnostic starts with its path, and so does an error from a game's command. A player's own
--- words come in quotes, and are left alone, or they could be used to guess at folders.
---@private
---@param message string
---@param session namegen.Session
---@return string
function Console:shown_message(message, session)
  return (
    message:gsub("[^\n]+", function(line)
      local path, rest = line:match('^([^"]-)(:%d+: .*)$')
      return path and self:shown_path(path, session) .. rest
    end)
  )
end

--- Runs a command, whose name is the first word.
---@param words string[]
---@param session namegen.Session
---@return namegen.Outcome
function Console:run(words, session)
  local outcome, message = self:dispatch(words, session)
  if outcome ~= "ok" and type(message) == "string" then
    session.warn(self:shown_message(message, session))
  end
  return outcome
end

---@param line string
---@param session namegen.Session
---@return namegen.Outcome
function Console:run_line(line, session)
  if #line > syntax.MAX_LINE_BYTES then
    session.warn("the line is over the limit of " .. syntax.MAX_LINE_BYTES .. " bytes")
    return "misused"
  end
  local words, is_unclosed = syntax.split(line)
  if is_unclosed then session.warn("a double quote is never closed") end
  local outcome = is_unclosed and "misused" or self:run(words, session)
  -- They can't group as in a shell, since a name such as 'Tis starts with one.
  if outcome == "misused" and syntax.has_single_quoted_word(line) then
    session.warn("single quotes don't group words here: use double quotes")
  end
  return outcome
end

--- Runs a line for a game, which gets results and diagnostics as one text.
---@param line string
---@param is_admin boolean
---@return boolean ok
---@return string text
function Console:answer(line, is_admin)
  local answer = {}
  local function collect(lines)
    answer[#answer + 1] = lines
    return true
  end
  local outcome = self:run_line(
    line,
    { is_admin = is_admin, max_count = MAX_COUNT_IN_GAME, write = collect, warn = collect }
  )
  return outcome == "ok", concat(answer, "\n")
end

return Console
