-- The namegen program: loads what its flags name, then runs one console command.
--
-- Only the program runs this file and prompt.lua, so they alone may use `io` and the globals.
local core, import = ...

---@module "namegen.commands"
local commands = import("commands")
---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.instance"
local instance = import("instance")
---@module "namegen.prompt"
local prompt = import("prompt")
---@module "namegen.syntax"
local syntax = import("syntax")
---@module "namegen.text"
local text = import("text")

local EXIT_STATUS = { ok = 0, failed = 1, misused = 2 }
local EPIPE = 32 -- The same on every system.
local DEMO_GENERATORS, DEMO_NAMES = 6, 4

local USAGE = "usage: namegen [--load PATH]... [--mods DIR]... [OPTION]... [COMMAND ...]"
local HELP = [[
%s

Commands:
%s

Options:
%s

"namegen console" is a prompt for these commands, which reloads packs as they are edited.
Without a command, namegen shows a few names and a team.
Exit status: 0, or 1 if the data is at fault, or 2 for wrong usage.]]

---@type namegen.Parameter[]
local FLAGS = {
  { key = "load", flag = "--load", label = "PATH", help = "Load a file or a folder as a pack." },
  { key = "load_mods", flag = "--mods", label = "DIR", help = "Load each mod in a folder." },
  { key = "use", flag = "--use", label = "NAME", help = "Add culture, fantasy, scifi or tongues." },
  { key = "language", flag = "--language", label = "TAG", help = "Use the mods' translations." },
  { key = "no_builtin", flag = "--no-builtin", help = "Leave out the built-in data." },
  { key = "follow_links", flag = "--follow-links", help = "Let links lead out of their mods." },
  { key = "help", flag = "--help", help = "Show this help." },
  { key = "version", flag = "--version", help = "Show the version." },
}

---@class namegen.Invocation
---@field switches table<string, boolean>
---@field sources { loader: string, path: string }[] Stock packs, then the rest as given.
---@field language string?
---@field words string[] The command.

--- Says where a command's option goes, if it comes before the command.
---@param word string
---@return string?
local function early_option(word)
  for _, command in ipairs(commands) do
    local option = syntax.find_option(command.options, syntax.split_option(word) or "")
    if option then return option.flag .. " goes after the command" end
  end
  return nil
end

---@param arguments string[]
---@return namegen.Invocation?
---@return string? problem
local function parse(arguments)
  local invocation, at, uses = { switches = {}, sources = {}, words = {} }, 1, 0
  while arguments[at] and arguments[at]:sub(1, 1) == "-" do
    if arguments[at] == "-h" then arguments[at] = "--help" end
    local found, problem = syntax.read_option(FLAGS, arguments, at)
    if not found then return nil, early_option(arguments[at]) or problem end
    if found.option.key == "language" then
      invocation.language = found.value
    elseif found.option.key == "use" then
      uses = uses + 1
      table.insert(invocation.sources, uses, { loader = "use", path = found.value })
    elseif found.option.label then
      table.insert(invocation.sources, { loader = found.option.key, path = found.value })
    else
      invocation.switches[found.option.key] = true
    end
    at = found.after
  end
  for i = at, #arguments do
    table.insert(invocation.words, arguments[i])
  end
  return invocation
end

--- The standard streams. Results are flushed at once, to stay in order with diagnostics.
---@class namegen.StandardSession: namegen.Session
---@field is_closed boolean? Results can no longer be written.
---@field has_failed boolean? Writing failed, and not from a closed pipe.

---@return namegen.StandardSession
local function open_session()
  local session = { is_admin = true }

  function session.warn(lines)
    io.stderr:write(lines .. "\n")
  end

  function session.write(lines)
    if session.is_closed then return false end
    local ok, message, errno = io.stdout:write(lines, "\n")
    if ok then
      ok, message, errno = io.stdout:flush()
    end
    session.is_closed, session.has_failed = not ok, not ok and errno ~= EPIPE
    if session.has_failed then session.warn("namegen: can't write the results: " .. message) end
    return not session.is_closed
  end

  return session
end

---@param api table
---@param sources { loader: string, path: string }[]
---@param session namegen.Session
---@return string[]? ids What was loaded, or nil after a failure.
local function load_sources(api, sources, session)
  local ids, options = {}, { follow_links = session.follows_links }
  for _, source in ipairs(sources) do
    local report, message = api[source.loader](source.path, options)
    if not report then return session.warn(message) end
    describe.problems(report, session.warn)
    for _, id in ipairs(report.ids) do
      ids[#ids + 1] = id
    end
  end
  return ids
end

--- The first few ids that match a pattern, other than those of hats.
---@param ids string[]
---@param pattern string
---@return string[]
local function first_ids(ids, pattern)
  local chosen, is_chosen = {}, {}
  for _, id in ipairs(ids) do
    if id:find(pattern) and not (is_chosen[id] or id:find("^hat%.") or id:find("%.hats$")) then
      chosen[#chosen + 1], is_chosen[id] = id, true
      if #chosen == DEMO_GENERATORS then break end
    end
  end
  return chosen
end

--- An id with a dot is usually a part of something else, so those are a last resort.
---@param ids string[]
---@return string[]
local function demo_ids(ids)
  local undotted = first_ids(ids, "^[^.]*$")
  return undotted[1] and undotted or first_ids(ids, "")
end

--- Shows a few names and a team, from the user's data if there is any.
---@param api table
---@param loaded_ids string[]
---@param session namegen.Session
---@return namegen.Outcome
local function show_demo(api, loaded_ids, session)
  local rows, paragraphs = {}, {}
  for _, id in ipairs(demo_ids(loaded_ids[1] and loaded_ids or api.list())) do
    local names = api.generate_many(id, DEMO_NAMES, { unique = true }) or { (api.generate(id)) }
    if names[1] then rows[#rows + 1] = { id, table.concat(names, ", ") } end
  end
  if rows[1] then paragraphs[1] = describe.columns(rows) end
  local team = api.team()
  if team then paragraphs[#paragraphs + 1] = describe.team(team):gsub("\n", "\n  ") end
  if not paragraphs[1] then
    session.warn("there are no names to show: load some with --load or --mods")
    return "failed"
  end
  session.write(table.concat(paragraphs, "\n\n"))
  return "ok"
end

---@param session namegen.Session
---@param problem string?
---@return namegen.Outcome
local function misused(session, problem)
  session.warn(("%s\n%s"):format(problem, USAGE))
  return "misused"
end

--- Says where one of the program's own flags goes, if it follows a command that doesn't take it.
---@param console namegen.Console
---@param words string[]
---@return string?
local function misplaced_flag(console, words)
  local command = words[1] and console:find(words[1])
  local its_options = command and command.options or {}
  for _, word in ipairs(words) do
    if word == "--" then break end
    local option = syntax.find_option(FLAGS, syntax.split_option(word) or "")
    if option and option.key ~= "help" and not syntax.find_option(its_options, option.flag) then
      local problem = "%s goes before the command: namegen %s %s ..."
      return problem:format(option.flag, describe.option_usage(option), text.escape(words[1]))
    end
  end
  return nil
end

--- What is wrong with the command, if that can be told before anything is loaded.
---@param console namegen.Console
---@param words string[]
---@return string?
local function command_problem(console, words)
  local problem = misplaced_flag(console, words)
  if problem then return problem end
  if words[1] == "console" then return words[2] and "console takes no arguments" end
  if not words[1] or console:find(words[1]) then return nil end
  local names = console:names()
  table.insert(names, "console")
  return text.unknown("command", words[1], names)
end

---@param invocation namegen.Invocation
---@param session namegen.StandardSession
---@param terminal namegen.Terminal
---@return namegen.Outcome
local function run(invocation, session, terminal)
  local switches, words = invocation.switches, invocation.words
  local api, console = instance.wrap(core.new({ builtin = not switches.no_builtin }))
  if switches.help or switches.version then
    local help = HELP:format(USAGE, describe.commands(console, "  "), describe.options(FLAGS))
    session.write(switches.help and help or "namegen " .. core.version)
    return "ok"
  end
  local problem = command_problem(console, words)
  if problem then return misused(session, problem) end

  session.follows_links = switches.follow_links
  local loaded_ids = load_sources(api, invocation.sources, session)
  if not loaded_ids then return "failed" end
  if invocation.language then
    local quiet = { is_admin = true, warn = session.warn, write = function() end }
    local outcome = console:run({ "language", "--", invocation.language }, quiet)
    if outcome ~= "ok" then return outcome end
  end
  if not words[1] then return show_demo(api, loaded_ids, session) end
  if words[1] ~= "console" then return console:run(words, session) end
  prompt.run(console, session, terminal, function()
    return not session.is_closed
  end)
  return "ok"
end

---@param arguments string[]
---@param terminal namegen.Terminal
---@return integer exit_status
return function(arguments, terminal)
  local session = open_session()
  local invocation, problem = parse(arguments)
  local outcome = invocation and run(invocation, session, terminal) or misused(session, problem)
  return EXIT_STATUS[session.has_failed and "failed" or outcome]
end
