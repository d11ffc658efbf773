-- The sandbox has its own patterns, `table` and `utf8`. They must answer as Lua's do.
local support = require("support")

local IS_MODERN = _VERSION >= "Lua 5.3"

--- What a script prints, a call to an entry.
local function printed(source)
  local report = assert(support.bare().load(support.folder({ ["names.lua"] = source })))
  local lines = {}
  for i, warning in ipairs(report.warnings) do
    lines[i] = warning:match("%.lua:%d+: (.*)")
  end
  return lines
end

describe("a script's libraries", function()
  -- Both sides run this, and show what each call returns, or only that it failed.
  local SHOW = [[
    local function show(ok, ...)
      local parts = { tostring(ok) }
      for i = 1, ok and select("#", ...) or 0 do
        local value = select(i, ...)
        parts[i + 1] = type(value) == "table" and table.concat(value, "/") or tostring(value)
      end
      return table.concat(parts, ",")
    end
    local function all(...)
      local found = {}
      for a, b in ... do found[#found + 1] = tostring(a) .. ":" .. tostring(b) end
      return found
    end
    local function after(f, t, ...) return t, f(t, ...) end
  ]]

  local function agree_with_this_lua(calls)
    local checks = { SHOW }
    for _, call in ipairs(calls) do
      local shown = ("show(pcall(function() return %s end))"):format(call)
      local expected = support.compile(SHOW .. "return " .. shown)()
      checks[#checks + 1] = ("if %s ~= %q then print(%q, %s) end"):format(
        shown,
        expected,
        call,
        shown
      )
    end
    assert.same({}, printed(table.concat(checks, "\n")))
  end

  it("match random patterns as Lua does", function()
    local state = 1
    local function pick(choices)
      state = state * 16807 % 2147483647
      return choices[state % #choices + 1]
    end
    local atoms =
      { "a", "b", ".", "%a", "%S", "%d", "[ab]", "[^a]", "[a-c%d]", "[]a]", "[a-]", "%(" }
    local others = { "()", "%b()", "%f[%w]", "%f[^a]", "(a*)%1", "(.(b?))" }
    local function item()
      local plain = pick(atoms) .. pick({ "", "", "*", "+", "-", "?" })
      return pick({ plain, plain, plain, "(" .. plain .. ")", pick(others) })
    end
    local calls = {}
    for _ = 1, 1000 do
      local pattern = pick({ "", "", "^" })
        .. item()
        .. pick({ "", item() })
        .. item()
        .. pick({ "", "", "$" })
      local subject = ("."):rep(pick({ 0, 3, 6, 12 })):gsub(".", function()
        return pick({ "a", "a", "b", "b", "1", " ", "(", ")", "]", "-" })
      end)
      local arguments = ("%q, %q"):format(subject, pattern)
      calls[#calls + 1] = ("string.find(%s, %d)"):format(arguments, pick({ 1, 0, -2 }))
      calls[#calls + 1] = ("string.match(%s)"):format(arguments)
      if IS_MODERN then -- Older Luas find an empty match straight after another match.
        calls[#calls + 1] = ("string.gsub(%s, '<%%1%%0%%%%>')"):format(arguments)
        calls[#calls + 1] = ("all(string.gmatch(%s))"):format(arguments)
      end
    end
    agree_with_this_lua(calls)
  end)

  it("answer odd calls as Lua does", function()
    agree_with_this_lua(support.lines([[
      ("a.b"):find(".", 1, true)
      ("abc"):find("", 4)
      ("abab"):find("ab", 2)
      string.find(123, 2)
      ("a"):find("(a")
      ("a"):match("a)")
      ("a"):find("%")
      ("a"):find("%b(")
      ("a"):find("%fa")
      ("a"):find("%2")
      ("abc"):gsub("%w", { a = 1, b = false })
      ("abc"):gsub("%w", string.upper, 2)
      ("abc"):gsub("()b", "%1")
      ("abc"):gsub("b", "%2")
      ("abc"):gsub("b", { b = {} })
      ("abc"):gsub("b")
      ("ab"):rep(5), ("ab"):rep(1), ("ab"):rep(0), ("ab"):rep(-1), (""):rep(3), ("a"):rep("2")
      ("ab"):rep(2.5)
      ("ab"):rep()
      ("abc"):sub(-2), ("abc"):byte(1, -1)
      ("%5s|%03d|%.1f"):format("a", 7, 0.26), tonumber("ff", 16), rawequal(1, 1)
      table.concat({ 1, "b", 3 }, ", ", 2)
      table.concat({ 1, {} })
      after(table.insert, { 1, 2 }, 1, 9)
      after(table.insert, { 1, 2 }, 9)
      after(table.insert, {})
      after(table.remove, { 1, 2, 3 }, 1)
      after(table.remove, { 1, 2, 3 })
      after(table.sort, { "b", "c", "a" })
      after(table.sort, { 2, 3, 1 }, function(a, b) return a > b end)]]))
  end)

  it("repeat, format and move as Lua 5.4 does, on every Lua", function()
    local source = [[
      print(("ab"):rep(3, "-"), ("ab"):rep(1, "---"), (""):rep(4, "-"), ("ab"):rep(0, "-") == "")
      print(("%d%% %s %5s %s"):format(1, nil, true, {}), (pcall(string.format, "%s")))
      print(("a\0 b"):gsub("%g", "x") == "x\0 x", ("a\0"):find("\0"), ("a\0"):find("[\0]"))
      print(table.concat(table.move({ 1, 2, 3 }, 1, 3, 2)))
      print(table.concat(table.move({ 1, 2, 3 }, 2, 3, 1)))
      print(table.concat(table.move({ 1, 2 }, 1, 2, 2, { 0 })))
      print(#("x"):rep(2e7))]]
    assert.same({
      "ab-ab-ab ab --- true",
      "1% nil  true table false",
      "true 2 2 2",
      "1123",
      "233",
      "012",
      "20000000",
    }, printed(source))
  end)

  it("have Lua 5.4's additions on every Lua", function()
    local source = [[
      local s = "aé€😀"
      print(utf8.len(s), utf8.codepoint(s, 1, -1))
      print(utf8.char(97, 233, 8364, 128512) == s, utf8.len("a\255"))
      print(utf8.offset(s, 3), utf8.offset(s, -1), utf8.offset(s, 0, 3))
      print(utf8.offset(s, 5), utf8.offset(s, 6))
      for position, code in utf8.codes("é€") do print(position, code) end
      print(select(2, s:gsub(utf8.charpattern, "")), (pcall(utf8.codepoint, "\237\160\128")))
      print(table.pack(1, nil).n, rawlen({ 1 }), table.unpack({ 1, 2, 3 }, 2))]]
    assert.same({
      "4 97 233 8364 128512",
      "true nil 2",
      "4 7 2",
      "11 nil",
      "1 233",
      "3 8364",
      "4 false",
      "2 1 2 3",
    }, printed(source))
  end)
end)
