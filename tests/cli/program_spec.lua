-- The namegen program: its streams, its exit status, and its console without a terminal.
local lfs = require("lfs")
local namegen = require("namegen")
local support = require("support")

local lines, mentions, quote, run = support.lines, support.mentions, support.quote, support.run

local function output(arguments, input)
  local result = run(arguments, input)
  assert.same({ "", 0 }, { result.err, result.status })
  return result.out
end

local function complaint(status, arguments)
  local result = run(arguments)
  assert.same({ "", status }, { result.out, result.status }, result.err)
  return result.err
end

describe("the program", function()
  it("gives the module's names, however many", function()
    local expected = namegen.stream({ seed = 7 }):generate_many("human", 10000)
    assert.equal(
      table.concat(expected, "\n") .. "\n",
      output({ "name", "human", "10000", "--seed", "7" })
    )
    assert.equal("", output({ "name", "human", "0" }))
  end)

  it("gives the module's teams", function()
    local team = namegen.stream({ seed = 7 }):team({ size = 1001 })
    local printed = lines(output({ "team", "--size", "1001", "--seed", "7" }))
    assert.equal(team.name, table.remove(printed, 1))
    for i, member in ipairs(team.members) do
      mentions(printed[i], member.name)
    end
  end)

  it("loads in the order of its flags", function()
    local file = support.folder({ ["ёж.txt"] = "File\n" }) .. "/ёж.txt"
    local mods = support.folder({ ["m/names/ёж.txt"] = "Mod\n" })
    assert.equal("Mod\n", output({ "--load", file, "--mods", mods, "name", "ЁЖ" }))
    assert.equal("File\n", output({ "--mods=" .. mods, "--load", file, "name", "ЁЖ" }))
    assert.equal("ёж\n", output({ "--load", file, "--no-builtin", "list" }))
  end)

  it("takes each argument as one word", function()
    local folder = support.folder({ ['--a "b".txt'] = "Odd\n" })
    assert.equal("Odd\n", output({ "--load", folder, "name", "--", '--a "b"' }))
  end)

  it("takes a pattern and its settings", function()
    local pattern = "{$n | ordinal} {$town} Foot"
    assert.equal(
      "3rd Old Rye Foot\n",
      output({ "name", pattern, "--with", "n=3", "--with=town=Old Rye" })
    )
    mentions(complaint(1, { "name", pattern }), '"n"')
    complaint(1, { "name", "{elf" })
    complaint(2, { "name", pattern, "--with", "n" })
  end)

  it("gives each name its parts, however many", function()
    local folder = support.folder({ ["pet.csv"] = "name,legs\nRex,4\n" })
    assert.equal(
      ("Rex\n  pet       Rex\n  pet.legs  4\n"):rep(5000),
      output({ "--load", folder, "name", "pet", "5000", "--parts" })
    )
  end)

  it("shows names and a team without a command", function()
    assert.matches("\nhuman +%S.*\n\n[^\n]+\n  %S", output({}))
    local folder = support.folder({ ["pet.txt"] = "Rex\n" })
    assert.matches("^pet  Rex\n\n%S", output({ "--load", folder }))
    mentions(complaint(1, { "--no-builtin" }), "--load")
  end)

  it("has help and a version", function()
    mentions(output({ "--help" }), "usage: namegen", "check PATH", "namegen console")
    assert.equal(output({ "--help" }), output({ "-h" }))
    assert.equal("namegen " .. namegen.version .. "\n", output({ "--version" }))
  end)

  it("exits 1 when the data fails", function()
    mentions(complaint(1, { "name", "dwraf" }), "dwarf")
    mentions(complaint(1, { "--load", "no/such.txt", "name", "elf" }), "no/such.txt")
    complaint(1, { "name", "generic", "100000", "--unique" })
  end)

  it("exits 2 for wrong usage", function()
    mentions(complaint(2, { "--laod", "x" }), 'the nearest is "--load"', "usage: namegen")
    mentions(complaint(2, { "consoel" }), 'the nearest is "console"')
    mentions(
      complaint(2, { "name", "elf", "--mods", "m" }),
      "before the command: namegen --mods DIR name"
    )
    mentions(complaint(2, { "--seed", "1", "name", "elf" }), "--seed goes after the command")
    complaint(2, { "--load" })
    complaint(2, { "name" })
    complaint(2, { "name", "elf", "many" })
    complaint(2, { "console", "now" })
  end)

  it("tells of a broken mod, and goes on", function()
    local mods = support.folder({ ["bad/names/a.txt"] = "{\n", ["good/names/b.txt"] = "B\n" })
    local result = run({ "--mods", mods, "name", "b" })
    assert.same({ "B\n", 0 }, { result.out, result.status })
    mentions(result.err, mods .. "/bad/names/a.txt:1: ")
  end)

  it("ends quietly when its reader has seen enough", function()
    for _, setup in ipairs({ "", "trap '' PIPE; " }) do
      local result = support.shell(setup .. "namegen name elf 1000000000000 | head -n 2")
      assert.same({ 2, "" }, { #lines(result.out), result.err })
    end
  end)

  it("fails on a full disk", function()
    if not lfs.attributes("/dev/full") then return pending("there is no /dev/full") end
    local result = support.shell("namegen name elf >/dev/full")
    assert.equal(1, result.status)
    mentions(result.err, "can't write the results")
  end)

  it("gives a team from Hedgewars' own folder, slip and all", function()
    if not support.corpus then return pending("NAMEGEN_CORPUS isn't set") end
    local result = run({ "--load", support.corpus .. "/hedgewars", "team" })
    assert.same({ 9, 0 }, { #lines(result.out), result.status })
    mentions(result.err, "fr_lemon.cfg:")
  end)
end)

describe("namegen check", function()
  it("gives each problem a line that an editor can jump to, then a summary", function()
    local folder = support.folder({ ["a.txt"] = "A\n{\n", ["b.txt"] = "}\n" })
    local result = run({ "check", folder })
    local problems = lines(result.err)
    assert.equal(1, problems[1]:find(folder .. "/a.txt:2: ", 1, true))
    assert.equal(1, problems[2]:find(folder .. "/b.txt:1: ", 1, true))
    assert.same({ 2, 1 }, { #problems, result.status })
    mentions(result.out, "2 errors, 0 warnings")
  end)

  it("fails on a warning only when strict", function()
    local folder = support.folder({ ["a.txt"] = "Title:\nA\n" })
    assert.equal(0, run({ "check", folder }).status)
    assert.equal(1, run({ "check", folder, "--strict" }).status)
  end)

  it("fails on a missing path", function()
    assert.equal(1, run({ "check", "no/such" }).status)
  end)
end)

describe("namegen console", function()
  it("answers each line of its input, with no prompt, until quit", function()
    local folder = support.folder({ ["pet.txt"] = "Rex\n" })
    local result = run({ "--load", folder, "console" }, "name pte\n\nname pet\r\nquit\nname pet\n")
    assert.same({ "Rex\n", 0 }, { result.out, result.status })
    assert.equal(1, #lines(result.err))
  end)

  it("sees an edit that was made before a command", function()
    local folder = support.folder({ ["names/pet.txt"] = "Rex\n" })
    local result = support.shell(([[
      cd %s && mkfifo ../commands ../answers
      namegen --load . console <../commands >../answers &
      exec 3>../commands 4<../answers
      echo name pet >&3 && read -r before <&4
      echo Tib >names/pet.txt
      echo name pet >&3 && read -r after <&4
      exec 3>&- && wait
      echo "$before $after"
    ]]):format(quote(folder)))
    assert.same({ "Rex Tib\n", "reloaded pack\n" }, { result.out, result.err })
  end)
end)

describe("a link that leaves its mod", function()
  local mods
  before_each(function()
    mods = support.folder({ ["m/names/a.txt"] = "Ada", ["../x"] = "Away", ["../c"] = "name = far" })
    assert(lfs.link("../../../x", mods .. "/m/names/x.txt", true))
    assert(lfs.link("../../c", mods .. "/m/mod.conf", true))
  end)

  it("fails each way to load or check the mod", function()
    local mod = mods .. "/m"
    for _, arguments in ipairs({
      { "--mods", mods, "name", "x" },
      { "--load", mod, "name", "x" },
      { "load", mod },
      { "check", mod },
      { "check", mods },
    }) do
      local result = run(arguments)
      assert.equal(1, result.status)
      mentions(result.err, "x.txt", "--follow-links")
    end
    assert.equal("m", namegen.mods(mods)[1].name)
  end)

  it("is followed on request", function()
    assert.equal("Away\n", output({ "--follow-links", "--mods", mods, "name", "x" }))
    assert.equal("Away\n", output({ "--load", mods .. "/m", "--follow-links", "name", "x" }))
    assert.equal("loaded far\n", output({ "load", mods .. "/m", "--follow-links" }))
    mentions(output({ "--follow-links", "check", mods }), "0 errors")
    mentions(output({ "check", mods .. "/m", "--follow-links" }), "0 errors")
    assert.equal("far", namegen.mods(mods, { follow_links = true })[1].name)
  end)

  it("isn't followed at a script's request", function()
    support.write(mods .. "/s/names.lua", 'require("namegen").load("x.txt", {follow_links = true})')
    assert(lfs.link("../../x", mods .. "/s/x.txt", true))
    mentions(complaint(1, { "--load", mods .. "/s", "name", "x" }), "x.txt", "outside")
  end)
end)
