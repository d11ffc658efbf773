-- lua trim_unicode.lua < namegen.c > smaller.c
--
-- Blanks what the library never asks of utf8proc's table of characters: their direction and width,
-- their part in a grapheme, whether they can be ignored, and their compatibility decomposition.
-- Many rows are then alike, and the first of them serves for all. The sequences of characters that
-- no row points to any more become zeros, which compress well.

local source = io.read("a") ---@type string

--- Rewrites each item of one of utf8proc's arrays.
---@param name string
---@param item string A pattern.
---@param rewrite fun(item: string): string|integer
local function rewrite_array(name, item, rewrite)
  local first, last = source:match("utf8proc_" .. name .. "%[%] = {().-()};")
  assert(first, "utf8proc has no array " .. name)
  local items = source:sub(first, last - 1):gsub(item, rewrite)
  source = source:sub(1, first - 1) .. items .. source:sub(last)
end

local new_indexes = {} ---@type integer[] In the order of the old rows.
local index_of_row = {} ---@type table<string, integer>
local count = 0
local characters_at = {} ---@type table<integer, integer> How many a row reads from each index.

--- A row's fifth to ninth fields point to sequences. The top two bits are the length, less one.
---@param row string
local function note_sequences(row)
  local fields = row:match(("[^,]*,"):rep(4) .. "(" .. ("[^,]*,"):rep(5) .. ")")
  for field in fields:gmatch " (%d+)," do
    local index, length = tonumber(field) % 0x4000, math.floor(tonumber(field) / 0x4000) + 1
    assert(length < 4, "a longer sequence keeps its length elsewhere")
    characters_at[index] = math.max(characters_at[index] or 0, length)
  end
end

rewrite_array("properties", "{.-},", function(row)
  row = row:gsub("UTF8PROC_BIDI_CLASS_%u+", "0")
  row = row:gsub("UTF8PROC_DECOMP_TYPE_%u+, %d+", "0, UINT16_MAX")
  row = row:gsub("%a+,( *%a+), *%a+, *%a+, *%d, 0, UTF8PROC_BOUNDCLASS_[%u_]+", "0,%1")
  note_sequences(row)
  local is_new = not index_of_row[row]
  if is_new then
    index_of_row[row], count = count, count + 1
  end
  table.insert(new_indexes, index_of_row[row])
  return is_new and row or ""
end)

rewrite_array("stage2table", "%d+", function(index)
  return assert(new_indexes[tonumber(index) + 1])
end)

local at, characters_left = 0, 0
rewrite_array("sequences", "%d+", function(unit)
  at, characters_left = at + 1, math.max(characters_left, characters_at[at] or 0)
  if characters_left == 0 then return 0 end
  local starts_a_pair = tonumber(unit) >= 0xD800 and tonumber(unit) < 0xDC00 -- In UTF-16.
  if not starts_a_pair then characters_left = characters_left - 1 end
  return unit
end)

io.write(source)
