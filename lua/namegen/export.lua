-- Writes results as JSON or as a Lua file, for `--format`.
local ipairs, next, tostring, type = ipairs, next, tostring, type
local huge = math.huge
local concat, sort = table.concat, table.sort

local export = {}

-- LuaJIT allows a function 65,536 constants, and each takes a few bytes of text. So a list that is
-- longer than this is written in pieces, each a function.
local PIECE_BYTES = 65536
local JOIN = "(function(pieces) local all = {} for i = 1, #pieces do local piece = pieces[i]() "
  .. "for j = 1, #piece do all[#all + 1] = piece[j] end end return all end) {"

local UTF8_CHARACTERS = {
  "^[\194-\223][\128-\191]",
  "^\224[\160-\191][\128-\191]",
  "^[\225-\236\238\239][\128-\191][\128-\191]",
  "^\237[\128-\159][\128-\191]",
  "^\240[\144-\191][\128-\191][\128-\191]",
  "^[\241-\243][\128-\191][\128-\191][\128-\191]",
  "^\244[\128-\143][\128-\191][\128-\191]",
}
local REPLACEMENT = "\239\191\189" -- U+FFFD

--- Whether a field holds a table of keys, even when it is empty. A finding's `parts` is a list.
---@param parent table
---@param key string
---@return boolean
local function is_keyed(parent, key)
  return key == "names" or key == "parts" and parent.name ~= nil
end

--- JSON must be UTF-8, which a file's path need not be.
---@param bytes string One byte over 127, and the continuation bytes after it.
---@return string
local function as_utf8(bytes)
  for _, pattern in ipairs(UTF8_CHARACTERS) do
    local character = bytes:match(pattern)
    if character then return character == bytes and bytes or character .. REPLACEMENT end
  end
  return REPLACEMENT
end

---@param value string
---@param control string The format of a control character's number.
---@return string
local function quote(value, control)
  local escaped = value:gsub('["\\]', "\\%0"):gsub("[^ -~\128-\255]", function(character)
    return control:format(character:byte())
  end)
  return '"' .. escaped .. '"'
end

---@class namegen.Notation
---@field start string What comes before the value.
---@field text fun(value: string): string
---@field field string The format of a key and its value.
---@field infinity string
---@field list string[] The brackets of a list,
---@field long_list string[] of one in pieces,
---@field piece string[] and of each piece.

---@type table<string, namegen.Notation>
local NOTATIONS = {
  json = {
    start = "",
    text = function(value)
      return quote((value:gsub("[\128-\255][\128-\191]*", as_utf8)), "\\u%04x")
    end,
    field = "%s: ",
    infinity = "null",
    list = { "[", "]" },
    long_list = { "[", "]" },
    piece = { "", "" },
  },
  lua = {
    start = "return ",
    text = function(value)
      return quote(value, "\\%03d")
    end,
    field = "[%s] = ",
    infinity = "1 / 0",
    list = { "{", "}" },
    long_list = { JOIN, "}" },
    piece = { "function() return {\n", "\n} end" },
  },
}

---@type fun(notation: namegen.Notation, value: any, indent: string, keyed: boolean?): string
local encode

--- Takes a list's items one by one, and holds only a piece of them.
---@class namegen.ListWriter
---@field add fun(item: any): boolean False once no more are wanted.
---@field close fun()

---@param notation namegen.Notation
---@param start string
---@param indent string
---@param write fun(lines: string): boolean
---@return namegen.ListWriter
local function open_list(notation, start, indent, write)
  local items, bytes, is_long, inner = {}, 0, false, indent .. "  "
  local writer = {}

  local function piece()
    return notation.piece[1] .. concat(items, ",\n") .. notation.piece[2]
  end

  function writer.add(item)
    if bytes > PIECE_BYTES then
      local opening = is_long and "" or start .. notation.long_list[1] .. "\n"
      if not write(opening .. piece() .. ",") then return false end
      items, bytes, is_long = {}, 0, true
    end
    items[#items + 1] = inner .. encode(notation, item, inner)
    bytes = bytes + #items[#items]
    return true
  end

  function writer.close()
    if is_long then
      write(piece() .. "\n" .. indent .. notation.long_list[2])
    else
      local body = items[1] and "\n" .. concat(items, ",\n") .. "\n" .. indent or ""
      write(start .. notation.list[1] .. body .. notation.list[2])
    end
  end

  return writer
end

---@param notation namegen.Notation
---@param list any[]
---@param indent string
---@return string
local function encode_list(notation, list, indent)
  local lines = {}
  local writer = open_list(notation, "", indent, function(more)
    lines[#lines + 1] = more
    return true
  end)
  for _, item in ipairs(list) do
    writer.add(item)
  end
  writer.close()
  return concat(lines, "\n")
end

---@param notation namegen.Notation
---@param fields table<string, any>
---@param indent string
---@return string
local function encode_fields(notation, fields, indent)
  local lines, inner = {}, indent .. "  "
  for key, value in next, fields do
    local label = notation.field:format(notation.text(key))
    lines[#lines + 1] = inner .. label .. encode(notation, value, inner, is_keyed(fields, key))
  end
  sort(lines)
  return lines[1] and "{\n" .. concat(lines, ",\n") .. "\n" .. indent .. "}" or "{}"
end

function encode(notation, value, indent, keyed)
  if type(value) == "string" then return notation.text(value) end
  if value == huge then return notation.infinity end
  if type(value) == "number" then return ("%.0f"):format(value) end -- Results have no fractions.
  if type(value) ~= "table" then return tostring(value) end
  if keyed or type(next(value)) == "string" then return encode_fields(notation, value, indent) end
  return encode_list(notation, value, indent)
end

--- Whether the line asks for data, and not for text to read.
---@param args table
---@return boolean
function export.is_wanted(args)
  return NOTATIONS[args.format] ~= nil
end

--- Writes a command's whole result.
---@param args table
---@param session namegen.Session
---@param value table
function export.value(args, session, value)
  local notation = NOTATIONS[args.format]
  session.write(notation.start .. encode(notation, value, ""))
end

--- Starts a result that is a list. Unless it is closed, what was written of it doesn't load.
---@param args table
---@param session namegen.Session
---@return namegen.ListWriter
function export.list(args, session)
  local notation = NOTATIONS[args.format]
  return open_list(notation, notation.start, "", session.write)
end

return export
