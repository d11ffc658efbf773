-- A drop-down console. namegen runs and completes the commands; this is only the keys and pixels.
local namegen = require "namegen"
local utf8 = require "utf8"

local ROWS, ROW_HEIGHT, MARGIN = 7, 18, 12
local HEIGHT = (ROWS + 1) * ROW_HEIGHT + 2 * MARGIN
local SLIDE_SECONDS = 0.15
local COLOURS =
  { input = { 1, 0.82, 0.4 }, output = { 0.85, 0.88, 0.92 }, error = { 1, 0.5, 0.45 } }

local console = { is_open = false, input = "", lines = {} }
local shown = 0 -- From 0, out of sight, to 1.
local scroll = 0 -- Rows back from the last.
local last_input = ""

function console.print(text, kind)
  for line in text:gmatch "[^\n]+" do
    table.insert(console.lines, { text = line, colour = COLOURS[kind or "output"] })
  end
  scroll = 0
end

local function without_last_letter(text)
  return text:sub(1, (utf8.offset(text, -1) or 1) - 1)
end

local function common_start(texts)
  local start = texts[1]
  for _, text in ipairs(texts) do
    while text:sub(1, #start) ~= start do
      start = without_last_letter(start)
    end
  end
  return start
end

local keys = {}

keys["return"] = function()
  console.print("> " .. console.input, "input")
  -- The player owns this machine. A server would pass `admin` only for its operators.
  local ok, text = namegen.command(console.input, { admin = true })
  console.print(text, ok and "output" or "error")
  last_input, console.input = console.input, ""
end

function keys.tab()
  local lines = namegen.complete(console.input)
  if #lines == 0 then return end
  local start = common_start(lines)
  if #start >= #console.input then console.input = start end
  if #lines == 1 then return end
  for _, line in ipairs(lines) do
    console.print("  " .. line)
  end
end

function keys.backspace()
  console.input = without_last_letter(console.input)
end

function keys.up()
  console.input = last_input
end

function keys.pageup()
  scroll = math.min(scroll + ROWS, math.max(#console.lines - ROWS, 0))
end

function keys.pagedown()
  scroll = math.max(scroll - ROWS, 0)
end

function console.keypressed(key)
  if keys[key] then keys[key]() end
end

function console.textinput(text)
  console.input = console.input .. text
end

function console.update(seconds)
  local step = (console.is_open and seconds or -seconds) / SLIDE_SECONDS
  shown = math.min(math.max(shown + step, 0), 1)
end

function console.draw()
  local top = (shown - 1) * HEIGHT
  love.graphics.setColor(0.03, 0.04, 0.06, 0.95)
  love.graphics.rectangle("fill", 0, top, love.graphics.getWidth(), HEIGHT)
  for row = 1, ROWS do
    local line = console.lines[#console.lines - scroll - ROWS + row]
    if line then
      love.graphics.setColor(line.colour)
      love.graphics.print(line.text, MARGIN, top + MARGIN + (row - 1) * ROW_HEIGHT)
    end
  end
  love.graphics.setColor(COLOURS.input)
  love.graphics.print("> " .. console.input .. "_", MARGIN, top + MARGIN + ROWS * ROW_HEIGHT)
end

return console
