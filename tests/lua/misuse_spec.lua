-- A caller's mistakes raise clearly, and nothing that Lua can do to the binding crashes it.
local namegen = require("namegen")
local support = require("support")

local fails, mentions, raises = support.fails, support.mentions, support.raises

--- An object that calls `f` when it is collected. LuaJIT finalises only userdata.
local function finaliser(f)
  local newproxy = rawget(_G, "newproxy")
  if not newproxy then return setmetatable({}, { __gc = f }) end
  local proxy = newproxy(true)
  getmetatable(proxy).__gc = f
  return proxy
end

local function collect()
  for _ = 1, 3 do
    collectgarbage()
  end
end

local ng
before_each(function()
  ng = support.bare()
  assert(ng.define("x", { "Ann", "Bo" }))
  assert(ng.add_faction("f", { names = { default = "x" } }))
end)

describe("an argument", function()
  it("is never converted to a string", function()
    for name in
      ("generate has info faction explain load load_mods unload pack restore team reload"):gmatch(
        "%S+"
      )
    do
      mentions(raises(ng[name], 1), "string expected, got number")
    end
    mentions(raises(ng.generate), "string expected, got no value")
    mentions(raises(ng.generate, ng, "x"), "string expected, got table")
  end)

  it("that counts is a whole number in range", function()
    for _, count in ipairs({ -1, 1.5, 0 / 0, -math.huge, "2", true }) do
      raises(ng.generate_many, "x", count)
      raises(ng.team, { size = count })
      raises(ng.generate, "x", { min_length = count })
    end
    mentions(raises(ng.generate, "x", { word = 0 }), "word", "at least 1")
    mentions(raises(ng.team, { size = 0 }), "size", "at least 1")
    assert.same({}, ng.generate_many("x", 0))
  end)

  it("that is merely huge is a failure", function()
    fails("limit", ng.generate_many("x", 1e12))
    fails("limit", ng.generate_many("x", 2 ^ 32 + 1))
    fails("limit", ng.team({ size = 1e6 }))
    fails("unknown", ng.generate("x", { word = 2 ^ 32 + 1 }))
    fails("no_match", ng.generate("x", { min_length = 3, max_length = 2 }))
  end)

  it("that seeds is the same as its decimal text", function()
    for _, case in ipairs({
      { 42, "42" },
      { 42.0, "42" },
      { -7, "-7" },
      { -1 / math.huge, "0" },
      { 2 ^ 53, "9007199254740992" },
      { 1e18, "1000000000000000000" },
      { -2 ^ 63, "-9223372036854775808" },
      { 2 ^ 64, "18446744073709551616" },
    }) do
      assert.equal(ng.stream({ seed = case[2] }):save(), ng.stream({ seed = case[1] }):save())
    end
    assert(ng.seed(-1.7e308))
    for _, seed in ipairs({ 0.5, 0 / 0, math.huge, true, {} }) do
      raises(ng.seed, seed)
      raises(ng.generate, "x", { key = seed })
    end
  end)

  it("of team may be left out", function()
    assert.equal(8, #ng.team().members)
    assert.equal(2, #ng.team({ size = 2 }).members)
    assert.equal(2, #ng.team(nil, { size = 2 }).members)
    raises(ng.team, {}, {})
  end)
end)

describe("an option", function()
  it("that is unknown raises with the nearest", function()
    mentions(raises(ng.generate, "x", { max_lenght = 1 }), "'max_lenght'", "'max_length'")
    mentions(raises(ng.team, { sise = 1 }), "'size'")
    mentions(raises(ng.stream, { uniq = true }), "'unique'")
    mentions(raises(ng.load, ".", { script = false }), "'scripts'")
    mentions(raises(ng.load_mods, ".", { onyl = {} }), "'only'")
    mentions(raises(namegen.new, { built_in = false }), "'builtin'")
    mentions(raises(ng.generate, "x", { "word" }), "number key")
  end)

  it("is quoted safely", function()
    mentions(raises(ng.generate, "x", { ["é\27\255"] = 1 }), "'é\\x1b\\xff'")
    assert.is_true(#raises(ng.generate, "x", { [("\0"):rep(1e5)] = 1 }) < 500)
  end)

  it("raises in a call that it isn't for", function()
    mentions(raises(ng.generate, "x", { unique = true }), "generate_many")
    mentions(raises(ng.generate_many, "x", 1, { key = 1 }), "key")
  end)

  it("has a strict type", function()
    mentions(raises(ng.stream, { unique = 1 }), "unique: boolean expected")
    mentions(raises(ng.generate, "x", { starts_with = 1 }), "starts_with: string expected")
    mentions(raises(ng.generate, "x", 1), "table expected")
  end)
end)

describe("with", function()
  it("maps strings to strings, numbers and lists, wherever it goes", function()
    for _, call in ipairs({
      function(options)
        return ng.generate("x", options)
      end,
      function(options)
        return ng.stream():generate_many("x", 1, options)
      end,
      function(options)
        return ng.team(options)
      end,
      function(options)
        return ng.explain("x", "Ann", options)
      end,
      function(options)
        return ng.record("x", options)
      end,
      function(options)
        return ng.recall(ng.record("x"), options)
      end,
    }) do
      for _, value in ipairs({ true, { {} }, print, 0 / 0, math.huge }) do
        mentions(raises(call, { with = { k = value } }), "with['k']: ", "number")
      end
      mentions(raises(call, { with = { "Ann" } }), "with: string keys expected, got a number key")
      mentions(raises(call, { with = "k" }), "with: table expected")
      mentions(raises(call, { wiht = {} }), "'with'")
      raises(call, { with = { k = "a", K = "b" } })
    end
  end)

  it("has room for only so many huge numbers", function()
    local with = {}
    for i = 1, 100 do
      with["k" .. i] = 1e300
    end
    mentions(raises(ng.generate, "x", { with = with }), "too long")
  end)

  it("is read without its metatable", function()
    local with = setmetatable({ x = "Cy" }, { __index = error, __pairs = error })
    assert.equal("Cy", ng.generate("{x}", { with = with }))
  end)
end)

describe("inherit", function()
  it("maps strings to a record, or to a record and a part, wherever it goes", function()
    local record = assert(ng.record("x"))
    for _, call in ipairs({
      function(options)
        return ng.generate("x", options)
      end,
      function(options)
        return ng.generate_many("x", 1, options)
      end,
      function(options)
        return ng.stream():record("x", options)
      end,
      function(options)
        return ng.recall(record, options)
      end,
      ng.team,
    }) do
      for _, value in ipairs({ record, { record }, { record, "x" } }) do
        assert(call({ inherit = { k = value } }))
      end
      for _, value in ipairs({
        1,
        true,
        {},
        { 1 },
        { nil, "x" },
        { record, 1 },
        { record, "x", "y" },
        { record, part = "x" },
        { record, ["2"] = "x" },
      }) do
        mentions(
          raises(call, { inherit = { k = value } }),
          "inherit['k']: record or {record, part}"
        )
      end
      mentions(raises(call, { inherit = { record, "x" } }), "inherit: string keys expected")
      mentions(raises(call, { inherit = record }), "inherit: table expected")
      raises(call, { inherit = { k = record, K = record } })
      raises(call, { inherit = { k = record }, with = { k = "Ann" } })
    end
  end)

  it("has the limit of settings", function()
    local record, inherit = assert(ng.record("x")), {}
    for i = 1, 1000 do
      inherit["k" .. i] = record
    end
    fails("limit", ng.generate("x", { inherit = inherit }))
  end)
end)

describe("a call about a record", function()
  it("raises for an option that it doesn't take", function()
    local record = assert(ng.record("x"))
    mentions(raises(ng.record, "x", { parts = true }), "parts", "recall")
    mentions(raises(ng.record, "x", { unique = true }), "only with a key")
    mentions(raises(ng.recall, record, { langauge = "de" }), "'language'")
    mentions(raises(ng.recall, record, { max_length = 3 }), "unknown key")
    mentions(raises(ng.explain, record, "Ann"), "nothing goes with a record")
    for _, options in ipairs({ { key = 1 }, { max_length = 3 }, { starts_with = "A" } }) do
      raises(ng.record, record, options)
    end
  end)

  it("has strict types", function()
    local record = assert(ng.record("x"))
    mentions(raises(ng.record, 1), "string expected, got number")
    mentions(raises(ng.recall), "string expected, got no value")
    mentions(raises(ng.recall, record, "de"), "table expected")
    mentions(raises(ng.recall, record, { rule = true }), "rule: string expected")
    mentions(raises(ng.recall, record, { language = true }), "language: string or false expected")
    mentions(raises(ng.recall, record, { language = "../de" }), "is no language's tag")
    mentions(raises(ng.team, { records = 1 }), "records: boolean expected")
  end)
end)

describe("parts", function()
  it("is a boolean, or a list of strings without holes", function()
    mentions(raises(ng.generate, "x", { parts = "short" }), "boolean or list of rules expected")
    mentions(raises(ng.generate_many, "x", 1, { parts = { "a", 2 } }), "parts[2]", "got number")
    mentions(raises(ng.team, { parts = { "a", nil, "c" } }), "parts[2]", "got nil")
    mentions(raises(ng.generate, "x", { parts = { short = true } }), "parts[1]")
  end)
end)

describe("overflow", function()
  it("is a string, and needs uniqueness", function()
    mentions(raises(ng.generate_many, "x", 1, { unique = true, overflow = 1 }), "string expected")
    mentions(raises(ng.generate, "x", { overflow = "x" }), "unique")
    mentions(raises(ng.generate_many, "x", 1, { overflow = "x", parts = true }), "unique")
    raises(ng.team, { overflow = "x" })
  end)
end)

describe("a spec", function()
  it("of rows is a list of tables from strings to strings and numbers", function()
    local function mistake(rows)
      return raises(ng.define, "y", { rows = rows })
    end
    mentions(mistake("A"), "rows: list of rows expected")
    mentions(mistake({ name = "A" }), "list of rows expected", "'name'")
    mentions(mistake({ { name = "A" }, "B" }), "rows[2]: table of cells expected")
    mentions(mistake({ { "A" } }), "rows[1]", "number key")
    mentions(mistake({ { name = "A", old = true } }), "rows[1]['old']: string or number expected")
    mentions(raises(ng.define, "y", { rows = {}, order = 2 }), "'rows' can't go with 'order'")
    assert.is_false(ng.has("y"))
  end)

  it("is a list of strings without holes", function()
    mentions(raises(ng.define, "y", { "A", nil, "C" }), "entry 2", "got nil")
    mentions(raises(ng.define, "y", { [0] = "A" }), "entry 1")
    mentions(raises(ng.define, "y", { "A", 2 }), "entry 2", "got number")
    mentions(raises(ng.define, "y", { "A", order = 2 }), "'order'")
    mentions(raises(ng.define, "y"), "string or table expected")
    mentions(raises(ng.block, "A"), "list of strings expected")
    assert.is_false(ng.has("y"))
  end)

  it("names the path to its mistake", function()
    local words = { { prefix = { "A" } }, { suffix = { "b", {} } } }
    mentions(raises(ng.define, "y", { words = words }), "words[2].suffix[2]")
    mentions(raises(ng.define, "y", { words = { { prefx = {} } } }), "words[1]", "'prefix'")
    mentions(raises(ng.define, "y", { makrov = {} }), "'markov'")
    mentions(raises(ng.define, "y", { words = {}, markov = {} }), "can't go with")
    mentions(raises(ng.add_faction, "g", { names = { chief = { 1 } } }), "names['chief'][1]")
  end)

  it("can't loop", function()
    local list, words = {}, {}
    list[1], words.words = list, { words }
    raises(ng.define, "y", list)
    raises(ng.define, "y", words)
  end)

  it("is read without its metatable", function()
    assert(
      ng.define("y", setmetatable({ "A" }, { __index = error, __len = error, __pairs = error }))
    )
    assert.same({ "A" }, support.all_names(ng, "y"))
  end)

  it("of a faction keeps team names and hats out of its slots", function()
    mentions(raises(ng.add_faction, "g", { names = { Hats = { "A" } } }), "'Hats'")
    mentions(raises(ng.add_faction, "g", { names = { team_names = { "A" } } }), "'team_names'")
    mentions(raises(ng.add_faction, "g", { names = { "A" } }), "table of slots expected")
    mentions(raises(ng.add_faction, "g", { team_name = { "A" } }), "'team_names'")
  end)
end)

describe("a stream", function()
  it("refuses any other object", function()
    local stream = ng.stream()
    for _, other in ipairs({ "x", 1, {}, io.stdout, ng }) do
      mentions(raises(stream.generate, other, "x"), "stream expected")
      mentions(raises(stream.save, other), "stream expected")
    end
    assert.is_string(getmetatable(stream))
  end)

  it("keeps its instance alive", function()
    local stream = namegen.new().stream()
    collect()
    assert.is_string(stream:generate("human"))
  end)

  it("raises once it is finalised", function()
    local stream = ng.stream()
    local finalise = debug.getmetatable(stream).__gc
    finalise(stream)
    finalise(stream)
    finalise(io.stdout)
    mentions(raises(stream.generate, stream, "x"), "finalised")
  end)
end)

describe("a call", function()
  it("may come from a coroutine", function()
    local name = coroutine.wrap(function()
      return ng.stream():team("f").members[1].name
    end)()
    assert.truthy(name == "Ann" or name == "Bo")
  end)

  it("raises after a finaliser has revived the instance", function()
    local revived
    (function()
      local generate = namegen.new().generate
      finaliser(function()
        revived = generate
      end)
    end)()
    collect()
    mentions(raises(revived, "human"), "finalised")
  end)

  it("is undisturbed by finalisers that call the module", function()
    local calls, busy, spec, with = 0, true, {}, {}
    local function meddle()
      calls = calls + 1
      ng.generate(("other"):rep(calls % 50 + 1))
      ng.list()
      spec[1] = "Name" .. calls
      with.k = ("long "):rep(20) .. calls
      if busy then finaliser(meddle) end
    end
    meddle()
    while calls < 30 do
      mentions(fails("unknown", ng.generate("wanted" .. calls)), "wanted")
      assert(ng.define("y", spec))
      local name, parts = ng.generate("{$k}", { with = with, parts = true })
      assert.equal(name, parts.k)
      assert.equal(100, #ng.generate_many("y", 100))
    end
    busy = false
    collect()
    assert.matches("^Name%d+$", ng.generate("y"))
  end)
end)
