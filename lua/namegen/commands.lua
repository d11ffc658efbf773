-- The table of built-in console commands: all that parsing, help, completion and the command line
-- know of them.
local _, import = ...

---@module "namegen.audit"
local audit = import("audit")
---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.inspecting"
local inspecting = import("inspecting")
---@module "namegen.loading"
local loading = import("loading")
---@module "namegen.naming"
local naming = import("naming")
---@module "namegen.text"
local text = import("text")

local ipairs = ipairs

local MAX_OPTION = 2 ^ 31 - 1

--- Returns true, or `nil, message`. A third result of "usage" marks a usage error.
---@alias namegen.Run fun(console: namegen.Console, args: table, session: namegen.Session): ...

---@type namegen.Run
local function help(console, args, session)
  local command = args.command and console:find(args.command)
  if args.command and not command then
    return nil, text.unknown("command", args.command, console:names()), "usage"
  end
  session.write(command and describe.command(command) or describe.commands(console))
  return true
end

-- What completion offers

---@param console namegen.Console
local function languages(console)
  return console.api.languages() or {}
end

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

-- The commands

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
    run = inspecting.lister("list"),
  },
  {
    name = "factions",
    help = "Lists the factions.",
    arguments = {},
    run = inspecting.lister("factions"),
  },
  {
    name = "packs",
    help = "Lists the packs in load order.",
    arguments = {},
    run = inspecting.packs,
  },
  {
    name = "languages",
    help = "Lists the languages that packs are translated into.",
    arguments = {},
    run = inspecting.lister("languages"),
  },
  {
    name = "language",
    help = "Shows the chosen language. An admin can choose one.",
    arguments = { { key = "tag", label = "TAG", is_optional = true, choices = languages } },
    options = { { key = "none", flag = "--none", help = "Go back to the mods' own text." } },
    run = loading.language,
  },
  {
    name = "info",
    help = "Describes a generator or a faction, with samples.",
    arguments = { ID },
    options = { FORMAT },
    run = inspecting.info,
  },
  {
    name = "explain",
    help = "Shows the file and line of each part of a name, or of a record.",
    arguments = {
      { key = "id", label = "ID|RECORD", choices = ids },
      { key = "name", label = "NAME", is_optional = true },
    },
    options = { WITH },
    run = inspecting.explain,
  },
  {
    name = "respell",
    help = "Writes a name in the letters of a font: ascii, or latin1.",
    arguments = {
      { key = "text", label = "TEXT" },
      { key = "font", label = "FONT", is_optional = true, choices = inspecting.fonts },
    },
    options = {
      { key = "letters", flag = "--letters", label = "S", help = "All that the font has." },
    },
    run = inspecting.respell,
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
    run = loading.reload,
  },
  {
    name = "load",
    help = "Loads a file or a folder as a pack.",
    is_admin = true,
    arguments = { PATH },
    options = { FOLLOW_LINKS },
    run = loading.load,
  },
  {
    name = "use",
    help = "Adds a stock pack: culture, fantasy, scifi or tongues.",
    is_admin = true,
    arguments = { { key = "name", label = "NAME", choices = stock_packs } },
    run = loading.use,
  },
  {
    name = "unload",
    help = "Removes a pack.",
    is_admin = true,
    arguments = { { key = "pack", label = "PACK", choices = packs } },
    run = loading.unload,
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
    run = loading.check,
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
