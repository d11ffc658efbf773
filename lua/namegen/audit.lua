-- The console's `audit`: runs one, and formats its report.
local _, import = ...

---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.text"
local text = import("text")

local ipairs = ipairs
local concat = table.concat

-- An audit keeps no names, so a game allows it more than `name`. This many take about a second.
local MAX_COUNT_IN_GAME = 1000000

local PLACES = { "whole", "inside", "across" }
local PLACE_NAMES = { whole = "as a whole word", inside = "inside a word", across = "across words" }

---@param count integer
---@return string
local function names(count)
  return describe.number(count) .. (count == 1 and " name" or " names")
end

---@param report namegen.Audit
---@return string
local function word_totals(report)
  local totals, clauses = { whole = 0, inside = 0, across = 0 }, {}
  for _, finding in ipairs(report.findings) do
    totals[finding.place] = totals[finding.place] + 1
  end
  for i, place in ipairs(PLACES) do
    clauses[i] = describe.number(totals[place]) .. " " .. PLACE_NAMES[place]
  end
  return ("of %s listed, %s"):format(describe.number(report.word_count), concat(clauses, ", "))
end

---@param report namegen.Audit
---@return string
local function overview(report)
  local commonest = {}
  for i, common in ipairs(report.commonest) do
    commonest[i] = ("%s (%s)"):format(text.escape(common.name), describe.number(common.count))
  end
  local repeats = commonest[1] and "likely among " .. names(report.likely_repeat)
  local rows = {
    { "different", describe.number(report.different) },
    { "lengths", ("%d to %d"):format(report.shortest, report.longest) },
    { "letters", text.escape((report.letters:gsub("^ ", ""))) },
    { "a repeat", repeats or "none among these" },
  }
  if commonest[1] then rows[#rows + 1] = { "commonest", concat(commonest, ", ") } end
  if report.word_count > 0 then rows[#rows + 1] = { "words", word_totals(report) } end
  return describe.columns(rows, "  ")
end

---@param finding namegen.Finding
---@return string
local function describe_finding(finding)
  local heading = ("%s %s in %s, such as %s"):format(
    text.quote(finding.word),
    PLACE_NAMES[finding.place],
    names(finding.count),
    text.escape(finding.example)
  )
  return finding.parts[1] and heading .. "\n" .. describe.explanation(finding.parts, "  ")
    or heading
end

---@type namegen.Run
return function(console, args, session)
  if session.max_count and (args.count or 0) > MAX_COUNT_IN_GAME then
    return nil, ("the limit here is %d names"):format(MAX_COUNT_IN_GAME)
  end
  ---@type namegen.Audit?, string?
  local report, message = console.api.audit(args.id, { count = args.count, words = args.words })
  if not report then return nil, message end
  describe.problems({ errors = {}, warnings = report.warnings }, session.warn)
  local lines =
    { ("%s from %s"):format(names(report.count), text.quote(args.id)), overview(report) }
  for _, finding in ipairs(report.findings) do
    lines[#lines + 1] = describe_finding(finding)
  end
  session.write(concat(lines, "\n"))
  return true
end
