-- Keeps and calls the callbacks of `on_reload`, so that one that fails can't affect the others or
-- the game.
local _, import = ...

---@module "namegen.text"
local text = import("text")

local error, ipairs, pcall, setmetatable = error, ipairs, pcall, setmetatable
local gsub, insert = string.gsub, table.insert

-- The most reports that one `poll` or `reload` delivers. A callback that edits a file and reloads
-- it could otherwise loop for ever.
local MAX_REPORTS = 16
local LOOP_MESSAGE = ("on_reload: callbacks still reload after %d reports"):format(MAX_REPORTS)

---@class namegen.Listener
---@field callback fun(report: namegen.Report)
---@field owner namegen.Owner?
---@field is_cancelled boolean?

---@class namegen.Listeners
---@field private active namegen.Listener[] Removal replaces the list, so a delivery can walk it.
---@field private queue namegen.Report[]? Set only during a delivery.
local Listeners = {}
Listeners.__index = Listeners

---@return namegen.Listeners
function Listeners.new()
  return setmetatable({ active = {} }, Listeners)
end

---@private
---@param should_cancel fun(listener: namegen.Listener): boolean
function Listeners:cancel_if(should_cancel)
  local kept = {}
  for _, listener in ipairs(self.active) do
    if should_cancel(listener) then
      listener.is_cancelled = true
    else
      kept[#kept + 1] = listener
    end
  end
  self.active = kept
end

---@param callback fun(report: namegen.Report)
---@param owner namegen.Owner?
---@return fun() cancel
function Listeners:add(callback, owner)
  local added = { callback = callback, owner = owner }
  self.active[#self.active + 1] = added
  return function()
    self:cancel_if(function(listener)
      return listener == added
    end)
  end
end

---@param owner namegen.Owner
function Listeners:remove_owned(owner)
  self:cancel_if(function(listener)
    return listener.owner == owner
  end)
end

--- Like `pcall`, but a yield is an error too: a coroutine that was never resumed would hold up
--- every later report. No Lua can yield across `gsub`.
---@param callback fun(report: namegen.Report)
---@param report namegen.Report
---@return boolean ok
---@return any problem
local function pcall_without_yield(callback, report)
  return pcall(gsub, "x", "x", function()
    callback(report)
  end)
end

---@alias namegen.ErrorLists { errors: string[], problems: namegen.Problem[] }

---@param report namegen.ErrorLists
---@param message string
local function add_error(report, message)
  local problems = report.problems
  insert(report.errors, message)
  local at = 1
  while problems[at] and problems[at].severity == "error" do
    at = at + 1
  end
  insert(problems, at, { code = "script", severity = "error", text = message })
end

--- Calls the current listeners. One that is added meanwhile starts with the next report.
---@private
---@param report namegen.Report
---@param first namegen.ErrorLists Takes their errors.
function Listeners:deliver(report, first)
  local listeners = self.active
  for i = 1, #listeners do
    if not listeners[i].is_cancelled then
      local ok, problem = pcall_without_yield(listeners[i].callback, report)
      if not ok then
        add_error(first, text.escape(text.of(problem)) .. " (in an on_reload callback)")
      end
    end
  end
end

---@private
---@param queue namegen.Report[]
function Listeners:drain(queue)
  -- A callback may replace the fields of its report.
  local first = { errors = queue[1].errors, problems = queue[1].problems }
  for i, report in ipairs(queue) do
    if i > MAX_REPORTS then
      add_error(first, LOOP_MESSAGE)
      return
    end
    self:deliver(report, first)
  end
end

--- Passes a report to every callback, and adds their errors to it. A report that a callback causes
--- is queued, so that every callback sees changes in the order in which they happened.
---@param report namegen.Report
function Listeners:notify(report)
  if self.queue then
    self.queue[#self.queue + 1] = report
    return
  end
  self.queue = { report }
  local ok, problem = pcall(self.drain, self, self.queue) -- Only memory can fail here.
  self.queue = nil
  if not ok then error(problem, 0) end
end

return Listeners
