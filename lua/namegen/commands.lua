-- The built-in console commands. The table at the end is all that parsing, help, completion and
-- the command line know of them.
local core, import = ...

---@module "namegen.audit"
local audit = import("audit")
---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.export"
local export = import("export")
---@module "namegen.naming"
local naming = import("naming")
---@module "namegen.text"
local text = import("text")

local ipairs, pcall = ipairs, pcall
local concat = table.concat

local SAMPLE_COUNT = 5
local MAX_OPTION = 2 ^ 31 - 1

--- Returns true, or `nil, message`. A third result of "usage" marks a usage error.
---@alias namegen.Run fun(console: namegen.Console, args: table, session: namegen.Session): ...

-- Inspecting data

--- Makes the command that prints one of the instance's lists.
---@param list_name "list"|"factions"|"languages"
---@return namegen.Run
local function list_command(list_name)
  return function(console, args, session)
    local items, message = console.api[list_name]()
    if not items then return nil, message end
    local wanted, lines = args.text and core.fold(args.text), {}
    for _, item in ipairs(items) do
      if not wanted or core.fold(item):find(wanted, 1, true) then
        lines[#lines + 1] = export.is_wanted(args) and item or text.escape(item)
      end
    end
    if export.is_wanted(args) then
      export.value(args, session, lines)
    elseif lines[1] then
      session.write(concat(lines, "\n"))
    end
    return true
  end
end

---@type namegen.Run
local function list_packs(console, _, session)
  local names, message = console.api.packs()
  if not names then return nil, message end
  for i, pack in ipairs(names) do
    names[i] = text.escape(console:shown_path(pack, session) --[[@as string]])
  end
  if names[1] then session.write(concat(names, "\n")) end
  return true
end

---@param console namegen.Console
---@param origin namegen.Info|namegen.Part
---@param session namegen.Session
local function shorten_paths(console, origin, session)
  origin.file = console:shown_path(origin.file, session)
  origin.pack = console:shown_path(origin.pack, session)
end

--- A few names, or why there are none. The seed is fixed, so that only an edit changes them.
---@param console namegen.Console
---@param id string
---@return string
local function samples(console, id)
  local stream, stream_message = console:stream("0")
  if not stream then return ("none: %s"):format(stream_message) end
  local names, message = stream:generate_many(id, SAMPLE_COUNT)
  return names and concat(names, ", ") or ("none: %s"):format(message)
end

---@type namegen.Run
local function info(console, args, session)
  local generator, message = console.api.info(args.id)
  local faction = console.api.faction(args.id)
  if not (generator or faction) then return nil, message end
  if generator then shorten_paths(console, generator, session) end
  if export.is_wanted(args) then
    local fields = generator or { id = describe.faction_id(faction) } ---@type table
    fields.faction = faction
    export.value(args, session, fields)
    return true
  end
  if generator then session.write(describe.generator(generator, samples(console, args.id))) end
  if faction then session.write(describe.faction(faction, samples(console, args.id))) end
  return true
end

--- What is wrong with the words after an id, or after a record.
---@param args table
---@return string? problem
local function misuse_of_explain(args)
  if args.id:sub(1, #core.record_prefix) ~= core.record_prefix then
    return not args.name and "NAME is missing" or nil
  end
  return (args.name or args.with) and "a record takes no NAME and no --with"
end

---@type namegen.Run
local function explain(console, args, session)
  local problem = misuse_of_explain(args)
  if problem then return nil, problem, "usage" end
  local parts, message = console.api.explain(args.id, args.name, args.with and { with = args.with })
  if not parts then return nil, message end
  for _, part in ipairs(parts) do
    shorten_paths(console, part, session)
  end
  session.write(describe.explanation(parts))
  return true
end

---@return string[]
local function fonts()
  return { "ascii", "latin1" }
end

---@type namegen.Run
local function respell(console, args, session)
  if args.font and args.letters then return nil, "give a FONT or --letters, not both", "usage" end
  local font = args.font or "ascii"
  if font ~= "ascii" and font ~= "latin1" then
    return nil, text.unknown("font", font, fonts()), "usage"
  end
  local name, message = console.api.respell(args.text, args.letters and { args.letters } or font)
  if not name then return nil, message end
  session.write(text.escape(name))
  return true
end

---@type namegen.Run
local function help(console, args, session)
  local command = args.command and console:find(args.command)
  if args.command and not command then
    return nil, text.unknown("command", args.command, console:names()), "usage"
  end
  session.write(command and describe.command(command) or describe.commands(console))
  return true
end

-- Changing data

---@param session namegen.Session
---@param verb string
---@param report namegen.Report?
---@param message string?
---@return namegen.Report?, string?
local function show_report(session, verb, report, message)
  if not report then return nil, message end
  describe.problems(report, session.warn)
  session.write(
    describe.changes(report, verb) or describe.failed_reload(report) or "nothing changed"
  )
  return report
end

---@type namegen.Run
local function reload(console, args, session)
  local report, message = show_report(session, "reloaded", console.api.reload(args.pack))
  return report and #report.errors == 0, message
end

---@param args table
---@param session namegen.Session
---@return namegen.LinkOptions
local function link_options(args, session)
  return { follow_links = args.follow_links or session.follows_links }
end

---@type namegen.Run
local function load(console, args, session)
  return show_report(session, "loaded", console.api.load(args.path, link_options(args, session)))
end

---@type namegen.Run
local function use(console, args, session)
  return show_report(session, "loaded", console.api.use(args.name))
end

---@param console namegen.Console
local function languages(console)
  return console.api.languages() or {}
end

--- Whether a translation in one of these languages serves a reader of the chosen one.
---@param tags string[]
---@param chosen string
---@return boolean
local function is_served(tags, chosen)
  for _, tag in ipairs(tags) do
    if core.serves(tag, chosen) then return true end
  end
  return false
end

---@type namegen.Run
local function language(console, args, session)
  if args.tag and args.none then return nil, "give a TAG or --none, not both", "usage" end
  if args.tag or args.none then
    if not session.is_admin then return nil, "only admins can change the language" end
    if args.tag and not pcall(console.api.language, args.tag) then
      local problem = "%s is no language's tag; one looks like de or pt-BR"
      return nil, problem:format(text.quote(args.tag)), "usage"
    end
    if args.none then console.api.language(false) end
  end
  local chosen, tags = console.api.language(), languages(console)
  if args.tag and chosen and not is_served(tags, chosen) then
    local others = tags[1] and "; there are: " .. concat(tags, ", ") or ""
    session.warn(("no loaded mod has a translation for %s%s"):format(text.quote(args.tag), others))
  end
  session.write(chosen or "none")
  return true
end

---@type namegen.Run
local function unload(console, args, session)
  return show_report(session, "reloaded", console.api.unload(args.pack))
end

---@type namegen.Run
local function check(console, args, session)
  local report, message = console.api.check(args.path, link_options(args, session))
  if not report then return nil, message end
  if export.is_wanted(args) then
    export.value(args, session, report)
  else
    describe.problems(report, session.warn)
    session.write(describe.summary(report))
  end
  return #report.errors == 0 and not (args.strict and #report.warnings > 0)
end

-- What completion offers

---@param console namegen.Console
local function factions(console)
  return console.api.factions() or {}
end

--- Without those that go by their paths, since players get completions too.
---@param console namegen.Console
local function packs(console)
  local names = {}
  for _, pack in ipairs(console.api.packs() or {}) do
    if console.api.short_path(pack) == pack then names[#names + 1] = pack end
  end
  return names
end

---@param console namegen.Console
local function ids(console)
  local all = console.api.list() or {}
  for _, faction in ipairs(factions(console)) do
    if not console.api.has(faction) then all[#all + 1] = faction end
  end
  return all
end

---@param console namegen.Console
local function command_names(console)
  return console:names()
end

---@return string[]
local function stock_packs()
  return { "culture", "fantasy", "scifi", "tongues" }
end

local ID = { key = "id", label = "ID", choices = ids }
local PATH = { key = "path", label = "PATH" }
local SEED = { key = "seed", flag = "--seed", label = "S", help = "Start from this seed." }
local FOLLOW_LINKS =
  { key = "follow_links", flag = "--follow-links", help = "Let links lead out of their mods." }
local WITH = {
  key = "with",
  flag = "--with",
  label = "K=V",
  help = "Set a rule, a generator, an input or a column. K[]=A,B sets a list.",
  gathers = "settings",
}
local INHERIT = {
  key = "inherit",
  flag = "--inherit",
  label = "K=RECORD[.PART]",
  help = "Set K to a record's name, or to that part of it.",
  gathers = "settings",
}
local AVOID = {
  key = "avoid",
  flag = "--avoid",
  label = "K=V",
  help = "No name whose part K is V.",
  gathers = "lists",
}
local FORMAT = {
  key = "format",
  flag = "--format",
  label = "F",
  help = "Write the result as json, as lua, or as text.",
  values = { "json", "lua", "text" },
}
local PARTS = { key = "parts", flag = "--parts", help = "Show what each name is made of." }

---@param key string
---@param label string
---@param minimum integer
---@param about string
---@return namegen.Parameter
local function number_option(key, label, minimum, about)
  local flag = "--" .. key:gsub("_", "-")
  return { key = key, flag = flag, label = label, help = about, min = minimum, max = MAX_OPTION }
end

---@type namegen.ConsoleCommand[]
return {
  {
    name = "name",
    help = "Gives names from an id or a pattern, one to a line.",
    arguments = { ID, { key = "count", label = "COUNT", is_optional = true, min = 0 } },
    options = {
      SEED,
      number_option("word", "I", 1, "Only this word of the name, from 1."),
      { key = "key", flag = "--key", label = "K", help = "The one name that this key gets." },
      { key = "unique", flag = "--unique", help = "No name twice; with --key, for any two keys." },
      {
        key = "distance",
        flag = "--distance",
        label = "N",
        help = "With --unique: any two names differ by N letters, from 1 to 3.",
        min = 1,
        max = 3,
      },
      { key = "stable", flag = "--stable", help = "With --key: a name that outlasts most edits." },
      number_option("min_length", "N", 0, "At least this many characters."),
      number_option("max_length", "N", 1, "At most this many characters."),
      {
        key = "starts_with",
        flag = "--starts-with",
        label = "S",
        help = "Only names that start so.",
      },
      WITH,
      INHERIT,
      AVOID,
      PARTS,
      {
        key = "rules",
        flag = "--rule",
        label = "R",
        help = "Show the parts, and this rule with them.",
        gathers = "list",
      },
      {
        key = "overflow",
        flag = "--overflow",
        label = "ID",
        help = "With --unique: makes more names from $name and $number.",
      },
      { key = "record", flag = "--record", help = "Show each name's record under it." },
      FORMAT,
    },
    run = naming.name,
  },
  {
    name = "recall",
    help = "Gives a record's name.",
    arguments = { { key = "stored", label = "RECORD" } },
    options = {
      { key = "rule", flag = "--rule", label = "R", help = "This form, in place of the name." },
      { key = "language", flag = "--language", label = "TAG", help = "In this language." },
      WITH,
      INHERIT,
      PARTS,
      { key = "record", flag = "--record", help = "Show a record that holds the new settings." },
    },
    run = naming.recall,
  },
  {
    name = "team",
    help = "Gives a team's name, then its members and their hats.",
    arguments = { { key = "faction", label = "FACTION", is_optional = true, choices = factions } },
    options = {
      number_option("size", "N", 1, "This many members, not 8."),
      SEED,
      WITH,
      INHERIT,
      AVOID,
      { key = "records", flag = "--records", help = "Show each name's record under it." },
      FORMAT,
    },
    run = naming.team,
  },
  {
    name = "list",
    help = "Lists the generators, or those whose ids hold TEXT.",
    arguments = { { key = "text", label = "TEXT", is_optional = true, choices = ids } },
    options = { FORMAT },
    run = list_command("list"),
  },
  {
    name = "factions",
    help = "Lists the factions.",
    arguments = {},
    run = list_command("factions"),
  },
  {
    name = "packs",
    help = "Lists the packs in load order.",
    arguments = {},
    run = list_packs,
  },
  {
    name = "languages",
    help = "Lists the languages that packs are translated into.",
    arguments = {},
    run = list_command("languages"),
  },
  {
    name = "language",
    help = "Shows the chosen language. An admin can choose one.",
    arguments = { { key = "tag", label = "TAG", is_optional = true, choices = languages } },
    options = { { key = "none", flag = "--none", help = "Go back to the mods' own text." } },
    run = language,
  },
  {
    name = "info",
    help = "Describes a generator or a faction, with samples.",
    arguments = { ID },
    options = { FORMAT },
    run = info,
  },
  {
    name = "explain",
    help = "Shows the file and line of each part of a name, or of a record.",
    arguments = {
      { key = "id", label = "ID|RECORD", choices = ids },
      { key = "name", label = "NAME", is_optional = true },
    },
    options = { WITH },
    run = explain,
  },
  {
    name = "respell",
    help = "Writes a name in the letters of a font: ascii, or latin1.",
    arguments = {
      { key = "text", label = "TEXT" },
      { key = "font", label = "FONT", is_optional = true, choices = fonts },
    },
    options = {
      { key = "letters", flag = "--letters", label = "S", help = "All that the font has." },
    },
    run = respell,
  },
  {
    name = "help",
    help = "Lists the commands, or one command's options.",
    arguments = {
      { key = "command", label = "COMMAND", is_optional = true, choices = command_names },
    },
    run = help,
  },
  {
    name = "reload",
    help = "Reads a pack again, or all of them.",
    is_admin = true,
    arguments = { { key = "pack", label = "PACK", is_optional = true, choices = packs } },
    run = reload,
  },
  {
    name = "load",
    help = "Loads a file or a folder as a pack.",
    is_admin = true,
    arguments = { PATH },
    options = { FOLLOW_LINKS },
    run = load,
  },
  {
    name = "use",
    help = "Adds a stock pack: culture, fantasy, scifi or tongues.",
    is_admin = true,
    arguments = { { key = "name", label = "NAME", choices = stock_packs } },
    run = use,
  },
  {
    name = "unload",
    help = "Removes a pack.",
    is_admin = true,
    arguments = { { key = "pack", label = "PACK", choices = packs } },
    run = unload,
  },
  {
    name = "check",
    help = "Tests a file, a pack or a folder of mods.",
    is_admin = true,
    arguments = { PATH },
    options = {
      { key = "strict", flag = "--strict", help = "Fail on a warning too." },
      FOLLOW_LINKS,
      FORMAT,
    },
    run = check,
  },
  {
    name = "audit",
    help = "Draws 100,000 names, and shows their lengths, repeats and unwanted words.",
    is_admin = true,
    arguments = { ID, { key = "count", label = "COUNT", is_optional = true, min = 1 } },
    options = {
      {
        key = "words",
        flag = "--words",
        label = "FILE",
        help = "Words to look for, one to a line.",
      },
      FORMAT,
    },
    run = audit,
  },
}
