-- The console's commands that describe the data, and `respell`.
local core, import = ...

---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.export"
local export = import("export")
---@module "namegen.text"
local text = import("text")

local ipairs = ipairs
local concat = table.concat

local inspecting = {}

local SAMPLE_COUNT = 5

--- Makes the command that prints one of the instance's lists.
---@param list_name "list"|"factions"|"languages"
---@return namegen.Run
function inspecting.lister(list_name)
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
function inspecting.packs(console, _, session)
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
function inspecting.info(console, args, session)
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
function inspecting.explain(console, args, session)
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
function inspecting.fonts()
  return { "ascii", "latin1" }
end

---@type namegen.Run
function inspecting.respell(console, args, session)
  if args.font and args.letters then return nil, "give a FONT or --letters, not both", "usage" end
  local font = args.font or "ascii"
  if font ~= "ascii" and font ~= "latin1" then
    return nil, text.unknown("font", font, inspecting.fonts()), "usage"
  end
  local name, message = console.api.respell(args.text, args.letters and { args.letters } or font)
  if not name then return nil, message end
  session.write(text.escape(name))
  return true
end

return inspecting
