-- lua .ci/layers.lua ROOT: holds the includes in ROOT/src to the table in docs/architecture.md.
--
-- Each row of the table is a file or a folder, with the rows that it may use: "Nothing",
-- "All above" or a list. A row may use itself. A subfolder belongs to its nearest listed parent.
-- Prints each fault as `file:line: rule: cause`, and fails if there is one.
local lfs = require("lfs")

local MAP = "docs/architecture.md"
local HEADING = "^|%s*Folder%s*|%s*Job%s*|%s*Uses%s*|%s*Start at%s*|"

---@class Row
---@field path string A folder's ends in a slash.
---@field line integer
---@field uses table<string, true> The paths of the rows that it may use.

---@class Include
---@field file string
---@field line integer
---@field name string As it is written.
---@field target string? The file that it resolves to.

local root = arg[1] or "."
local fault_count = 0

---@param file string
---@param line integer
---@param rule string
---@param cause string A format for the other arguments.
---@param ... string
local function report(file, line, rule, cause, ...)
  io.stderr:write(("%s:%d: %s: %s\n"):format(file, line, rule, cause:format(...)))
  fault_count = fault_count + 1
end

-- Files. Every path is relative to the root.

---@param path string
---@return string? mode "file" or "directory", or nil if there is no such path.
local function mode_of(path)
  return (lfs.attributes(root .. "/" .. path, "mode"))
end

---@param path string
---@return string[]
local function lines_of(path)
  local lines = {}
  for line in io.lines(root .. "/" .. path) do
    lines[#lines + 1] = line
  end
  return lines
end

---@param path string
---@return string folder With its slash.
local function folder_of(path)
  return path:match("^.*/") or ""
end

---@param path string
---@return string path Without `.` and `..`, as far as that can be.
local function normalize(path)
  local parts = {}
  for part in path:gmatch("[^/]+") do
    if part == ".." and #parts > 0 and parts[#parts] ~= ".." then
      parts[#parts] = nil
    elseif part ~= "." then
      parts[#parts + 1] = part
    end
  end
  return table.concat(parts, "/")
end

--- Adds the C files in a folder and its subfolders to `sources`.
---@param folder string
---@param sources string[]
local function find_sources(folder, sources)
  for name in lfs.dir(root .. "/" .. folder) do
    local path = folder .. name
    if mode_of(path) ~= "directory" then
      if name:find("^[^.].*%.[ch]$") then sources[#sources + 1] = path end
    elseif name ~= "." and name ~= ".." then
      find_sources(path .. "/", sources)
    end
  end
end

-- The table

---@param cell string
---@param line integer
---@param rows_above Row[]
---@return table<string, true>
local function read_uses(cell, line, rows_above)
  local uses = {}
  if cell == "All above" then
    for _, row in ipairs(rows_above) do
      uses[row.path] = true
    end
  elseif cell ~= "Nothing" then
    for path in cell:gmatch("`(.-)`") do
      uses[path] = true
    end
    if not next(uses) or cell:gsub("`.-`", ""):find("[^,%s]") then
      report(MAP, line, "table", 'Uses is "Nothing", "All above" or a list')
    end
  end
  return uses
end

---@return Row[] rows Those in src/.
local function read_rows()
  local rows, is_in_table = {}, false
  for line, text in ipairs(lines_of(MAP)) do
    is_in_table = text:find(is_in_table and "^|" or HEADING) ~= nil
    local path = is_in_table and text:match("^|%s*`(src/.-)`")
    if path then
      local cell = text:match("|%s*([^|]-)%s*|[^|]*|%s*$") or ""
      rows[#rows + 1] = { path = path, line = line, uses = read_uses(cell, line, rows) }
    end
  end
  return rows
end

---@param rows Row[]
local function check_rows(rows)
  local is_listed = {}
  for _, row in ipairs(rows) do
    if is_listed[row.path] then report(MAP, row.line, "table", "%s has two rows", row.path) end
    is_listed[row.path] = true
    local kind = row.path:find("/$") and "folder" or "file"
    if mode_of(row.path) ~= (kind == "folder" and "directory" or "file") then
      report(MAP, row.line, "missing", "there is no %s %s", kind, row.path)
    end
  end
  for _, row in ipairs(rows) do
    for path in pairs(row.uses) do
      if not is_listed[path] then report(MAP, row.line, "table", "%s has no row", path) end
    end
  end
end

---@param rows Row[]
---@param file string
---@return Row? row The file's own, or else that of its nearest listed folder.
local function row_of(rows, file)
  local nearest
  for _, row in ipairs(rows) do
    local holds = row.path == file or row.path:find("/$") and file:sub(1, #row.path) == row.path
    if holds and (not nearest or #row.path > #nearest.path) then nearest = row end
  end
  return nearest
end

-- Includes

---@param path string
---@return string? file
local function existing_file(path)
  return mode_of(path) == "file" and normalize(path) or nil
end

--- src/ is on the compiler's path, so an include in angle brackets counts if it is found there.
---@param file string
---@return Include[]
local function includes_of(file)
  local includes = {}
  for line, text in ipairs(lines_of(file)) do
    local opening, name = text:match('^%s*#%s*include%s*(["<])(.-)[">]')
    if name then
      local is_quoted = opening == '"'
      local target = is_quoted and existing_file(folder_of(file) .. name)
        or existing_file("src/" .. name)
      if is_quoted or target then
        includes[#includes + 1] = { file = file, line = line, name = name, target = target }
      end
    end
  end
  return includes
end

---@param rows Row[]
---@param include Include
local function check_include(rows, include)
  local file, line, target = include.file, include.line, include.target
  if not target then
    return report(file, line, "unresolved", '"%s" is neither here nor in src/', include.name)
  end
  if target:find("/private%.h$") and folder_of(target) ~= folder_of(file) then
    report(file, line, "private", "%s is for its own folder only", target)
  end
  local user, used = row_of(rows, file), row_of(rows, target)
  if user and user ~= used and not (used and user.uses[used.path]) then
    report(file, line, "layer", "%s may not use %s", user.path, used and used.path or target)
  end
end

-- Circles

---@param file string
---@return string module The same for x.c and x.h, but for private.h, which stands alone.
local function module_of(file)
  return file:find("/private%.h$") and file or (file:gsub("%.[ch]$", ""))
end

--- Searches depth first, and reports each include that leads back to a module on the current path.
---@param includes Include[]
local function check_circles(includes)
  local outgoing = {} ---@type table<string, Include[]>
  for _, include in ipairs(includes) do
    local module = module_of(include.file)
    if include.target and module_of(include.target) ~= module then
      outgoing[module] = outgoing[module] or {}
      table.insert(outgoing[module], include)
    end
  end

  local path, place_in_path, is_visited = {}, {}, {}
  ---@param module string
  local function visit(module)
    if is_visited[module] then return end
    is_visited[module] = true
    path[#path + 1] = module
    place_in_path[module] = #path
    for _, include in ipairs(outgoing[module] or {}) do
      local used = module_of(include.target)
      if place_in_path[used] then
        local circle = table.concat(path, " -> ", place_in_path[used])
        report(include.file, include.line, "circle", "%s -> %s", circle, used)
      end
      visit(used)
    end
    path[#path], place_in_path[module] = nil, nil
  end
  for _, include in ipairs(includes) do
    visit(module_of(include.file))
  end
end

local function check_tree()
  local rows = read_rows()
  if #rows == 0 then
    return report(MAP, 1, "table", "no table of Folder, Job, Uses and Start at has a row in src/")
  end
  check_rows(rows)

  local sources, includes = {}, {}
  find_sources("src/", sources)
  table.sort(sources)
  for _, file in ipairs(sources) do
    if not row_of(rows, file) then report(file, 1, "unlisted", "no row of %s holds it", MAP) end
    for _, include in ipairs(includes_of(file)) do
      check_include(rows, include)
      includes[#includes + 1] = include
    end
  end
  check_circles(includes)
end

check_tree()
os.exit(fault_count == 0 and 0 or 1, true)
