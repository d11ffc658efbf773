-- Escapes, quotes and shortens text for messages.
--
-- Patterns here spell out their ranges, because classes such as `%c` follow the game's locale.
local core = ...

local pcall, tostring, type = pcall, tostring, type

local text = {}

-- Enough to recognise a word by, and too little to flood a chat window.
local MAX_QUOTED_BYTES = 64

--- Writes control characters and invalid bytes in hex, as `\x1B`.
---@type fun(bytes: string): string
text.escape = core.escape

--- The start of a text: at most `length` bytes, and never half a character.
---@param bytes string
---@param length integer
---@return string
function text.head(bytes, length)
  local head = bytes:sub(1, length)
  if not bytes:find("^[\128-\191]", length + 1) then return head end
  return (head:gsub("[\194-\244][\128-\191]?[\128-\191]?$", ""))
end

--- A user's word as a message shows it: shortened, escaped and in quotes.
---@param word string
---@return string
function text.quote(word)
  local head = text.head(word, MAX_QUOTED_BYTES)
  return '"' .. text.escape(head) .. (#head < #word and '..."' or '"')
end

--- Says that a word is none of the choices, and which is nearest if one is close.
---@param what string Such as "option".
---@param word string
---@param choices string[]
---@return string
function text.unknown(what, word, choices)
  local message = ("unknown %s %s"):format(what, text.quote(word))
  local nearest = core.nearest(text.head(word, MAX_QUOTED_BYTES), choices)
  return nearest and ("%s; the nearest is %s"):format(message, text.quote(nearest)) or message
end

--- Any value that a game's code raised or returned, as a string, even if its `__tostring` is
--- broken.
---@param value any
---@return string
function text.of(value)
  if type(value) == "string" then return value end
  local ok, result = pcall(tostring, value)
  return ok and type(result) == "string" and result or "a " .. type(value)
end

--- Such as "1 error" or "2 errors".
---@param count integer
---@param noun string
---@return string
function text.count(count, noun)
  return ("%d %s%s"):format(count, noun, count == 1 and "" or "s")
end

return text
