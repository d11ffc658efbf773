-- The public names, which programs depend on. Changing a list here changes that promise.
local namegen = require("namegen")
local support = require("support")

local FUNCTIONS = [[
  add_command add_faction block command complete configure define explain extend faction factions
  fingerprint generate generate_many has info list load load_mods load_string mods new on_reload
  pack packs poll reload remove restore seed stream team unload
  allow is_blocked
  language languages use
  recall record
  audit check
  respell
]]
local STREAM_METHODS = "generate generate_many is_taken record release reserve save team"
local FLAGS = "--help --language --load --mods --no-builtin --follow-links --use --version"
local COMMANDS = {
  "name ID [COUNT] [--seed S] [--word I] [--key K] [--unique] [--distance N] [--stable] "
    .. "[--min-length N] [--max-length N] [--starts-with S] [--with K=V]... "
    .. "[--inherit K=RECORD[.PART]]... [--avoid K=V]... [--parts] [--rule R]... "
    .. "[--overflow ID] [--record] [--format F]",
  "recall RECORD [--rule R] [--language TAG] [--with K=V]... [--inherit K=RECORD[.PART]]... "
    .. "[--parts] [--record]",
  "team [FACTION] [--size N] [--seed S] [--with K=V]... [--inherit K=RECORD[.PART]]... "
    .. "[--avoid K=V]... [--records] [--format F]",
  "list [TEXT] [--format F]",
  "factions",
  "packs",
  "languages",
  "language [TAG] [--none]",
  "info ID [--format F]",
  "explain ID|RECORD [NAME] [--with K=V]...",
  "respell TEXT [FONT] [--letters S]",
  "help [COMMAND]",
  "reload [PACK]",
  "load PATH [--follow-links]",
  "use NAME",
  "unload PACK",
  "check PATH [--strict] [--follow-links] [--format F]",
  "audit ID [COUNT] [--words FILE] [--format F]",
}

local function set_of(text, pattern)
  local set = {}
  for word in text:gmatch(pattern or "%S+") do
    set[word] = true
  end
  return set
end

local function keys_of(functions)
  local set = {}
  for name in pairs(functions) do
    set[name] = not name:find("^__") or nil
  end
  return set
end

describe("the interface", function()
  it("is the same for the module and an instance", function()
    for _, api in ipairs({ namegen, namegen.new() }) do
      assert.same(set_of(FUNCTIONS .. " version"), keys_of(api))
      assert.matches("^%d+%.%d+%.%d+$", api.version)
    end
  end)

  it("is a pack's too, but for the two functions that read outside its folder", function()
    local expected, pack = set_of(FUNCTIONS .. " version"), namegen.new().pack("mod")
    expected.audit, expected.check = nil, nil
    assert.same(expected, keys_of(pack))
    assert.same(expected, keys_of(pack.pack("inner")))
  end)

  it("has these stream methods", function()
    assert.same(set_of(STREAM_METHODS), keys_of(debug.getmetatable(namegen.stream()).__index))
  end)

  it("has these console commands", function()
    local usages = {}
    for i, name in ipairs(namegen.complete("")) do
      usages[i] = select(2, namegen.command("help " .. name)):match("[^\n]*")
    end
    assert.same(COMMANDS, usages)
  end)

  it("has these program flags", function()
    assert.same(set_of(FLAGS), set_of(support.run({ "--help" }).out, "\n  (%-%-%S+)"))
  end)

  it("is exactly what the annotations declare", function()
    local annotations = support.read(support.source .. "/lua/meta/namegen.lua")
    assert.same(set_of(FUNCTIONS), set_of(annotations, "\nfunction namegen%.([%w_]+)"))
    assert.same(set_of(STREAM_METHODS), set_of(annotations, "\nfunction Stream:([%w_]+)"))
  end)

  it("is all in the manual", function()
    local manual = support.read(support.source .. "/docs/lua.md")
    for name in (FUNCTIONS .. STREAM_METHODS):gmatch("%S+") do
      assert.matches("[`:]" .. name .. "%(", manual)
    end
  end)
end)

describe("a caller's mistake", function()
  local ng = namegen.new()
  local mistakes = {
    { "builtin", "new", { bultin = false } },
    { 'the nearest is "admin"', "command", "help", { amdin = true } },
    { "admin: boolean expected", "command", "help", { admin = "no" } },
    { "table expected", "command", "help", true },
    { "string expected", "command" },
    { "string expected", "complete", 1 },
    { "function expected", "on_reload", {} },
    { 'the nearest is "help"', "add_command", "x", { run = print, hlep = "" } },
    { "run: function expected", "add_command", "x", {} },
    { "one plain word", "add_command", "two words", { run = print } },
    { "one plain word", "add_command", "", { run = print } },
    { "string expected", "reload", {} },
    { "string expected", "unload" },
    { "string expected", "pack", "mod", {} },
  }

  it("is raised at the caller's line", function()
    for _, mistake in ipairs(mistakes) do
      local message = support.raises(function()
        ng[mistake[2]](mistake[3], mistake[4])
      end)
      assert.matches("^[^:]*interface_spec%.lua:%d+: ", message)
      support.mentions(message, mistake[1])
    end
  end)
end)

describe("the module", function()
  it("sets no global, and needs none once it has loaded", function()
    local path = package.searchpath("namegen", package.cpath)
    local open = assert(package.loadlib(path, "luaopen_namegen"))
    local load_line = "load " .. support.folder({ ["pet.txt"] = "Rex\n" })
    local lines =
      { "help", "team", "name elf --avoid elf=Bo", "info elf", "list", "language de", load_line }

    -- `_G` is emptied first, or what the `require` above had set would hide a leak.
    local G, next, pcall, setmetatable, metatable = _G, next, pcall, setmetatable, getmetatable(_G)
    local globals, answered = {}, 0
    for name, value in next, G do
      globals[name], G[name] = value, nil
    end
    local ok, answer = pcall(function()
      setmetatable(G, { __index = globals })
      local fresh = open()
      setmetatable(G, nil)
      local ng = fresh.new()
      ng.pack("mod").on_reload(function() end)
      ng.add_command("pet", { run = ng.list })
      for _, line in next, lines do
        answered = answered + (ng.command(line, { admin = true }) and 1 or 0)
      end
      return ng.complete("pe")
    end)
    local leaked = next(G)
    for name, value in next, globals do
      G[name] = value
    end
    setmetatable(G, metatable)
    assert.is_nil(leaked)
    assert.same({ true, { "pet" }, #lines }, { ok, answer, answered })
  end)

  it("has a local for each global that its functions use", function()
    local folder = support.source .. "/lua/namegen/"
    local is_for_the_program = { ["cli.lua"] = true, ["prompt.lua"] = true }
    local uses = 0
    for _, file in ipairs(support.entries(folder)) do
      local code = is_for_the_program[file] and "" or support.read(folder .. file)
      code = code:gsub('"[^"\n]*"', ""):gsub("%-%-[^\n]*", "")
      for indented in code:gmatch("\n +([^\n]*)") do
        for name in indented:gmatch("%f[%w_.:]([%a_][%w_]*)[(.,]") do
          if rawget(_G, name) ~= nil then
            uses = uses + 1
            local listed = "[^=\n]*%f[%w_]" .. name .. "%f[^%w_]"
            local is_local = code:find("local " .. listed) or code:find("\nfunction " .. listed)
            assert(is_local, file .. " has no local " .. name)
          end
        end
      end
    end
    assert.is_true(uses > 50)
  end)
end)
