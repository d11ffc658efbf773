-- `--format`: results as JSON and as Lua files.
local namegen = require("namegen")
local support = require("support")

local ODD = [==[a"b\ ]] --[[ '..os.exit()..' %s Жё 太郎 😀]==]

local function output(...)
  local result = support.run({ ... })
  assert.same({ "", 0 }, { result.err, result.status })
  return result.out
end

local function loaded(source)
  return assert(support.compile(source, "names", {}))()
end

local function as_lua(...)
  local words = { ... }
  words[#words + 1] = "--format=lua"
  local result = support.run(words)
  assert.equal("", result.err)
  return loaded(result.out), result.status
end

local function stream()
  return namegen.stream({ seed = 7 })
end

describe("--format lua", function()
  it("gives the module's names", function()
    assert.same(stream():generate_many("elf", 3), (as_lua("name", "elf", "3", "--seed=7")))
    assert.same({}, (as_lua("name", "elf", "0")))
    local keyed = stream():generate("elf", { key = "k" })
    assert.same({ keyed }, (as_lua("name", "elf", "--key=k", "--seed=7")))
    local record, name = stream():record("elf")
    assert.same(
      { { name = name, record = record } },
      (as_lua("name", "elf", "--record", "--seed=7"))
    )
  end)

  it("has more tables than one function of LuaJIT may", function()
    local names, parts = stream():generate_many("town.before", 70000, { parts = true })
    local rows = as_lua("name", "town.before", "70000", "--parts", "--seed=7")
    assert.equal(70000, #rows)
    for i, row in ipairs(rows) do
      assert(row.name == names[i])
    end
    assert.same(parts[70000], rows[70000].parts)
  end)

  it("has more strings than one function of Lua 5.1 may", function()
    local names = as_lua("name", "{0-999999999}", "270000", "--seed=7")
    local expected = stream():generate_many("{0-999999999}", 270000)
    assert(table.concat(names, " ") == table.concat(expected, " "))
  end)

  it("keeps any name and key as text", function()
    local rows = as_lua("name", "{$end}", "--parts", "--with", "end=" .. ODD)
    assert.same({ { name = ODD, parts = { ["end"] = ODD } } }, rows)
  end)

  it("gives teams, ids, facts and audits as the module does", function()
    local team = stream():team({ size = 2000, records = true })
    assert.same(team, (as_lua("team", "--size=2000", "--records", "--seed=7")))
    assert.same(namegen.list(), (as_lua("list")))
    assert.same(namegen.info("human"), (as_lua("info", "human")))
    local faction = { id = "town_watch", faction = namegen.faction("town_watch") }
    assert.same(faction, (as_lua("info", "TOWN_WATCH")))
    assert.same(namegen.audit("town", { count = 500 }), (as_lua("audit", "town", "500")))
  end)

  it("gives a failed check's report, and fails", function()
    local folder = support.folder({ ["a\1\r9.txt"] = "{nobody}\n", ["b.txt"] = "{nobody}\n" })
    local report, status = as_lua("check", folder)
    assert.same({ namegen.check(folder), 1 }, { report, status })
  end)

  it("writes nothing that loads when names run out", function()
    local result = support.run({ "name", "town.before", "999", "--unique", "--format=lua" })
    assert.equal(1, result.status)
    assert.is_false((pcall(support.compile, result.out, "names", {})))
  end)

  it("writes nothing that loads when it fails before any result", function()
    for _, words in ipairs({
      { "name", "nope", "--format", "lua" },
      { "team", "nope", "--format=lua" },
      { "list", "--odd", "--format=lua" },
      { "--load", "absent", "list", "--format=lua" },
      { "--odd", "list", "--format=lua" },
    }) do
      local result = support.run(words)
      assert.not_equal(0, result.status)
      assert.is_false((pcall(support.compile, result.out, "names", {})))
    end
  end)
end)

describe("--format json", function()
  it("escapes text, and tells an empty list from an empty table", function()
    local expected =
      '[\n  {\n    "name": "\\"ё\\\\",\n    "parts": {\n      "x": "\\"ё\\\\"\n    }\n  }\n]\n'
    assert.equal(expected, output("name", "{$x}", "--parts", '--with=x="ё\\', "--format=json"))
    support.mentions(output("name", "{1-1}", "--parts", "--format=json"), '"parts": {}')
    assert.equal("[]\n", output("list", "no such id", "--format=json"))
  end)

  it("is one list, however long", function()
    local names = stream():generate_many("human", 10000)
    local expected = '[\n  "' .. table.concat(names, '",\n  "') .. '"\n]\n'
    assert(expected == output("name", "human", "10000", "--seed=7", "--format=json"))
  end)

  it("has neither an infinity nor bytes that aren't UTF-8", function()
    local folder = support.folder({ ["\255\1é/loop.grammar"] = "main=a|a{main}\n" })
    local file = folder .. "/\255\1é/loop.grammar"
    local json = output("--load", file, "info", "loop", "--format=json")
    support.mentions(json, '"count": null', "/\239\191\189\\u0001é/")
    assert.equal(math.huge, as_lua("--load", file, "info", "loop").count)
  end)
end)

describe("--format", function()
  it("names its values", function()
    local result = support.run({ "list", "--format", "xml" })
    assert.equal(2, result.status)
    support.mentions(result.err, 'must be one of json, lua, text, not "xml"')
    assert.equal(output("list"), output("list", "--format", "text"))
  end)

  it("shows a player no more of a path than text does", function()
    local ng = support.with_mods({ ["m/names/inn.txt"] = "Inn\n" })
    local _, text = ng.command("info inn --format lua")
    assert.equal("m/names/inn.txt", loaded(text).file)
  end)
end)
