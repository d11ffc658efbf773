-- lua src/dist/amalgamate.lua ROOT LIBRARIES SOURCE...: prints the sources as one C file.
--
-- It fills in the lines of src/dist/namegen.c.in that look like `@NAME@`. LIBRARIES is a folder
-- that holds utf8proc's source. So that any files which link will also join:
--
--   - each name that is private to a source gets that source's path as a prefix;
--   - a source's macros end where it does;
--   - all that the public headers don't declare becomes static.
--
-- Prints what it can't mend as `file:line: cause`, and fails.
local root, libraries = arg[1], arg[2]
package.path = arg[0]:gsub("[^/]*$", "?.lua", 1)
local parse = require("c_file")

local TEMPLATE = "src/dist/namegen.c.in"
local PUBLIC = { ["src/namegen.h"] = true, ["src/lua/namegen_lua.h"] = true }

---@class File: CFile
---@field path string Relative to the root, unless it is outside.
---@field sees table<File, true> Itself, and each header that it includes, however indirectly.
---@field shared table<string, true> The names and tags that a header offers.
---@field in_core boolean?
---@field in_binding boolean?
---@field rank integer? Sources are written in the order of this.
---@field system string? A condition for the preprocessor, if only some systems compile it.
---@field macros Token[] Those that it defines.

local has_failed = false

---@param file File
---@param token Token
---@param cause string A format for the other arguments.
---@param ... string
local function report(file, token, cause, ...)
  io.stderr:write(("%s:%d: %s\n"):format(file.path, token.line, cause:format(...)))
  has_failed = true
end

---@param path string
---@return string? text
local function read(path)
  local handle = io.open(path:find("^/") and path or root .. "/" .. path, "rb")
  if not handle then return nil end
  local text = handle:read("a")
  handle:close()
  return text
end

local template = assert(read(TEMPLATE))

-- Libraries

---@param name string
---@return string
local function library(name)
  return assert(read(libraries .. "/" .. name), name)
end

---@param name string
---@return string text With all its files, and nothing exported.
local function utf8proc(name)
  local text = library(name):gsub("\nUTF8PROC_DLLEXPORT extern ", "\nUTF8PROC_DLLEXPORT ")
  text = text:gsub("\nUTF8PROC_DLLEXPORT ", "\nstatic "):gsub('#include "utf8proc.h"', "")
  return (text:gsub('#include "(.-)"', library))
end

-- Reading

local headers = {} ---@type File[] Each comes after those that it includes.
local files = {} ---@type table<string, File>
local load_file

---@param tokens Token[]
local function erase(tokens)
  for i, token in ipairs(tokens) do
    token.text = ""
    if i > 1 then token.space = "" end
  end
end

---@param file File
---@param directive Token[]
local function follow_include(file, directive)
  local written = ""
  for i = 3, #directive do
    written = written .. directive[i].text
  end
  local name = written:match('^"(.*)"$')
  if name then
    local beside = file.path:gsub("[^/]*$", "", 1) .. name
    local header = load_file(read(beside) and beside or "src/" .. name)
    for seen in pairs(header.sees) do
      file.sees[seen] = true
    end
    erase(directive)
  elseif written == "<utf8proc.h>" then
    erase(directive)
  elseif written == "<windows.h>" then
    file.rank = 3 -- Its macros take plain words, such as `near` and `ERROR`.
  end
end

---@param file File
---@param directive Token[]
local function note_macro(file, directive)
  local name = directive[3]
  if not name.text:find("^_") then
    table.insert(file.macros, name)
  elseif template:find("%f[%w_]" .. name.text .. "%f[^%w_]") then
    erase(directive)
  else
    report(file, name, "%s must come before every include: add it to %s", name.text, TEMPLATE)
  end
  for i = 4, #directive do
    if directive[i].text:find("^#") then
      report(file, directive[i], "write this without # and ##, since private names are changed")
    end
  end
end

---@param file File
---@return Token[] names All that it declares at file scope, but for macros.
local function names_in(file)
  local names = {}
  local function add(tokens)
    table.move(tokens, 1, #tokens, #names + 1, names)
  end
  add(file.tags)
  add(file.constants)
  for _, declaration in ipairs(file.declarations) do
    add(declaration.names)
  end
  return names
end

---@param header File
local function share(header)
  for _, token in ipairs(names_in(header)) do
    header.shared[token.name] = true
  end
  for _, token in ipairs(header.tokens) do -- A source may define a struct that this only mentions.
    if token.name and token.name:find("^struct ") then header.shared[token.name] = true end
  end
end

---@param file File
---@param name string
---@return boolean
local function is_shared(file, name)
  for header in pairs(file.sees) do
    if header.shared[name] then return true end
  end
  return false
end

---@param path string
---@return File
function load_file(path)
  if files[path] then return files[path] end
  local file = parse(assert(read(path), "can't read " .. path)) --[[@as File]]
  files[path] = file
  file.path, file.sees, file.shared, file.macros = path, { [file] = true }, {}, {}
  for _, directive in ipairs(file.directives) do
    if directive[2].text == "include" then follow_include(file, directive) end
    if directive[2].text == "define" then note_macro(file, directive) end
  end
  if path:find("%.h$") then table.insert(headers, file) end
  return file
end

---@param path string
---@return boolean
local function is_for_lua(path)
  return path:find("^src/lua/") ~= nil or path:find("/lua_files%.c$") ~= nil
end

---@param paths string[]
---@return File[]
local function load_sources(paths)
  local sources = {}
  local function add(path, system)
    local source = load_file(path)
    source.system = system
    for file in pairs(source.sees) do
      file[is_for_lua(path) and "in_binding" or "in_core"] = true
    end
    table.insert(sources, source)
  end
  table.sort(paths)
  for _, path in ipairs(paths) do
    local stem = path:match("^(.*)_posix%.c$")
    add(path, stem and "!defined(_WIN32)")
    if stem then add(stem .. "_windows.c", "defined(_WIN32)") end
  end
  return sources
end

-- Changing

---@param file File
---@param names table<string, boolean>
local function add_prefix(file, names)
  local prefix = file.path:match("^.*%f[%w]src/(.*)%.[ch]$"):gsub("%W", "_") .. "__"
  for _, token in ipairs(file.tokens) do
    if names[token.name] then
      token.text, token.name = prefix .. token.text, token.name:gsub("%S+$", prefix .. "%0")
    end
  end
end

---@param header File
---@param name string
---@return boolean # Whether it has `typedef struct NAME NAME`, with or without the members.
local function names_its_struct(header, name)
  for _, declaration in ipairs(header.declarations) do
    local tag, declared = declaration.tokens[3], declaration.names[1]
    if declared and declared.name == name and tag and tag.name == "struct " .. name then
      return declaration.tokens[1].text == "typedef"
    end
  end
  return false
end

--- A header may declare a name again if it includes the one that had it first, or means its struct.
local function refuse_clashes()
  local homes = {} ---@type table<string, File>
  for _, header in ipairs(headers) do
    local names = names_in(header)
    for _, token in ipairs(table.move(header.macros, 1, #header.macros, #names + 1, names)) do
      local name = token.name --[[@as string]]
      local home = homes[name] or header
      homes[name] = home
      local is_same = header.sees[home]
        or names_its_struct(header, name) and names_its_struct(home, name)
      if not is_same then report(header, token, "%s is in %s too: rename one", name, home.path) end
    end
  end
end

---@param file File
---@param is_public table<string, true>
local function make_static(file, is_public)
  local is_header = file.path:find("%.h$")
  for _, declaration in ipairs(file.declarations) do
    local name, storage = declaration.names[1], declaration.storage
    if name and is_shared(file, name.name) and not is_public[name.name] then
      if is_header and storage and storage.text == "extern" then
        erase(declaration.tokens) -- C can't declare a static array before its size is known,
      elseif not storage then
        declaration.tokens[1].space = declaration.tokens[1].space .. "static "
        if not declaration.is_function then file.rank = 1 end -- so variables are defined first.
      end
    end
  end
end

---@param source File
local function rename_private(source)
  local is_private = {}
  for _, token in ipairs(names_in(source)) do
    is_private[token.name] = not is_shared(source, token.name)
  end
  for _, declaration in ipairs(source.declarations) do
    local name, storage = declaration.names[1], declaration.storage
    if name and is_private[name.text] and (not storage or storage.text == "extern") then
      is_private[name.text] = false -- Such as a function of the system's.
      if declaration.has_body then
        report(source, name, "make %s static, or declare it in a header", name.text)
      end
    end
  end
  add_prefix(source, is_private)
end

-- Writing. The result is all ASCII, since MSVC reads a file in the machine's code page.

---@param text string
---@return string
local function escape_bytes(text)
  return (text:gsub("[\128-\255]", function(byte)
    return ("\\%o"):format(byte:byte())
  end))
end

---@param text string
---@return string
local function escape_characters(text)
  return (
    text:gsub("[\194-\244][\128-\191]+", function(character)
      return ("\\U%08X"):format(utf8.codepoint(character))
    end)
  )
end

---@param file File
---@return string
local function text_of(file)
  local parts = {}
  for i, token in ipairs(file.tokens) do
    local is_narrow = token.text:find('^"') and not file.tokens[i - 1].text:find("^[LuU]$")
    parts[i] = token.space .. (is_narrow and escape_bytes(token.text) or token.text)
  end
  local text = table.concat(parts):gsub("\n\n\n+", "\n\n")
  if file.path:find("%.c$") then
    for _, macro in ipairs(file.macros) do
      text = text .. "#undef " .. macro.text .. "\n"
    end
  end
  local conditions = { file.system }
  if not file.in_core then table.insert(conditions, 1, "defined(NAMEGEN_LUA)") end
  if not file.in_binding then table.insert(conditions, 1, "!defined(NAMEGEN_NO_CORE)") end
  if #conditions > 0 then
    text = ("#if %s\n%s#endif\n"):format(table.concat(conditions, " && "), text)
  end
  return ("// ======== %s ========\n\n%s"):format(file.path:match("^.*%f[%w](src/.*)"), text)
end

local sources = load_sources({ table.unpack(arg, 3) })
refuse_clashes()

local is_public = {}
for path in pairs(PUBLIC) do
  for _, token in ipairs(files[path] and names_in(files[path]) or {}) do
    is_public[token.name] = true
  end
end

local header_texts, source_texts = {}, { {}, {}, {} }
for _, header in ipairs(headers) do
  share(header)
  make_static(header, is_public)
  table.insert(header_texts, text_of(header))
end
for _, source in ipairs(sources) do
  make_static(source, is_public)
  rename_private(source)
  table.insert(source_texts[source.rank or 2], text_of(source))
end
if has_failed then os.exit(1) end

local fillings = {
  UTF8PROC_HEADER = utf8proc("utf8proc.h"),
  UTF8PROC_SOURCE = utf8proc("utf8proc.c"),
  HEADERS = table.concat(header_texts, "\n"),
  VARIABLES = table.concat(source_texts[1], "\n"),
  SOURCES = table.concat(source_texts[2], "\n"),
  WINDOWS_SOURCES = table.concat(source_texts[3], "\n"),
}
assert(io.write(escape_characters((template:gsub("@([%u%d_]+)@", fillings)))))
assert(io.flush())
