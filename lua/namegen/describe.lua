-- Formats the console's output.
local _, import = ...

---@module "namegen.text"
local text = import("text")

local ipairs, next = ipairs, next
local huge, max = math.huge, math.max
local concat, sort = table.concat, table.sort

local describe = {}

-- Beyond this, a float no longer holds every digit.
local MAX_EXACT_COUNT = 2 ^ 53

local KINDS = {
  list = "a list",
  words = "a word generator",
  hat = "a hat",
  alias = "an alias",
  grammar = "a grammar",
  markov = "a Markov chain",
  set = "a syllable set",
}

--- Width in code points.
---@param cell string
---@return integer
local function width_of(cell)
  return #cell:gsub("[\128-\191]", "")
end

---@param map table<string, any>
---@return string[]
local function sorted_keys(map)
  local keys = {}
  for key in next, map do
    keys[#keys + 1] = key
  end
  sort(keys)
  return keys
end

--- Lines of two columns.
---@param rows string[][]
---@param indent string?
---@return string
function describe.columns(rows, indent)
  local width, lines = 0, {}
  for _, row in ipairs(rows) do
    width = max(width, width_of(row[1]))
  end
  for i, row in ipairs(rows) do
    local gap = row[2] == "" and "" or (" "):rep(width - width_of(row[1]) + 2)
    lines[i] = (indent or "") .. row[1] .. gap .. row[2]
  end
  return concat(lines, "\n")
end

-- Commands

---@param signature namegen.Signature
---@return string
local function synopsis(signature)
  local words = { signature.name }
  for _, argument in ipairs(signature.arguments or {}) do
    words[#words + 1] = argument.is_optional and "[" .. argument.label .. "]" or argument.label
  end
  return concat(words, " ")
end

--- Such as `--seed S`.
---@param option namegen.Parameter
---@return string
function describe.option_usage(option)
  return option.flag .. (option.label and " " .. option.label or "")
end

---@param command namegen.ConsoleCommand
---@param help string
---@return string
local function with_admin_mark(command, help)
  if not command.is_admin then return help end
  return help == "" and "(admin)" or help .. " (admin)"
end

--- Such as `explain ID NAME [--with K=V]...`.
---@param signature namegen.Signature
---@return string
function describe.usage(signature)
  local words = { synopsis(signature) }
  for i, option in ipairs(signature.options or {}) do
    words[i + 1] = "[" .. describe.option_usage(option) .. (option.gathers and "]..." or "]")
  end
  return concat(words, " ")
end

---@param options namegen.Parameter[]
---@return string
function describe.options(options)
  local rows = {}
  for i, option in ipairs(options) do
    rows[i] = { describe.option_usage(option), option.help }
  end
  return describe.columns(rows, "  ")
end

--- All the help on one command.
---@param command namegen.ConsoleCommand
---@return string
function describe.command(command)
  local lines, help = { describe.usage(command) }, with_admin_mark(command, command.help)
  if help ~= "" then lines[#lines + 1] = help end
  if command.options then lines[#lines + 1] = describe.options(command.options) end
  return concat(lines, "\n")
end

--- A line on each command.
---@param console namegen.Console
---@param indent string?
---@return string
function describe.commands(console, indent)
  local rows = {}
  for i, name in ipairs(console:names()) do
    local command = console:find(name) --[[@as namegen.ConsoleCommand]]
    rows[i] = { synopsis(command), with_admin_mark(command, command.help:match("[^\n]*")) }
  end
  return describe.columns(rows, indent)
end

-- Data

--- A name, and under it each of its parts.
---@param name string
---@param parts namegen.Parts?
---@return string
function describe.name(name, parts)
  if not parts then return name end
  local rows = {}
  for i, key in ipairs(sorted_keys(parts)) do
    rows[i] = { text.escape(key), text.escape(parts[key]) }
  end
  return rows[1] and name .. "\n" .. describe.columns(rows, "  ") or name
end

--- A name, and under it its record if it has one.
---@param name string
---@param record string?
---@return string
function describe.recorded(name, record)
  return record and name .. "\n  " .. record or name
end

---@param team namegen.Team
---@return string
function describe.team(team)
  local lines = { describe.recorded(team.name, team.record) }
  for i, member in ipairs(team.members) do
    local name = member.hat and ("%s (%s)"):format(member.name, member.hat) or member.name
    lines[i + 1] = describe.recorded(name, member.record)
  end
  return concat(lines, "\n")
end

--- A whole number, with commas between its thousands.
---@param count number
---@return string
function describe.number(count)
  local grouped = ("%.0f"):format(count):reverse():gsub("...", "%0,"):gsub(",$", "")
  return grouped:reverse()
end

---@param count number
---@return string
local function combinations(count)
  if count == huge then return "unbounded" end
  if count > MAX_EXACT_COUNT then return ("about %.2g"):format(count) end
  return describe.number(count)
end

---@param info namegen.Info
---@return string[][] rows
local function generator_rows(info)
  local rows = { { "combinations", combinations(info.count) } }
  if info.words > 1 then rows[#rows + 1] = { "words", ("%d"):format(info.words) } end
  for _, list in ipairs({ "inputs", "columns" }) do
    if info[list][1] then rows[#rows + 1] = { list, text.escape(concat(info[list], ", ")) } end
  end
  if info.pack then rows[#rows + 1] = { "pack", text.escape(info.pack) } end
  if info.file then rows[#rows + 1] = { "file", text.escape(info.file) } end
  return rows
end

---@param info namegen.Info
---@param samples string
---@return string
function describe.generator(info, samples)
  local rows = generator_rows(info)
  rows[#rows + 1] = { "samples", samples }
  return ("%s is %s\n%s"):format(info.id, KINDS[info.kind], describe.columns(rows, "  "))
end

--- As its author spelled it.
---@param faction namegen.Faction
---@return string
function describe.faction_id(faction)
  return faction.team_names:match("^(.*)%.")
end

---@param faction namegen.Faction
---@param samples string
---@return string
function describe.faction(faction, samples)
  local rows = { { "team names", faction.team_names } }
  if faction.hats then rows[#rows + 1] = { "hats", faction.hats } end
  for _, slot in ipairs(sorted_keys(faction.names)) do
    rows[#rows + 1] = { "slot " .. slot, faction.names[slot] }
  end
  rows[#rows + 1] = { "samples", samples }
  local id = describe.faction_id(faction)
  return ("%s is a faction\n%s"):format(id, describe.columns(rows, "  "))
end

---@param part namegen.Part
---@return string
local function origin(part)
  local words = {}
  if part.file and part.line then words[1] = ("%s:%d"):format(part.file, part.line) end
  if part.pack and (part.line or not part.file) then
    words[#words + 1] = ("(pack %s)"):format(part.pack)
  end
  return text.escape(concat(words, " "))
end

---@param parts namegen.Part[]
---@param indent string?
---@return string
function describe.explanation(parts, indent)
  local rows = {}
  for i, part in ipairs(parts) do
    rows[i] = { '"' .. text.escape(part.text) .. '"', origin(part) }
  end
  return describe.columns(rows, indent)
end

-- Reports

--- Each error and warning on a line that starts `path:line:`, for an editor to jump to.
---@param report { errors: string[], warnings: string[] }
---@param warn fun(lines: string)
function describe.problems(report, warn)
  if #report.errors > 0 then warn(concat(report.errors, "\n")) end
  if #report.warnings > 0 then warn(concat(report.warnings, " [warning]\n") .. " [warning]") end
end

--- What a modder needs to know after a reload that failed. Nil for any other.
---@param report namegen.Report
---@return string?
function describe.failed_reload(report)
  if #report.errors == 0 or #report.loaded > 0 then return nil end
  return "nothing was reloaded: the old version still serves until the errors are fixed"
end

--- Such as `reloaded orcs, elves; removed trolls`. Nil if nothing changed.
---@param report namegen.Report
---@param verb string
---@return string?
function describe.changes(report, verb)
  local clauses = {}
  if #report.loaded > 0 then clauses[1] = verb .. " " .. concat(report.loaded, ", ") end
  if #report.removed > 0 then clauses[#clauses + 1] = "removed " .. concat(report.removed, ", ") end
  return clauses[1] and text.escape(concat(clauses, "; "))
end

--- What `check` found, in a line.
---@param report namegen.Report
---@return string
function describe.summary(report)
  return concat({
    text.count(#report.loaded, "pack"),
    text.count(#report.ids, "generator"),
    text.count(#report.errors, "error"),
    text.count(#report.warnings, "warning"),
  }, ", ")
end

return describe
