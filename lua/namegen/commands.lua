-- The built-in console commands. The table at the end is all that parsing, help, completion and
-- the command line know of them.
local core, import = ...

---@module "namegen.audit"
local audit = import("audit")
---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.text"
local text = import("text")

local ipairs, tonumber = ipairs, tonumber
local min = math.min
local concat = table.concat

-- Names are generated in batches of this size, so that memory doesn't grow with the count.
local BATCH_SIZE = 4096
local SAMPLE_COUNT = 5
local MAX_OPTION = 2 ^ 31 - 1
local MAX_UNIQUE_KEY = 1000000

--- Returns true, or `nil, message`. A third result of "usage" marks a usage error.
---@alias namegen.Run fun(console: namegen.Console, args: table, session: namegen.Session): ...

---@param session namegen.Session
---@param count integer?
---@param what string
---@return string? problem
local function over_limit(session, count, what)
  if not (count and session.max_count and count > session.max_count) then return nil end
  return ("the limit here is %d %s"):format(session.max_count, what)
end

-- Names

--- What is wrong with the options beside a key, which `generate` would raise for.
---@param args table
---@return string? problem
local function misuse_of_key(args)
  if (args.count or 1) ~= 1 then return "a key gives one name" end
  if not args.unique then return nil end
  local flag = args.with and "--with"
    or args.overflow and "--overflow"
    or args.stable and "--stable"
  if flag then return ("--key with --unique doesn't take %s"):format(flag) end
  if args.key:find("^[1-9]%d*$") and tonumber(args.key) <= MAX_UNIQUE_KEY then return nil end
  local problem = "with --unique, --key must be a whole number from 1 to %d, not %s"
  return problem:format(MAX_UNIQUE_KEY, text.quote(args.key))
end

--- A keyed request doesn't advance a sequence, so without a seed it can use the instance itself,
--- and give the name that the game would get.
---@param console namegen.Console
---@param args table
---@param options namegen.NameOptions
---@return string? name
---@return any parts_or_message
local function keyed_name(console, args, options)
  options.key, options.unique, options.stable = args.key, args.unique, args.stable
  if not args.seed then return console.api.generate(args.id, options) end
  local stream, message = console:stream(args.seed)
  if not stream then return nil, message end
  return stream:generate(args.id, options)
end

--- Names one to a line, each with its parts if there are any.
---@param names string[]
---@param parts namegen.Parts[]?
---@return string
local function listing(names, parts)
  for i, its_parts in ipairs(parts or {}) do
    names[i] = describe.name(names[i], its_parts)
  end
  return concat(names, "\n")
end

---@param stream namegen.Stream
---@param args table
---@param options namegen.ManyOptions
---@param session namegen.Session
---@return true?
---@return string? message
local function write_names(stream, args, options, session)
  local left = args.count or 1
  options.unique = args.unique
  repeat
    -- Unique names come in one batch, since the request must succeed or fail as a whole.
    local count = args.unique and left or min(left, BATCH_SIZE)
    ---@type string[]?, any
    local names, parts_or_message = stream:generate_many(args.id, count, options)
    if not names then return nil, parts_or_message end
    left = left - count
  until count == 0 or not session.write(listing(names, parts_or_message)) or left == 0
  return true
end

---@type namegen.Run
local function name(console, args, session)
  local problem = over_limit(session, args.count, "names")
  if problem then return nil, problem end
  if args.overflow and not args.unique then return nil, "--overflow needs --unique", "usage" end
  if args.stable and not args.key then return nil, "--stable needs --key", "usage" end
  local options = {
    word = args.word,
    min_length = args.min_length,
    max_length = args.max_length,
    starts_with = args.starts_with,
    with = args.with,
    parts = args.rules or args.parts,
    overflow = args.overflow,
  }
  if args.key then
    problem = misuse_of_key(args)
    if problem then return nil, problem, "usage" end
    local keyed, parts_or_message = keyed_name(console, args, options)
    if not keyed then return nil, parts_or_message end
    session.write(listing({ keyed }, { parts_or_message }))
    return true
  end
  local stream, message = console:stream(args.seed)
  if not stream then return nil, message end
  return write_names(stream, args, options, session)
end

---@type namegen.Run
local function team(console, args, session)
  local problem = over_limit(session, args.size, "members")
  if problem then return nil, problem end
  local stream, stream_message = console:stream(args.seed)
  if not stream then return nil, stream_message end
  local result, message = stream:team(args.faction, { size = args.size, with = args.with })
  if result then session.write(describe.team(result)) end
  return result, message
end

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
        lines[#lines + 1] = text.escape(item)
      end
    end
    if #lines > 0 then session.write(concat(lines, "\n")) end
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
  if generator then
    shorten_paths(console, generator, session)
    session.write(describe.generator(generator, samples(console, args.id)))
  end
  if faction then session.write(describe.faction(faction, samples(console, args.id))) end
  return generator or faction, message
end

---@type namegen.Run
local function explain(console, args, session)
  local parts, message = console.api.explain(args.id, args.name, { with = args.with })
  if not parts then return nil, message end
  for _, part in ipairs(parts) do
    shorten_paths(console, part, session)
  end
  session.write(describe.explanation(parts))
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
    session.warn(("no loaded pack has a translation for %s%s"):format(text.quote(args.tag), others))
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
  describe.problems(report, session.warn)
  session.write(describe.summary(report))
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
  return { "culture", "fantasy", "scifi" }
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
  help = "Set a rule, a generator, an input or a column.",
  gathers = "settings",
}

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
      { key = "parts", flag = "--parts", help = "Show what each name is made of." },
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
        help = "With --unique: makes more names from $name and $number. (admin)",
      },
    },
    run = name,
  },
  {
    name = "team",
    help = "Gives a team's name, then its members and their hats.",
    arguments = { { key = "faction", label = "FACTION", is_optional = true, choices = factions } },
    options = { number_option("size", "N", 1, "This many members, not 8."), SEED, WITH },
    run = team,
  },
  {
    name = "list",
    help = "Lists the generators, or those whose ids hold TEXT.",
    arguments = { { key = "text", label = "TEXT", is_optional = true, choices = ids } },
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
    run = info,
  },
  {
    name = "explain",
    help = "Shows the file and line of each part of a name.",
    arguments = { ID, { key = "name", label = "NAME" } },
    options = { WITH },
    run = explain,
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
    help = "Adds a stock pack: culture, fantasy or scifi.",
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
    },
    run = audit,
  },
}
