-- The console as a game sees it: `command`, `complete` and `add_command`.
local namegen = require("namegen")
local support = require("support")

local lines, mentions = support.lines, support.mentions

local ADMIN = { admin = true }
local MODS = {
  ["navy/names/crew/team_names.txt"] = "Gulls\n",
  ["navy/names/crew/hats.txt"] = "cap\n",
  ["navy/names/crew/default.txt"] = "Finn\n",
  ["navy/names/ship.txt"] = "prefix\nSea\nSky\nsuffix\nlark\nwolf\nword\nprefix\nII\n",
  ["navy/names/old port.txt"] = "Hythe\n",
  ["navy/names/Шхуна.txt"] = "Заря\n",
}

local ng, folder
before_each(function()
  ng, folder = support.with_mods(MODS)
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

describe("name", function()
  it("gives what Lua gives for the same seed and options", function()
    ng.seed(9)
    assert.same(ng.generate_many("ship", 20), lines(answer("name ship 20 --seed 9")))
    ng.seed(9)
    assert.same(
      ng.generate_many("ship", 4, { unique = true, word = 1 }),
      lines(answer("name --word=1 ship --unique 4 --seed 9"))
    )
  end)

  it("filters", function()
    assert.matches("^Sky", answer("name ship --starts-with sk --min-length 10 --max-length 10"))
    refusal("name ship --min-length 11")
    refusal("name ship --max-length 9")
  end)

  it("gives a key the name that the game gets", function()
    ng = namegen.new()
    assert.equal(ng.generate("elf", { key = 12 }), answer("name elf --key 12"))
    ng.seed("world")
    local in_world = ng.generate("elf", { key = 12 })
    assert.equal(in_world, answer("name elf --key 12"))
    ng.seed("other")
    assert.equal(in_world, answer("name elf --key 12 --seed world"))
  end)

  it("gives unique and stable keys the game's names", function()
    ng = namegen.new()
    ng.seed("world")
    local unique = ng.generate("generic", { key = 90, unique = true })
    local stable = ng.generate("generic", { key = "x", stable = true })
    assert.not_equal(ng.generate("generic", { key = 90 }), unique)
    assert.not_equal(ng.generate("generic", { key = "x" }), stable)
    assert.equal(unique, answer("name generic --key 90 --unique"))
    ng.seed("other")
    assert.equal(unique, answer("name generic --key 90 --unique --seed world"))
    assert.equal(stable, answer("name generic --key x --stable --seed world"))
  end)

  it("lets a player ask for a rare name from each built-in generator", function()
    ng = namegen.new()
    for _, id in ipairs(ng.list()) do
      local name = ng.generate(id, { key = 1 })
      local line = ('name %s --seed 1 --starts-with "%s"'):format(id, name)
      assert.equal(answer(line, ADMIN), answer(line))
    end
  end)

  it("keeps far unique keys for admins", function()
    ng = namegen.new()
    answer("name elf --key 2000 --unique")
    answer("name elf --key 50000 --unique", ADMIN)
    mentions(refusal("name elf --key 50000 --unique"), "more work than is allowed")
    mentions(refusal("name elf --key 1000001 --unique", ADMIN), "from 1 to 1000000")
    mentions(refusal("name elf --key 1 --unique --overflow elf", ADMIN), "doesn't take --overflow")
  end)

  it("stops at 1,000, as team does", function()
    assert.equal(1000, #lines(answer("name ship 1000")))
    assert.equal("the limit here is 1000 names", refusal("name ship 1001", ADMIN))
    assert.equal("the limit here is 1000 members", refusal("team --size 1001"))
  end)
end)

describe("settings and parts", function()
  before_each(function()
    assert(ng.load_string("name,Size\nCog,small\nHulk,large\n", "hull.csv"))
    assert(ng.load_string("main={$port} {$hull}\nshort={$hull | initial}\n", "vessel.grammar"))
  end)

  it("come from any number of --with, of which the last wins a key", function()
    assert.equal("Rye Cog", answer("name vessel --with port=Rye --with size=small"))
    assert.equal("a=b c Hulk", answer('name vessel --with="port=a=b c" --with size=large --key 1'))
    assert.equal("2", answer('name "{$n}" --with n=1 --with N=2'))
    mentions(refusal("name vessel"), "port")
  end)

  it("reach a team and an explanation", function()
    assert(ng.define("crew.default", "{$cook}"))
    assert.equal("Gulls\nAda (cap)", answer("team crew --size 1 --with cook=Ada"))
    mentions(answer('explain vessel "Rye Cog" --with port=Rye'), '"Rye"', "hull.csv:2")
    refusal('explain vessel "Rye Cog" --with port=Rye --with size=large')
  end)

  it("are listed under each name", function()
    local one = "Cog\n  hull       Cog\n  hull.size  small"
    assert.equal(one .. "\n" .. one, answer("name hull 2 --with size=small --parts"))
    assert.equal(one, answer("name hull --with size=small --parts --key 1"))
    local line = "name vessel --with port=Rye --with size=small --rule short --rule absent"
    assert.matches("\n  short +C\n", answer(line))
  end)

  it("go on past the last unique name", function()
    local line = 'name "old port" 3 --unique --overflow "{$name} {$number}"'
    assert.equal("Hythe\nHythe 2\nHythe 3", answer(line))
  end)

  it("show in info", function()
    mentions(answer("info vessel"), "\n  inputs        port\n")
    mentions(answer("info hull"), "\n  columns       size\n")
  end)
end)

describe("the console", function()
  it("leaves the game's sequence alone", function()
    local expected = ng.generate_many("ship", 20)
    ng.seed(1)
    for _, line in ipairs({ "name ship 3", "name ship --seed 2", "team", "info ship" }) do
      answer(line)
    end
    assert.same(expected, ng.generate_many("ship", 20))
  end)

  it("gives a team", function()
    assert.equal("Gulls\nFinn (cap)\nFinn (cap)", answer("team crew --size 2"))
  end)

  it("lists what is loaded", function()
    assert.same(ng.list(), lines(answer("list")))
    assert.equal("Шхуна", answer("LIST шх"))
    assert.equal("crew", answer("factions"))
    assert.equal("navy", answer("packs"))
  end)

  it("describes a generator and a faction", function()
    assert.same({
      "old port is a list",
      "  combinations  1",
      "  pack          navy",
      "  file          navy/names/old port.txt",
      "  samples       Hythe, Hythe, Hythe, Hythe, Hythe",
    }, lines(answer('info "OLD PORT"')))
    assert.same({
      "crew is a faction",
      "  team names    crew.team_names",
      "  hats          crew.hats",
      "  slot default  crew.default",
      "  samples       Finn, Finn, Finn, Finn, Finn",
    }, lines(answer("info crew")))
  end)

  it("describes a generator that has no name to give", function()
    assert(ng.block({ "II" }))
    mentions(answer("info ship"), "combinations  4", "words         2", "samples       none: ")
  end)

  it("explains a name", function()
    local origin = "navy/names/ship.txt:%d (pack navy)"
    assert.same({
      '"Sky"   ' .. origin:format(3),
      '"lark"  ' .. origin:format(5),
      '" "',
      '"II"    ' .. origin:format(9),
    }, lines(answer('explain ship "Skylark II"')))
  end)

  it("gives help", function()
    assert.equal(answer("help"), answer("  "))
    assert.equal(answer("help team"), answer("team --help"))
    assert.equal(answer("help name"), answer("name elf --help"))
    mentions(answer("help team"), "team [FACTION] [--size N] [--seed S]")
  end)

  it("suggests only what is close", function()
    assert.equal('unknown command "xylophone"', refusal("xylophone"))
    assert.equal('there is no generator "xylophone"', refusal("name xylophone"))
  end)

  it("says what is wrong with a line", function()
    for line, problem in pairs({
      ["taem"] = 'unknown command "taem"; the nearest is "team"',
      ["help taem"] = 'unknown command "taem"; the nearest is "team"',
      ["name ship --sede 1"] = 'unknown option "--sede"; the nearest is "--seed"',
      ["name"] = "ID is missing",
      ["explain ship"] = "NAME is missing",
      ["explain ship A B"] = 'unexpected "B"; if NAME has spaces, put it in quotes: "A B"',
      ["name ship 1 2"] = 'unexpected "2"',
      ["name ship 0x10"] = 'COUNT must be a whole number from 0, not "0x10"',
      ["name ship --word 0"] = '--word must be a whole number from 1, not "0"',
      ["name ship --word 99999999999999999999"] = "--word must be at most 2147483647",
      ["name ship --seed"] = "--seed needs S after it",
      ["name ship --unique=yes"] = "--unique takes no value",
      ["name ship 2 --key 1"] = "a key gives one name",
      ["name ship --stable"] = "--stable needs --key",
      ["name ship --key 1 --unique --stable"] = "--key with --unique doesn't take --stable",
      ["name ship --key 07 --unique"] = "with --unique, --key must be a whole number from 1 to "
        .. '1000000, not "07"',
      ["name ship --with king"] = '--with needs K=V, not "king"',
      ["team --with =1"] = '--with needs K=V, not "=1"',
      ["name ship --overflow ship"] = "--overflow needs --unique",
      ['name "ship'] = "a double quote is never closed",
    }) do
      assert.equal(problem, lines(refusal(line))[1])
    end
  end)

  it("suggests double quotes for a misused line with a word in single ones", function()
    local hint = "single quotes don't group words here: use double quotes"
    for line, has_hint in pairs({
      ["name '{ship | upper} and {ship}'"] = true,
      ["name\t'old port'"] = true,
      ["'name ship'"] = true,
      ["name 'a\"b'"] = true,
      ["name ship O'Brien"] = false,
      ['name ship "\'Tis"'] = false,
      ['name ship "so \'tis"'] = false,
      ["explain ship 'Tis"] = false,
    }) do
      assert.equal(has_hint, table.remove(lines(refusal(line))) == hint, line)
    end
  end)

  it("takes a single quote for a letter", function()
    assert(ng.define("x", { "'Tis", "O'Brien" }))
    mentions(answer("explain x 'Tis"), '"\'Tis"')
    assert.equal("O'Brien", answer("name x --starts-with O'B"))
    assert.equal("'Finn'", answer("name '{crew.default}'"))
  end)

  it("quotes a stranger's words safely", function()
    mentions(refusal("\27[2J\255\194\133é\0"), [["\x1b[2J\xff\xc2\x85é\x00"]])
    mentions(refusal("x" .. ("я"):rep(4000)), '"x' .. ("я"):rep(31) .. '..."')
    assert.is_true(#refusal("name " .. ("x"):rep(8000)) < 500)
  end)

  it("answers any line in printable text, with nothing of its own insides", function()
    local words = lines(
      "name\nteam\nrecall\ninfo\nexplain\nlist\nhelp\nunload\nreload\n"
        .. 'ship\ncrew\n3\n0\n-1\n"\n""\n--\n'
        .. "--seed\n--key\n--word\n--size\n--unique\n--starts-with\n--min-length\n--max-length\n"
        .. "--with\na=b\nship=\255\n\27=\0\n--parts\n--rule\n--overflow\n{$a}\n{ship|\27}\n"
        .. "--record\n--records\n--inherit\n--language\na=namegen-name:1:.\nnamegen-name:1:\n"
        .. "--avoid\n--distance\n--stable\n%s\n%\n\0\n\255\n\27\n{\nhat."
    )
    math.randomseed(1)
    for _ = 1, 5000 do
      local line = words[math.random(9)]
      for _ = 1, math.random(0, 5) do
        line = line .. " " .. words[math.random(#words)]
      end
      local _, text = ng.command(line, ADMIN)
      assert.not_matches("[%z\1-\9\11-\31\255]", text)
      assert.not_matches("%.lua:%d", text)
      assert.is_table(ng.complete(line))
    end
  end)
end)

describe("admin commands", function()
  it("are refused to players", function()
    for _, line in ipairs({ "reload", "unload navy", "use scifi", "load x", "check x" }) do
      mentions(refusal(line, { admin = false }), "is for admins only")
    end
    assert.same({ "navy" }, ng.packs())
  end)

  it("load, reload and unload, with the diagnostics", function()
    local path = support.folder({ ["dock.txt"] = "Docks:\nQuay\n" }) .. "/dock.txt"
    assert.matches("dock.txt:1: .* %[warning%]\nloaded dock.txt$", answer("load " .. path, ADMIN))
    support.write(path, "{\n")
    mentions(refusal("reload dock.txt", ADMIN), path .. ":1: ")
    mentions(refusal("reload", ADMIN), path .. ":1: ", "the old version still serves")
    support.write(path, "Pier\n")
    assert.equal("reloaded dock.txt", answer("reload", ADMIN))
    assert.equal("nothing changed", answer("reload", ADMIN))
    assert.equal("removed dock.txt", answer("unload dock.txt", ADMIN))
  end)

  it("check without loading", function()
    local path = support.folder({ ["dock.txt"] = "Docks:\nQuay\n" })
    mentions(answer("check " .. path, ADMIN), "1 pack, 1 generator, 0 errors, 1 warning")
    refusal("check --strict " .. path, ADMIN)
    assert.is_false(ng.has("dock"))
  end)
end)

describe("complete", function()
  it("finishes commands, ids, packs and options", function()
    for line, expected in pairs({
      ["  Ex"] = { "  explain" },
      ["help un"] = { "help unload" },
      ["name CREW.T"] = { "name crew.team_names" },
      ["info шх"] = { "info Шхуна" },
      ["name --seed 1 sh"] = { "name --seed 1 ship" },
      ["team "] = { "team crew" },
      ["unload "] = { "unload navy" },
      ["name ship --m"] = { "name ship --min-length", "name ship --max-length" },
      ["team crew --size 2 "] = {
        "team crew --size 2 --seed",
        "team crew --size 2 --with",
        "team crew --size 2 --inherit",
        "team crew --size 2 --avoid",
        "team crew --size 2 --records",
      },
      ["rec"] = { "recall" },
      ["recall x --l"] = { "recall x --language" },
      ["explain ship x --with a=1 --w"] = { "explain ship x --with a=1 --with" },
      ["name ship --parts --p"] = {},
    }) do
      assert.same(expected, ng.complete(line), line)
    end
    assert.equal(#lines(answer("help")), #ng.complete(""))
  end)

  it("quotes an id that needs it", function()
    assert(ng.define('say "hi"', { "Hi" }))
    assert.same({ 'name "old port"' }, ng.complete("name ol"))
    assert.same({ 'name "old port"' }, ng.complete('name "old p'))
    assert.equal("Hi", answer(ng.complete("name sa")[1]))
  end)

  it("offers no file names, and nothing for a value", function()
    for _, line in ipairs({ "load ", "check " .. folder .. "/", "name ship --seed ", "what " }) do
      assert.same({}, ng.complete(line), line)
    end
  end)
end)

describe("add_command", function()
  local function saying(text)
    return {
      run = function()
        return text
      end,
    }
  end

  it("passes the words as they were typed", function()
    assert.is_true(ng.add_command("echo", {
      help = "Repeats.",
      run = function(args)
        return table.concat(args, "|")
      end,
    }))
    assert.equal('a b||--help|c"d|C:\\e', answer('ECHO "a b" "" --help "c""d"\tC:\\e'))
    assert.equal("echo\nRepeats.", answer("help echo"))
    assert.same({ "echo" }, ng.complete("ec"))
    assert.is_false((namegen.command("echo")))
  end)

  it("turns what run does into an answer", function()
    local function answer_of(run, ...)
      local results, count = { ... }, select("#", ...)
      ng.add_command("try", {
        run = function()
          return run((table.unpack or unpack)(results, 1, count))
        end,
      })
      return { ng.command("try") }
    end
    assert.same({ true, "" }, answer_of(select, 1, nil))
    assert.same({ true, "7" }, answer_of(select, 1, 7))
    assert.same({ true, "done" }, answer_of(select, 1, true, "done"))
    assert.same({ false, "no" }, answer_of(select, 1, nil, "no"))
    assert.same({ false, "no" }, answer_of(select, 1, false, "no"))
    assert.same({ false, "broke" }, answer_of(error, "broke", 0))
    assert.same({ false, "a table" }, answer_of(error, setmetatable({}, { __tostring = error })))
  end)

  it("keeps an admin's command from players", function()
    ng.add_command("wipe", { admin = true, run = saying("wiped").run })
    refusal("wipe")
    assert.equal("wiped", answer("wipe", ADMIN))
  end)

  it("gives a name to the latest pack, and back when that goes", function()
    ng.pack("first").add_command("packs", saying("first"))
    ng.pack("second").add_command("packs", saying("second"))
    ng.pack("first").add_command("packs", saying("first again"))
    assert.equal("second", answer("packs"))
    answer("unload second", ADMIN)
    assert.equal("first again", answer("packs"))
    ng.pack("first")
    assert.equal("navy\nfirst", answer("packs"))
  end)
end)

describe("a huge line", function()
  it("is refused before it is split", function()
    local longest = "name" .. (" "):rep(8192 - #"nameship") .. "ship"
    answer(longest)
    assert.same({ longest }, ng.complete(longest))
    mentions(refusal(" " .. longest), "limit")
    assert.same({}, ng.complete(" " .. longest))
  end)
end)

describe("the paths that a player sees", function()
  local function file_of(id, options)
    return answer("info " .. id, options):match("  file +([^\n]*)")
  end

  it("start at the mod's folder, while an admin's and the game's are whole", function()
    assert.equal("navy/names/ship.txt", file_of("ship"))
    assert.equal(folder .. "/navy/names/ship.txt", file_of("ship", ADMIN))
    assert.equal(folder .. "/navy/names/ship.txt", ng.info("ship").file)
    mentions(answer("explain crew.default Finn", ADMIN), folder)
  end)

  it("are short however the data came", function()
    local mod = support.folder({
      ["names.lua"] = 'require("namegen").load("words/a.txt")',
      ["words/a.txt"] = "A",
      ["languages/de/names/b.txt"] = "B",
    })
    local plain = support.folder({ ["c.txt"] = "C", ["own/d.txt"] = "D" })
    ng = namegen.new()
    assert(ng.load(mod) and ng.language("de") and ng.load(plain .. "/c.txt"))
    assert(ng.pack("opened", plain).load("own/d.txt"))
    assert(ng.load_string("F", "/srv/game/f.txt"))
    for id, path in pairs({
      a = "pack/words/a.txt",
      b = "pack/languages/de/names/b.txt",
      c = "c.txt",
      d = "pack/own/d.txt",
      f = "f.txt",
      town = ng.info("town").file,
    }) do
      assert.equal(path, file_of(id))
    end
  end)

  it("are short in the name of a pack that goes by its path", function()
    local other = support.folder({ ["navy/dock.txt"] = "Quay" })
    assert.same({ other .. "/navy" }, ng.load(other .. "/navy").loaded)
    assert.equal("navy\nnavy", answer("packs"))
    assert.equal('"Quay"  navy/dock.txt:1 (pack navy)', answer("explain dock Quay"))
    assert.is_nil(answer("info dock"):find(other, 1, true))
    assert.same({ "reload navy" }, ng.complete("reload "))
  end)

  it("are short in errors", function()
    ng = support.with_mods({
      ["m/names/f/team_names.txt"] = "T",
      ["m/names/f/default.txt"] = "D",
      ["m/names/caps.csv"] = "name,exactly\ncap,many\n",
    })
    assert(ng.define("f.hats", "caps"))
    assert.matches("^m/names/caps.csv:2: ", refusal("team f"))
    ng.add_command("boom", { run = support.compile("error('no')", "@/srv/game/init.lua") })
    assert.equal("init.lua:1: no", refusal("boom"))
  end)
end)
