-- The console's commands that load, check and remove packs, and choose their language.
local core, import = ...

---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.export"
local export = import("export")
---@module "namegen.text"
local text = import("text")

local ipairs, pcall = ipairs, pcall
local concat = table.concat

local loading = {}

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
function loading.reload(console, args, session)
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
function loading.load(console, args, session)
  return show_report(session, "loaded", console.api.load(args.path, link_options(args, session)))
end

---@type namegen.Run
function loading.use(console, args, session)
  return show_report(session, "loaded", console.api.use(args.name))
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
function loading.language(console, args, session)
  if args.tag and args.none then return nil, "give a TAG or --none, not both", "usage" end
  if args.tag or args.none then
    if not session.is_admin then return nil, "only admins can change the language" end
    if args.tag and not pcall(console.api.language, args.tag) then
      local problem = "%s is no language's tag; one looks like de or pt-BR"
      return nil, problem:format(text.quote(args.tag)), "usage"
    end
    if args.none then console.api.language(false) end
  end
  local chosen, tags = console.api.language(), console.api.languages() or {}
  if args.tag and chosen and not is_served(tags, chosen) then
    local others = tags[1] and "; there are: " .. concat(tags, ", ") or ""
    session.warn(("no loaded mod has a translation for %s%s"):format(text.quote(args.tag), others))
  end
  session.write(chosen or "none")
  return true
end

---@type namegen.Run
function loading.unload(console, args, session)
  return show_report(session, "reloaded", console.api.unload(args.pack))
end

---@type namegen.Run
function loading.check(console, args, session)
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

return loading
