-- The console's commands that give names: `name`, `team` and `recall`.
local _, import = ...

---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.text"
local text = import("text")

local ipairs, next, tonumber = ipairs, next, tonumber
local min = math.min
local concat = table.concat

local naming = {}

-- Names are generated in batches of this size, so that memory doesn't grow with the count.
local BATCH_SIZE = 4096
local MAX_UNIQUE_KEY = 1000000
local MAX_UNIQUE_RECORDS = 100000 -- They are all held at once.

---@param max integer?
---@param count integer?
---@param what string
---@return string? problem
local function over_limit(max, count, what)
  if not (count and max and count > max) then return nil end
  return ("the limit here is %d %s"):format(max, what)
end

--- The values of `--inherit`, each `RECORD` or `RECORD.PART`. No record holds a dot.
---@param args table
---@return namegen.Heirlooms?
local function heirlooms(args)
  if not args.inherit then return nil end
  local inherit = {}
  for key, value in next, args.inherit do
    inherit[key] = { value:match("^[^.]*"), value:match("%.(.*)") }
  end
  return inherit
end

--- What is wrong with the options beside a key, which `generate` would raise for.
---@param args table
---@return string? problem
local function misuse_of_key(args)
  if (args.count or 1) ~= 1 then return "a key gives one name" end
  if not args.unique then return nil end
  local flag = args.overflow and "--overflow" or args.stable and "--stable"
  if flag then return ("--key with --unique doesn't take %s"):format(flag) end
  if args.key:find("^[1-9]%d*$") and tonumber(args.key) <= MAX_UNIQUE_KEY then return nil end
  local problem = "with --unique, --key must be a whole number from 1 to %d, not %s"
  return problem:format(MAX_UNIQUE_KEY, text.quote(args.key))
end

---@param args table
---@return string? problem
local function misuse_of_name(args)
  if args.overflow and not args.unique then return "--overflow needs --unique" end
  if args.distance and not args.unique then return "--distance needs --unique" end
  if args.stable and not args.key then return "--stable needs --key" end
  if args.record and (args.parts or args.rules) then
    return "--record doesn't take --parts or --rule; recall does"
  end
  return args.key and misuse_of_key(args)
end

--- A keyed request doesn't advance a sequence, so without a seed it can use the instance itself,
--- and give the name that the game would get.
---@param console namegen.Console
---@param call "generate"|"record"
---@param args table
---@param options namegen.NameOptions
---@return string? result
---@return any second_or_message
local function ask_by_key(console, call, args, options)
  options.key, options.unique, options.stable = args.key, args.unique, args.stable
  if not args.seed then return console.api[call](args.id, options) end
  local stream, message = console:stream(args.seed)
  if not stream then return nil, message end
  return stream[call](stream, args.id, options)
end

---@param console namegen.Console
---@param args table
---@param options namegen.NameOptions
---@param session namegen.Session
---@return true?
---@return string? message
local function write_keyed_name(console, args, options, session)
  local first, second = ask_by_key(console, args.record and "record" or "generate", args, options)
  if not first then return nil, second end
  session.write(args.record and describe.recorded(second, first) or describe.name(first, second))
  return true
end

--- The next names of a stream, each as it is shown; or `nil, message`.
---@alias namegen.Batch fun(from: namegen.Stream, count: integer, args: table, options: table): ...

---@type namegen.Batch
local function names_of(stream, count, args, options)
  options.unique = args.unique
  ---@type string[]?, any
  local names, parts_or_message = stream:generate_many(args.id, count, options)
  if not names then return nil, parts_or_message end
  for i, parts in ipairs(parts_or_message or {}) do
    names[i] = describe.name(names[i], parts)
  end
  return names
end

---@type namegen.Batch
local function records_of(stream, count, args, options)
  local names = {}
  for i = 1, count do
    local record, name_or_message = stream:record(args.id, options)
    if not record then return nil, name_or_message end
    names[i] = describe.recorded(name_or_message, record)
  end
  return names
end

--- Records come one at a time, so only a stream can keep their names apart.
---@param console namegen.Console
---@param args table
---@return namegen.Stream?
---@return string? message
local function stream_for(console, args)
  if not (args.record and args.unique) then return console:stream(args.seed) end
  local problem = over_limit(MAX_UNIQUE_RECORDS, args.count, "unique records")
  if problem then return nil, problem end
  return console.api.stream({ seed = args.seed, unique = true, distance = args.distance })
end

---@param stream namegen.Stream
---@param args table
---@param options table
---@param session namegen.Session
---@return true?
---@return string? message
local function write_names(stream, args, options, session)
  local batch, left = args.record and records_of or names_of, args.count or 1
  repeat
    -- Unique names come in one batch, since the request must succeed or fail as a whole.
    local count = args.unique and left or min(left, BATCH_SIZE)
    local names, message = batch(stream, count, args, options)
    if not names then return nil, message end
    left = left - count
  until count == 0 or not session.write(concat(names, "\n")) or left == 0
  return true
end

---@type namegen.Run
function naming.name(console, args, session)
  local problem = over_limit(session.max_count, args.count, "names")
  if problem then return nil, problem end
  problem = misuse_of_name(args)
  if problem then return nil, problem, "usage" end
  local options = {
    word = args.word,
    min_length = args.min_length,
    max_length = args.max_length,
    starts_with = args.starts_with,
    with = args.with,
    inherit = heirlooms(args),
    parts = args.rules or args.parts,
    overflow = args.overflow,
    avoid = args.avoid,
    distance = args.distance,
  }
  if args.key then return write_keyed_name(console, args, options, session) end
  local stream, message = stream_for(console, args)
  if not stream then return nil, message end
  return write_names(stream, args, options, session)
end

---@type namegen.Run
function naming.team(console, args, session)
  local problem = over_limit(session.max_count, args.size, "members")
  if problem then return nil, problem end
  local stream, stream_message = console:stream(args.seed)
  if not stream then return nil, stream_message end
  local team, message = stream:team(args.faction, {
    size = args.size,
    with = args.with,
    inherit = heirlooms(args),
    avoid = args.avoid,
    records = args.records,
  })
  if team then session.write(describe.team(team)) end
  return team, message
end

---@type namegen.Run
function naming.recall(console, args, session)
  local changes = { with = args.with, inherit = heirlooms(args) }
  local options = {
    rule = args.rule,
    language = args.language,
    parts = args.parts,
    with = changes.with,
    inherit = changes.inherit,
  }
  local name, parts_or_message = console.api.recall(args.stored, options)
  if not name then return nil, parts_or_message end
  local shown = describe.name(name, parts_or_message)
  if args.record then
    local record, message = console.api.record(args.stored, changes)
    if not record then return nil, message end
    shown = describe.recorded(shown, record)
  end
  session.write(shown)
  return true
end

return naming
