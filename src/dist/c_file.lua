-- Reads as much of a C file as joining it to others takes: its tokens, and what it declares.
-- Nothing is preprocessed, so each branch of an #if must close the brackets that it opens.

---@class Token
---@field text string
---@field space string The blanks and comments before it.
---@field line integer
---@field name string? An identifier's text, or `struct TEXT` for a tag. A member has none.

---@class Declaration One at file scope.
---@field tokens Token[]
---@field names Token[] Of functions, variables and types.
---@field storage Token? `static`, `extern` or `typedef`.
---@field is_function boolean?
---@field has_body boolean?

---@class CFile
---@field tokens Token[] All of them. The last is empty, and holds the trailing space.
---@field directives Token[][]
---@field declarations Declaration[]
---@field constants Token[] Of enums at file scope.
---@field tags Token[] Of the structs, unions and enums that it defines at file scope.

---@param words string
---@return table<string, true>
local function set_of(words)
  local set = {}
  for word in words:gmatch("%S+") do
    set[word] = true
  end
  return set
end

local STORAGE = set_of("static extern typedef")
local TAGGED = set_of("struct union enum")
local AFTER_DECLARATOR = set_of("; , = : [ (")
local CLOSING = set_of(") ] }")

-- The first that matches is taken. A run of numbers is one token, since the data is long runs.
local TOKENS = { "^[%a_][%w_]*", "^%d[%d,]*%f[,]", "^%d[%w.]*", "^%->", "^##", "^.?" }

---@param text string
---@param at integer
---@return integer after
local function skip_space(text, at)
  local after = text:match("^%s+()", at)
    or text:match("^\\\n()", at)
    or text:match("^//[^\n]*()", at)
    or text:match("^/%*.-%*/()", at)
  return after and skip_space(text, after) or at
end

---@param text string
---@param at integer
---@return string
local function token_at(text, at)
  local quote = text:match("^[\"']", at)
  if quote then
    local last = at + 1
    while last < #text and text:sub(last, last) ~= quote do
      last = last + (text:sub(last, last) == "\\" and 2 or 1)
    end
    return text:sub(at, last)
  end
  local token
  for _, pattern in ipairs(TOKENS) do
    token = token or text:match(pattern, at)
  end
  return token
end

--- Fills in the file's tokens and directives.
---@param file CFile
---@param text string
---@return Token[] code The tokens outside directives.
local function tokenize(file, text)
  local code, directive = {}, nil
  local at, line = 1, 1
  repeat
    local start = skip_space(text, at)
    local space = text:sub(at, start - 1)
    line = line + select(2, space:gsub("\n", ""))
    local token = { text = token_at(text, start), space = space, line = line }
    if at == 1 or space:gsub("\\\n", ""):find("\n") then
      directive = token.text == "#" and {} or nil
      file.directives[#file.directives + 1] = directive
    end
    local before = at > 1 and file.tokens[#file.tokens].text
    if token.text:find("^[%a_]") and before ~= "." and before ~= "->" then
      token.name = TAGGED[before] and "struct " .. token.text or token.text
    end
    table.insert(file.tokens, token)
    table.insert(directive or code, token)
    at = start + #token.text
  until token.text == ""
  return code
end

---@class Scope What lies between a pair of brackets.
---@field kind "file"|"struct"|"enum"|"pointer"|"offsetof"|"body"|"linkage"|"other"
---@field is_local boolean? It is in a function.
---@field in_value boolean? After the `=` or `:` of a declarator.
---@field outer Scope?

---@param code Token[]
---@param i integer
---@return string
local function text_at(code, i)
  return code[i] and code[i].text or ""
end

---@param code Token[]
---@param i integer Of an opening bracket.
---@param outer Scope
---@return Scope
local function open_scope(code, i, outer)
  local bracket, before, kind = code[i].text, text_at(code, i - 1), "other"
  local keyword = TAGGED[before] and before or before:find("^[%a_]") and text_at(code, i - 2)
  if bracket == "{" then
    if before == '"C"' then
      kind = "linkage"
    elseif TAGGED[keyword] then
      kind = keyword == "enum" and "enum" or "struct"
    elseif outer.kind == "file" and not outer.in_value then
      kind = "body"
    end
  elseif bracket == "(" and before == "offsetof" then
    kind = "offsetof"
  elseif bracket == "(" and text_at(code, i + 1) == "*" and not outer.in_value then
    kind = "pointer" -- As in `int (*name)(void)`.
  end
  return { kind = kind, outer = outer, is_local = outer.is_local or kind == "body" }
end

---@param code Token[]
---@param i integer Of an identifier.
---@param scope Scope
---@return Scope? scope The one in which it would be the name being declared.
local function declared_in(code, i, scope)
  local name, after = code[i].text, text_at(code, i + 1)
  if scope.kind == "pointer" then return (after == ")" or after == "[") and scope.outer or nil end
  if scope.in_value or not AFTER_DECLARATOR[after] or TAGGED[text_at(code, i - 1)] then return end
  local is_macro = name:find("^_") or not name:find("%l")
  if after == "(" and (is_macro or text_at(code, i + 2) == "*") then return end
  return scope
end

---@param file CFile
---@param code Token[]
local function parse(file, code)
  local scope = { kind = "file" } ---@type Scope
  local declaration = { tokens = {}, names = {} } ---@type Declaration
  local function finish()
    table.insert(file.declarations, declaration)
    declaration = { tokens = {}, names = {} }
  end

  for i, token in ipairs(code) do
    local text, before, after = token.text, text_at(code, i - 1), text_at(code, i + 1)
    table.insert(declaration.tokens, token)
    if text:find("^[({[]") then
      scope = open_scope(code, i, scope)
      if scope.kind == "linkage" then
        scope = scope.outer
        finish()
      end
    elseif CLOSING[text] then
      declaration.has_body = scope.kind == "body"
      if declaration.has_body or not scope.outer then finish() end
      scope = scope.outer or scope
    elseif text == "=" or text == ":" then
      scope.in_value = true
    elseif text == "," or text == ";" then
      scope.in_value = false
      if text == ";" and scope.kind == "file" then finish() end
    elseif STORAGE[text] and scope.kind == "file" then
      declaration.storage = token
    elseif token.name then
      local home = declared_in(code, i, scope)
      if home and home.kind == "struct" or scope.kind == "offsetof" and before == "," then
        token.name = nil
      elseif home and home.kind == "file" then
        table.insert(declaration.names, token)
        declaration.is_function = after == "("
      elseif not scope.is_local and TAGGED[before] and after == "{" then
        table.insert(file.tags, token)
      elseif not scope.is_local and scope.kind == "enum" and before:find("^[{,]") then
        table.insert(file.constants, token)
      end
    end
  end
end

---@param text string
---@return CFile
return function(text)
  local file = { tokens = {}, directives = {}, declarations = {}, constants = {}, tags = {} }
  parse(file, tokenize(file, text))
  return file
end
