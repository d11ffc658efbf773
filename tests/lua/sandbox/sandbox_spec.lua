-- What docs/sandbox.md promises about a mod's script.
local lfs = require("lfs")
local support = require("support")

local fails, mentions = support.fails, support.mentions

--- Loads a mod with this script, whose first line also requires namegen.
local function run(source, files, ng)
  files = files or {}
  files["names.lua"] = 'local namegen = require("namegen") ' .. source
  return (ng or support.bare()).load(support.folder(files))
end

--- What a script prints, a call to an entry.
local function printed(source, files)
  local lines = {}
  for i, warning in ipairs(assert(run(source, files)).warnings) do
    lines[i] = warning:match("%.lua:%d+: (.*)")
  end
  return lines
end

describe("a script's world", function()
  it("has the listed globals and no others", function()
    local names = printed('for name in pairs(_G) do if name ~= "unpack" then print(name) end end')
    assert.equal(
      "_G _VERSION assert error getmetatable ipairs math pairs pcall print rawequal rawget rawlen "
        .. "rawset require select setmetatable string table tonumber tostring type utf8",
      table.concat(names, " ")
    )
  end)

  it("has the listed part of namegen", function()
    assert.equal(
      "add_faction block define extend faction factions generate generate_many has info is_blocked "
        .. "list load load_string recall record remove respell team version",
      table.concat(printed("for name in pairs(namegen) do print(name) end"), " ")
    )
  end)

  it("has no randomness and no way to bytecode", function()
    assert.same(
      { "nil nil nil nil" },
      printed('print(math.random, math.randomseed, string.dump, ("").dump)')
    )
  end)

  it("is shared with neither the game nor the next script", function()
    local ng = support.bare()
    assert(run('leak = 1 string.leak = 1 getmetatable("").__index = {}', nil, ng))
    assert(run('assert(not leak and not string.leak and ("a"):upper() == "A")', nil, ng))
    assert.is_nil(rawget(_G, "leak"))
    assert.equal("A", ("a"):upper())
  end)

  it("has no finalisers", function()
    mentions(fails("script", run("setmetatable({}, { __gc = print })")), "names.lua:1:", "__gc")
  end)

  it("turns print into warnings, up to a point", function()
    mentions(assert(run('\nprint("a\\27", 1, nil)')).warnings, "/pack/names.lua:2: a")
    assert.not_matches("\27", assert(run('print("a\\27")')).warnings[1])
    local lines = printed("for i = 1, 5000 do print(i) end")
    assert.equal(501, #lines)
    mentions(lines[501], "dropped")
  end)
end)

describe("every player's result", function()
  it("has pairs in sorted order, whatever the keys", function()
    local source = [[
      local t = { "x", b = 1, B = 1, [true] = 1, [false] = 1, [-1.5] = 1, ["é"] = 1, [{}] = 1 }
      for key in pairs(t) do print(key) end]]
    assert.same({ "-1.5", "1", "B", "b", "é", "false", "true", "table" }, printed(source))
  end)

  it("lets pairs skip cleared keys, and follow __pairs", function()
    assert.same(
      { "a", "c" },
      printed("local t = { a = 1, b = 1, c = 1 } for k in pairs(t) do t.b = nil print(k) end")
    )
    local source = 'local t = setmetatable({}, { __pairs = function() return ipairs({ "z" }) end })'
    assert.same({ "z" }, printed(source .. " for _, v in pairs(t) do print(v) end"))
  end)

  it("refuses keys that only an address could order", function()
    mentions(fails("script", run("for _ in pairs({ [{}] = 1, [{}] = 2 }) do end")), "no order")
  end)

  it("shows no address", function()
    assert.same(
      { "table function table" },
      printed('print(tostring({}), print, ("%s"):format({}))')
    )
    mentions(fails("script", run('string.format("%5p", "")')), "%p")
    assert.same({ "%p" }, printed('print(("%%p"):format())'))
  end)

  it("sorts stably, and survives an order that lies", function()
    local source = [[
      local t = {}
      for i = 1, 500 do t[i] = i end
      table.sort(t, function(a, b) return a % 2 < b % 2 end)
      print(t[1], t[2], t[250], t[251], t[500])
      table.sort(t, function() return true end)
      print(#t)]]
    assert.same({ "2 4 500 1 499", "500" }, printed(source))
  end)

  it("never loses an entry of a weak table", function()
    local source = [[
      local mode = {}
      local weak = setmetatable({ {} }, mode)
      mode.__mode = "v"
      local s = ("x"):rep(1e5)
      for i = 1, 300 do local _ = s .. i end
      print(weak[1])]]
    assert.same({ "table" }, printed(source))
  end)

  it("draws the same names whatever the game's seed", function()
    local function drawn(seed)
      local ng = require("namegen").new()
      ng.seed(seed)
      assert(run('namegen.define("x", namegen.generate_many("human", 20))', nil, ng))
      return support.all_names(ng, "x")
    end
    assert.same(drawn(1), drawn(2))
  end)
end)

describe("require", function()
  it("runs a pack's file once, with dots as folders", function()
    local files = { ["lib/a.lua"] = 'print("ran", ...) return {}', ["b/init.lua"] = "" }
    local source =
      'print(require("lib.a") == require("lib/a"), require("b"), require("utf8") == utf8)'
    assert.same({ "ran lib.a", "true true true" }, printed(source, files))
  end)

  it("names the files of a loop", function()
    local files = { ["a.lua"] = 'require("b")', ["b.lua"] = '\nrequire("a")' }
    mentions(fails("script", run('require("a")', files)), "/pack/b.lua:2:", "a -> b -> a")
  end)

  it("may be tried again after a failure", function()
    local source =
      'for i = 1, 2 do print(i, select(2, pcall(require, "a"))) end print((pcall(require, "none")))'
    assert.same({ "1 no", "2 no", "false" }, printed(source, { ["a.lua"] = 'error("no", 0)' }))
  end)

  it("finds nothing of the game's, and nothing outside the pack", function()
    local outside = support.folder({ ["secret.lua"] = "return 1" }) .. "/secret"
    for _, name in ipairs({ "io", "ffi", "jit", "../secret", "..secret", outside, "a\\0", "" }) do
      fails("script", run(('require("%s")'):format(name), { ["../secret.lua"] = "", ["a"] = "" }))
    end
    local folder = support.folder({ ["names.lua"] = 'require("link")' })
    assert(lfs.link(outside .. ".lua", folder .. "/link.lua", true))
    fails("script", support.bare().load(folder))
  end)

  -- Decoding a file as text spoils Lua's own chunks, which then fail whether or not bytecode is
  -- allowed. So the cause is checked too. LuaJIT's chunk is ASCII once stripped, and would run.
  it("refuses bytecode", function()
    local chunk = string.dump(function() end, true)
    local cause = "attempt to load a binary chunk"
    mentions(fails("script", run('require("a")', { ["a.lua"] = chunk })), cause)
    mentions(fails("script", support.bare().load(support.folder({ ["names.lua"] = chunk }))), cause)
    for _, start in ipairs({ "#!lua\n", "\239\187\191", "\239\187\191\239\187\191" }) do
      fails("script", run('require("a")', { ["a.lua"] = start .. chunk }))
    end
  end)
end)

describe("a script's error", function()
  for source, cause in pairs({
    ['error("oops")'] = "oops",
    ['error("oops", 0)'] = "oops",
    ["error({})"] = "the script raised a table value",
    ["error()"] = "the script raised a nil value",
    ['error(setmetatable({}, { __tostring = function() return "shown" end }))'] = "shown",
    ["local x = nil + 1"] = "attempt to perform arithmetic",
    ["x = = 1"] = "unexpected symbol",
    ["string.upper({})"] = "bad argument #1 to 'upper'",
    ['string.find("a", "[")'] = "malformed pattern",
    ["namegen.generate(1)"] = "bad argument #1 to 'generate'",
    ['table.sort({ 1, "a" })'] = "attempt to compare",
  }) do
    it("gives the full path and line of " .. source, function()
      local deep = ("a-long-folder-name/"):rep(6) .. "mod"
      local folder = support.folder({
        [deep .. "/names.lua"] = 'local namegen = require("namegen")\n' .. source,
      }) .. "/" .. deep
      local start = folder .. "/names.lua:2: " .. cause
      assert.equal(start, fails("script", support.bare().load(folder)):sub(1, #start))
    end)
  end

  it("points into a required file with a long name", function()
    local name = ("long"):rep(30)
    local message = fails(
      "script",
      run(('require("%s")'):format(name), { [name .. ".lua"] = '\n\nerror("oops")' })
    )
    mentions(message, "/pack/" .. name .. ".lua:3: oops")
  end)

  it("keeps its value on the way out of one of Lua's own functions", function()
    if _VERSION == "Lua 5.1" then return pending("this Lua's format calls no metamethod") end
    local source = [[
      local strings, raised = getmetatable(""), {}
      function strings.__tostring() error(raised) end
      local ok, caught = pcall(string.format, "%s", "a")
      strings.__tostring = nil
      print(ok, caught == raised)]]
    assert.same({ "false true" }, printed(source))
  end)

  it("can be caught, unless data was being added", function()
    assert.same({ "false names.lua:1: x" }, printed('print(pcall(function() error("x") end))'))
    mentions(fails("script", run("pcall(namegen.define, 1)")), "names.lua:1:")
    local result, message = run('\nnamegen.define("a", "missing")')
    assert.is_nil(result)
    mentions(message, "names.lua:2:", "missing")
  end)
end)

describe("the budget", function()
  local huge_length = "setmetatable({}, { __len = function() return 2 ^ 50 end })"
  local runaways = {
    "while true do end",
    "while true do pcall(function() while true do end end) end",
    'pcall(string.rep, "", 1e15)',
    'pcall(string.rep, ("x"):rep(1e6), 1e6)',
    'pcall(function() local s = "x" while true do s = s .. s end end)',
    "pcall(function() local t = {} while true do t[#t + 1] = {} end end)",
    'local s = ("x"):rep(1e6) while true do local _ = s .. "y" end',
    'local s = ("x"):rep(1e6) while true do s:upper() end',
    'local s = ("x"):rep(1e6) while true do utf8.len(s) end',
    'local s = ("x"):rep(1e6) while true do s:find("y", 1, true) end',
    'string.find(("a"):rep(1e6), ("a"):rep(5e5) .. "b", 1, true)',
    'string.find(("a"):rep(3000), ".-.-.-.-b")',
    'string.match(("a"):rep(40), ("a?"):rep(40) .. ("a"):rep(40) .. "b")',
    'string.gsub(("("):rep(1e5), "%b()", "")',
    'string.gsub(("a"):rep(1e5), "", ("%0"):rep(1e5))',
    "table.move({}, 1, 2 ^ 53, 2)",
    "table.unpack({}, 1, 1e9)",
    "table.insert(" .. huge_length .. ", 1, 1)",
    "table.remove(" .. huge_length .. ", 1)",
    "table.sort(" .. huge_length .. ")",
    "table.concat(" .. huge_length .. ")",
    "error(setmetatable({}, { __tostring = function() while true do end end }))",
  }
  if _VERSION >= "Lua 5.4" then
    runaways[#runaways + 1] = [[
      local m = {} function m.__close() local _ <close> = m ::a:: goto a end setmetatable(m, m)
      pcall(m.__close)]]
    runaways[#runaways + 1] = 'local s = ("x"):rep(1e7) local t = s .. "y" while s < t do end'
  end
  for _, source in ipairs(runaways) do
    it("stops " .. source, function()
      local ng = support.bare()
      local message = fails("limit", run('namegen.define("a", { "A" }) ' .. source, nil, ng))
      mentions(message, "/pack/names.lua:1:")
      assert.same({}, ng.list())
    end)
  end

  it("is charged for settings and rules that the core never sees", function()
    local source = 'local t = {} for i = 1, 1e5 do t[%s] = "x" end '
      .. 'for _ = 1, 100 do namegen.generate("{1-2}", { %s = t }) end'
    mentions(fails("limit", run(source:format('"k" .. i', "with"))), "50 million")
    mentions(fails("limit", run(source:format('"k" .. i', "inherit"))), "50 million")
    mentions(fails("limit", run(source:format("i", "parts"))), "50 million")
  end)

  -- The loops alone would fit in what the first one leaves of the budget.
  for work, source in pairs({
    rows = 'local rows = {} for i = 1, 1000 do rows[i] = { name = "N", k = ("x"):rep(900) } end '
      .. 'for _ = 1, 3 do namegen.define("x", { rows = rows }) end',
    patterns = 'local p = ("{1-2}"):rep(150) for i = 1, 400 do namegen.generate(p .. i) end',
    settings = 'local with = {} for i = 1, 200 do with["k" .. i] = ("x"):rep(1000) end '
      .. 'for _ = 1, 10 do namegen.generate("{1-2}", { with = with }) end',
    records = 'local p = ("{1-2}"):rep(150) for _ = 1, 2000 do namegen.record(p) end',
    recalls = 'local r = namegen.record("{$t}", { with = { t = ("x"):rep(1000) } }) '
      .. "for _ = 1, 30000 do namegen.recall(r) end",
    ["damaged records"] = 'local r = "namegen-name:1:" .. ("A"):rep(60000) '
      .. "for _ = 1, 2000 do namegen.recall(r) end",
    overflow = 'namegen.define("x", { "X" }) for _ = 1, 50 do namegen.generate_many("x", 2, '
      .. '{ unique = true, max_length = 1, overflow = "{$name}{$number}" }) end',
  }) do
    it("is charged for " .. work, function()
      mentions(fails("limit", run("for _ = 1, 49e6 do end " .. source)), "50 million")
    end)
  end

  it("names the limit that was passed", function()
    mentions(fails("limit", run("for _ = 1, 51e6 do end")), "50 million")
    mentions(
      fails("limit", run('local s, t = ("x"):rep(2 ^ 20), {} for i = 1, 70 do t[i] = s .. i end')),
      "64 MiB"
    )
  end)

  it("allows what is just inside", function()
    assert(run("for _ = 1, 49e6 do end"))
    assert(run('local s, t = ("x"):rep(2 ^ 20), {} for i = 1, 55 do t[i] = s .. i end'))
  end)

  it("collects garbage", function()
    assert(run('local s = ("x"):rep(2 ^ 20) for i = 1, 200 do local _ = s .. i end'))
  end)

  it("allows everyday patterns on long text", function()
    local source = [[
      local text, count = ("  some name = value  \n"):rep(20000), 0
      for line in text:gmatch("[^\n]+") do count = count + #line:match("^%s*(.-)%s*$") end
      local _, swaps = text:gsub("(%w+)%s*=%s*(%w+)", "%2=%1")
      print(count, swaps, #text:match("^%s*(.-)%s*$"))]]
    assert.same({ "340000 20000 439995" }, printed(source))
  end)

  for _, source in ipairs({
    "local function f() return 1 + f() end f()",
    'local function f() ("a"):gsub(".", f) end f()',
    "local function f() table.sort({ 1, 2 }, f) end f()",
    "local t = setmetatable({}, { __tostring = function(t) return tostring(t) .. 1 end }) print(t)",
    "local function f() assert(pcall(f)) end f()",
  }) do
    it("ends the recursion of " .. source, function()
      local result, message = run(source)
      assert.is_nil(result)
      assert.truthy(message:find("overflow") or message:find("64 MiB"), message)
    end)
  end
end)

describe("a script's own generators", function()
  it("can't come from a link that leads out of the mod", function()
    local folder = support.folder({ ["names.lua"] = "", ["names/own.txt"] = "Own\n" })
    support.write(folder .. "/../secret.txt", "Secret\n")
    assert(lfs.link("../../secret.txt", folder .. "/names/leak.txt", true))
    mentions(fails("io", support.bare().load(folder)), "leak.txt", "outside")
  end)

  it("are paid for before they are copied", function()
    local source = 'local s, t = ("a"):rep(1000), {} for i = 1, 1e5 do t[i] = s end '
    fails("limit", run(source .. 't[#t + 1] = "\\1" namegen.define("x", t)'))
  end)
end)

describe("the data that a script adds", function()
  local ADD = 'namegen.define("a", {"A"}) namegen.load_string(("{a}-{a}\\n"):rep(2 ^ 18), "x.txt") '
  local HOLD = 'local held = {} for i = 1, 32 do held[i] = ("x"):rep(2 ^ 20 + i) end '

  it("shares one limit with the script's own memory, whichever comes first", function()
    assert(run(ADD))
    assert(run(HOLD))
    mentions(fails("limit", run(ADD .. HOLD)), "64 MiB of memory")
    mentions(fails("limit", run(HOLD .. ADD)), "64 MiB of memory")
  end)

  it("counts against its pack's limit too", function()
    local ng = require("namegen").new({ builtin = false, max_pack_bytes = 2 ^ 20 })
    ng.configure({}) -- It keeps the options that it isn't given.
    mentions(fails("limit", run(ADD, nil, ng)), "1 MiB", "max_pack_bytes")
    ng.configure({ max_pack_bytes = 2 ^ 40 })
    assert(run(ADD, nil, ng))
  end)
end)
