-- lua trim_unicode.lua < namegen.c > smaller.c
--
-- Blanks what the library never asks of utf8proc's table of characters: their direction, and their
-- compatibility decomposition. Many rows are then alike, and the first of them serves for all.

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

rewrite_array("properties", "{.-},", function(row)
  row = row:gsub("UTF8PROC_BIDI_CLASS_%u+", "0")
  row = row:gsub("UTF8PROC_DECOMP_TYPE_%u+, %d+", "0, UINT16_MAX")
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

io.write(source)
