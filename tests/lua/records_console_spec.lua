-- Records in the console and the program.
local namegen = require("namegen")
local support = require("support")

local lines, mentions = support.lines, support.mentions

local ADMIN = { admin = true }
local MODS = {
  ["court/names/forename.txt"] = "Mary\nJohn\nAnne\n",
  ["court/names/lord.grammar"] = "main = {$given} of {$seat}\ngiven = {forename}\nseat = York\n"
    .. "short = {$given | initial}.\n",
  ["court/names/guard/team_names.txt"] = "Guard\n",
  ["court/names/guard/hats.txt"] = "helm\n",
  ["court/names/guard/default.txt"] = "{lord}\n",
  ["court/languages/de/names/forename.txt"] = "Maria\nJohann\nAnna\n",
}

local ng, folder, mary
before_each(function()
  ng, folder = support.with_mods(MODS)
  mary = assert(ng.record("lord", { starts_with = "Mary" }))
end)

local function answer(line, options)
  local ok, text = ng.command(line, options)
  assert.is_true(ok, text)
  return text
end

local function refusal(line, options)
  local ok, text = ng.command(line, options)
  assert.is_false(ok, text)
  return text
end

--- The names of an answer in which each has its record under it.
local function recorded_names(text)
  local rows, names = lines(text), {}
  for i = 1, #rows, 2 do
    names[#names + 1] = rows[i]
    assert.equal(rows[i]:gsub(" %(.*", ""), ng.recall(rows[i + 1]:match("^  (.*)")))
  end
  return names
end

describe("name --record", function()
  it("puts a record under each of the names that the line gives without it", function()
    for _, line in ipairs({
      "name lord 9 --seed 1",
      "name lord 0",
      "name lord 3 --seed 2 --unique",
      'name lord 7 --seed 3 --unique --overflow "{$name} {$number}"',
      "name lord --key 4",
      "name lord --key 2 --unique --seed 5",
      "name lord --key k --stable --with seat=Kent --starts-with J",
    }) do
      assert.same(lines(answer(line)), recorded_names(answer(line .. " --record")))
    end
  end)

  it("gives none if there aren't enough unique names", function()
    assert.not_matches("namegen%-name", refusal("name lord 4 --unique --record"))
    local result = support.run({ "name", "elf", "100001", "--unique", "--record" })
    assert.same({ out = "", err = "the limit here is 100000 unique records\n", status = 1 }, result)
  end)
end)

describe("recall", function()
  it("gives the name in any form and language, and changes neither", function()
    assert.equal("Mary of York", answer("recall " .. mary))
    assert.equal("M.", answer("recall --rule short " .. mary))
    assert.equal("Maria of Kent", answer("recall --language de --with seat=Kent " .. mary))
    assert.is_nil(ng.language())
    assert(ng.language("de"))
    assert.equal("Maria of York", answer("recall " .. mary))
    assert.equal("Mary of York", answer("recall --language C " .. mary))
  end)

  it("lists the parts", function()
    assert.matches("^Mary of York\n.*\n  given +Mary\n", answer("recall --parts " .. mary))
  end)

  it("gives a record that holds new settings", function()
    local text = answer("recall --record --with seat=Kent " .. mary)
    assert.same({ "Mary of Kent" }, recorded_names(text))
  end)
end)

describe("--inherit", function()
  it("takes a record, or a part of one after a dot", function()
    assert(ng.language("de"))
    local line = "name {$a}/{$b}/{$c} --inherit a=%s --inherit b=%s.given --inherit c=%s.short"
    assert.equal("Maria of York/Maria/M.", answer(line:format(mary, mary, mary)))
  end)

  it("reaches a team and a recall", function()
    local option = (" --inherit given=%s.given"):format(mary)
    assert.equal("Guard\nMary of York (helm)", answer("team guard --size 1" .. option))
    local john = ng.record("lord", { starts_with = "John" })
    assert.equal("Mary of York", answer("recall " .. john .. option))
  end)
end)

describe("team --records", function()
  it("puts a record under the team's name and each member", function()
    local line = "team guard --size 3 --seed 1"
    assert.same(lines(answer(line)), recorded_names(answer(line .. " --records")))
  end)
end)

describe("explain", function()
  it("shows a record's lines, with whole paths only for an admin", function()
    local text = answer("explain " .. mary)
    assert.matches('^"Mary" +court/names/forename.txt:1 %(pack court%)\n', text)
    assert.not_matches(folder, text, 1, true)
    mentions(answer("explain " .. mary, ADMIN), folder .. "/court/names/forename.txt:1")
  end)
end)

describe("a line about a record", function()
  it("is told what is wrong with it", function()
    for line, problem in pairs({
      ["recall"] = "RECORD is missing",
      ["recall Mary"] = "record",
      ["recall " .. mary:sub(1, -2)] = "damaged",
      ["recall --rule shrot " .. mary] = '"shrot"',
      ["recall --language de! " .. mary] = "is no language's tag",
      ["explain " .. mary .. " Mary"] = "a record takes no NAME and no --with",
      ["explain --with a=b " .. mary] = "a record takes no NAME and no --with",
      ["name lord --record --parts"] = "--record doesn't take --parts or --rule; recall does",
      ["name lord --inherit " .. mary] = "--inherit needs K=RECORD[.PART], not",
    }) do
      mentions(lines(refusal(line))[1], problem)
    end
  end)

  it("has a player's budget", function()
    ng = namegen.new()
    local line = ('name "%s" 1000 --record'):format(("{elf | initial}"):rep(60))
    mentions(refusal(line), "more work than is allowed")
    assert.equal(2000, #lines(answer(line, ADMIN)))
    assert.equal(200, #lines(answer("name human 100 --record")))
  end)
end)

describe("the program", function()
  it("recalls in one run what it recorded in another", function()
    local script = "r=$(namegen --mods %s name lord --starts-with J --record | tail -n 1); "
      .. "namegen recall $r && namegen --mods %s recall $r --language de && "
      .. "namegen --mods %s --language de recall $r"
    assert.same(
      { out = "John of York\nJohann of York\nJohann of York\n", err = "", status = 0 },
      support.shell((script:gsub("%%s", support.quote(folder))))
    )
  end)

  it("exits 1 for a damaged record", function()
    assert.equal(1, support.run({ "recall", mary:sub(1, -2) }).status)
  end)
end)
