-- Errors and warnings as data, and the calls `check` and `audit`.
local support = require("support")

local function codes_of(report)
  local codes = {}
  for i, problem in ipairs(report.problems) do
    codes[i] = problem.severity .. " " .. problem.code
  end
  return codes
end

describe("problems", function()
  it("are a report's errors and then its warnings, in parts", function()
    local _, folder, report = support.with_mods({
      ["a/names/x.txt"] = "Dwarves:\nBrok\n",
      ["a/names/y.txt"] = "",
      ["b/names/z.txt"] = "Ada\n{\n",
    })
    assert.same({ "error syntax", "warning title", "warning empty" }, codes_of(report))
    local messages = { report.errors[1], report.warnings[1], report.warnings[2] }
    local places = { { "b/names/z.txt", 2 }, { "a/names/x.txt", 1 }, { "a/names/y.txt" } }
    for i, problem in ipairs(report.problems) do
      assert.same({ folder .. "/" .. places[i][1], places[i][2] }, { problem.file, problem.line })
      local line = problem.line and ":" .. problem.line or ""
      assert.equal(messages[i], problem.file .. line .. ": " .. problem.text)
    end
  end)

  it("have the file's name as it is, though a message escapes it", function()
    local report = assert(support.bare().load_string("Dwarves:\nBrok", "a:1: \t/x.txt"))
    assert.equal("a:1: \t/x.txt", report.problems[1].file)
    assert.is_nil(report.warnings[1]:find("\t"))
  end)

  it("have a status's name for an error that fails nothing", function()
    local _, _, report = support.with_mods({
      ["a/names/crown.cfg"] = "generic\nnobody\n",
      ["a/names/generic.txt"] = "Ada\n",
      ["a/names/x.csv"] = "name,weight\nAda,many\n",
    })
    assert.same({ "a" }, report.loaded)
    assert.same({ "error syntax", "error reference" }, codes_of(report))
  end)

  it("take the code of the severity that they end up with", function()
    local _, _, report = support.with_mods({
      ["a/names/other.json"] = '{"window": {"width": 800}}',
      ["a/names/rules.json"] = '{"origin": "#nothing#"}',
    })
    assert.same({ "error syntax", "error syntax", "warning unread" }, codes_of(report))
  end)

  it("include a callback's error, among the errors", function()
    local ng, folder = support.with_mods({ ["a/names/x.txt"] = "Ada\n" })
    ng.on_reload(error)
    support.write(folder .. "/a/names/x.txt", "Dwarves:\nBrok\n")
    local report = assert(ng.reload())
    assert.same({ "error script", "warning title" }, codes_of(report))
    assert.equal(report.errors[1], report.problems[1].text)
  end)

  it("have the codes that the manual lists, none of which is an error's", function()
    local function matches(path, section, pattern)
      local found, text = {}, support.read(os.getenv("NAMEGEN_SOURCE") .. path)
      for code in text:match(section):gmatch(pattern) do
        found[#found + 1] = code
      end
      return found
    end
    local codes = matches("/src/base/warnings.h", ".*", 'X%(NG_WARN_%u+, "(%l+)",')
    assert.same(matches("/docs/formats.md", "\n| Code | Means(.*)", "[|,] `(%l+)`%f[ ,]"), codes)
    local seen = {}
    for _, status in ipairs(matches("/docs/lua.md", "\n| Code |(.-)\n\n", "\n| `([%l_]+)`")) do
      seen[status] = true
    end
    assert.is_true(seen.syntax and #codes > 0)
    for _, code in ipairs(codes) do
      assert.is_nil(seen[code], code)
      seen[code] = true
    end
  end)
end)

describe("check", function()
  it("returns a report that holds errors, and keeps nothing", function()
    local ng = support.bare()
    local report = assert(ng.check(support.folder({ ["names/x.txt"] = "Ada\n{twon}\n" })))
    assert.same({ "error reference" }, codes_of(report))
    assert.equal(2, report.problems[1].line)
    assert.same({}, ng.list())
  end)

  it("reports a path that isn't there", function()
    assert.same({ "error io" }, codes_of(assert(support.bare().check(support.folder({}) .. "/x"))))
  end)
end)

describe("audit", function()
  it("takes a count and a file of words", function()
    local ng, folder = support.bare(), support.folder({ words = "rat\ncaf\233\n" })
    assert(ng.define("x", { "Pratt" }))
    local audit = assert(ng.audit("x", { count = 7, words = folder .. "/words" }))
    assert.same({ { name = "Pratt", count = 7 } }, audit.commonest)
    assert.same({ "rat", "inside" }, { audit.findings[1].word, audit.findings[1].place })
    assert.same({ "warning encoding" }, codes_of(audit))
    assert.equal(100000, assert(ng.audit("x")).count)
  end)

  it("refuses an unknown id or option", function()
    local ng = support.bare()
    support.fails("unknown", ng.audit("x"))
    support.mentions(support.raises(ng.audit, "x", { cuont = 1 }), "count")
  end)
end)
