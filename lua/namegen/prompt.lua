-- `namegen console`: reads commands until the input ends, and reloads packs as they are edited.
local _, import = ...

---@module "namegen.completion"
local completion = import("completion")
---@module "namegen.describe"
local describe = import("describe")
---@module "namegen.text"
local text = import("text")

local prompt = {}

local PROMPT = "namegen> "
local GREETING = 'Type "help" for the commands. Packs reload as you edit them.'
local MAX_CHOICES_SHOWN = 100

--- What src/cli/terminal.c provides.
---@class namegen.Terminal
---@field is_interactive boolean
---@field open_editor fun(prompt: string): namegen.Editor? Nil without libedit.

--- `read_line` gives nil at the end of the input. It calls `on_idle` a few times a second, and
--- `on_tab` with the text before the cursor. Each may return a note to show above the line, and
--- `on_tab` may then return a replacement for that text.
---@class namegen.Editor
---@field read_line fun(self: self, on_idle: function, on_tab: function): string?
---@field was_interrupted fun(self: self): boolean Whether Ctrl-C came since the line was read.

--- Looks for changes, and returns a description of any. It uses a callback, since `reload`'s own
--- report repeats old failures.
---@param api table
---@param refresh function `poll` or `reload`.
---@return string?
local function check_for_changes(api, refresh)
  local lines = {}
  local cancel = api.on_reload(function(report)
    describe.problems(report, function(problems)
      lines[#lines + 1] = problems
    end)
    lines[#lines + 1] = describe.failed_reload(report)
    lines[#lines + 1] = describe.changes(report, "reloaded")
  end)
  refresh()
  cancel()
  return lines[1] and table.concat(lines, "\n")
end

---@param lines string[]
---@return string
local function common_prefix(lines)
  local common = lines[1]
  for _, line in ipairs(lines) do
    while line:sub(1, #common) ~= common do
      common = text.head(common, #common - 1)
    end
  end
  return common
end

---@param choices string[]
---@return string
local function list_choices(choices)
  local shown = table.concat(choices, "  ", 1, math.min(#choices, MAX_CHOICES_SHOWN))
  if #choices <= MAX_CHOICES_SHOWN then return shown end
  return ("%s  and %d more"):format(shown, #choices - MAX_CHOICES_SHOWN)
end

--- Tab inserts the prefix that all the choices share. If that adds nothing, it lists them.
---@param console namegen.Console
---@param typed string
---@return string? note
---@return string? replacement
local function complete(console, typed)
  local lines, choices = completion.lines(console, typed)
  if #lines == 0 then return nil, nil end
  if #lines == 1 then return nil, lines[1] .. " " end
  local common = common_prefix(lines)
  if #common > #typed then return nil, common end
  return list_choices(choices), nil
end

--- Reads with history and completion, and reports edits while it waits.
---@param console namegen.Console
---@param editor namegen.Editor
---@return fun(): string?
local function editing_reader(console, editor)
  local function on_idle()
    return check_for_changes(console.api, console.api.poll)
  end
  local function on_tab(typed)
    return complete(console, typed)
  end
  return function()
    return editor:read_line(on_idle, on_tab)
  end
end

--- Reads plain lines. It can't watch while it waits, so it looks for edits when a line has come.
---@param console namegen.Console
---@param session namegen.Session
---@param shows_prompt boolean
---@return fun(): string?
local function plain_reader(console, session, shows_prompt)
  return function()
    if shows_prompt then
      io.stdout:write(PROMPT)
      io.stdout:flush()
    end
    local line = io.stdin:read("*l")
    if shows_prompt and not line then session.write("") end
    local note = line and check_for_changes(console.api, console.api.reload)
    if note then session.warn(note) end
    return line
  end
end

--- Wraps a session so that Ctrl-C stops long output.
---@param session namegen.Session
---@param editor namegen.Editor
---@return namegen.Session
local function interruptible(session, editor)
  local function write(lines)
    return session.write(lines) and not editor:was_interrupted()
  end
  return setmetatable({ write = write }, { __index = session })
end

---@param console namegen.Console
---@param session namegen.Session
---@param terminal namegen.Terminal
---@param has_output fun(): boolean Whether the output is still open.
function prompt.run(console, session, terminal, has_output)
  local is_done = false
  local function quit()
    is_done = true
  end
  console:add("quit", { help = "Leaves the console, as Ctrl-D does.", run = quit })

  local editor = terminal.is_interactive and terminal.open_editor(PROMPT)
  local read_line = editor and editing_reader(console, editor)
    or plain_reader(console, session, terminal.is_interactive)
  if editor then session = interruptible(session, editor) end
  if terminal.is_interactive then session.write(GREETING) end
  for line in read_line do
    if line:find("[^ \t-\r]") then console:run_line(line, session) end
    if is_done or not has_output() then return end
  end
end

return prompt
