-- Checks arguments, and raises errors at the caller's line.
--
-- A public function must call these itself, and not as a tail call, for the line to be right.
local _, import = ...

---@module "namegen.text"
local text = import("text")

local error, next, type = error, next, type
local sort = table.sort

local checks = {}

local CALLER = 3 -- The stack level above the check and the public function.
local OUT_OF_MEMORY = "not enough memory"

---@param name string
---@param position integer
---@param problem string
---@return string
local function bad_argument(name, position, problem)
  return ("bad argument #%d to '%s' (%s)"):format(position, name, problem)
end

---@param expected type
---@param value any
---@return string?
local function type_problem(expected, value)
  if type(value) == expected then return nil end
  return ("%s expected, got %s"):format(expected, type(value))
end

---@param key any
---@param types table<string, type>
---@return string
local function unknown_key(key, types)
  local known = {}
  for name in next, types do
    known[#known + 1] = name
  end
  sort(known)
  return text.unknown("key", text.of(key), known)
end

--- Checks an argument's type.
---@param name string The public function's.
---@param position integer
---@param value any
---@param expected type
function checks.argument(name, position, value, expected)
  local problem = type_problem(expected, value)
  if problem then error(bad_argument(name, position, problem), CALLER) end
end

--- Checks that an argument is nil, or a table with no fields but those in `types`.
---@param name string
---@param position integer
---@param fields any
---@param types table<string, type>
function checks.fields(name, position, fields, types)
  if fields == nil then return end
  local problem = type_problem("table", fields)
  if problem then error(bad_argument(name, position, problem), CALLER) end
  for key, value in next, fields do
    if not types[key] then error(bad_argument(name, position, unknown_key(key, types)), CALLER) end
    problem = type_problem(types[key], value)
    if problem then error(bad_argument(name, position, key .. ": " .. problem), CALLER) end
  end
end

--- Checks anything else about an argument.
---@param name string
---@param position integer
---@param condition any
---@param problem string
function checks.that(name, position, condition, problem)
  if not condition then error(bad_argument(name, position, problem), CALLER) end
end

--- Given the results of a `pcall` of the binding, returns the call's results or raises its error.
---@param name string Lua doesn't know the name of a function that `pcall` called.
---@param ok boolean
---@param ... any
---@return any ...
function checks.rethrow(name, ok, ...)
  if ok then return ... end
  local problem = ...
  if problem == OUT_OF_MEMORY then error(problem, 0) end
  error(text.of(problem):gsub("to '%?'", "to '" .. name .. "'", 1), CALLER)
end

--- An error's message, without the library's line or the argument's number.
---@param message string
---@return string
function checks.cause(message)
  local unplaced = message:match("^namegen/[^:]*:%d+: (.*)") or message
  return unplaced:match("^bad argument .- %((.*)%)$") or unplaced
end

return checks
