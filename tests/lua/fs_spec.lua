-- The `fs` option: files that come through the game.
local namegen = require("namegen")
local support = require("support")

local fails, mentions, raises = support.fails, support.mentions, support.raises

--- A file system over a map from path to text, whose files all have this `modtime`.
local function archive(files, modtime)
  local fs = {}
  function fs.list(folder)
    local names, seen = {}, {}
    for path in pairs(files) do
      local name = path:sub(1, #folder + 1) == folder .. "/" and path:match("[^/]+", #folder + 2)
      if name and not seen[name] then
        names[#names + 1], seen[name] = name, true
      end
    end
    return names
  end
  function fs.read(path)
    return files[path]
  end
  function fs.stat(path)
    if files[path] then return { type = "file", size = #files[path], modtime = modtime } end
    for other in pairs(files) do
      if other:sub(1, #path + 1) == path .. "/" then return { type = "directory" } end
    end
  end
  return fs
end

local files, fs, ng
before_each(function()
  files = { ["zip/a.txt"] = "One\n" }
  fs = archive(files, os.time())
  ng = namegen.new({ fs = fs, builtin = false })
end)

describe("the game's file system", function()
  it("serves mods, their scripts and what those require", function()
    files["mods/m/names.lua"] = 'require("namegen").define("b", require("list"))'
    files["mods/m/list.lua"] = 'return { "Two" }'
    assert.same({ "m" }, assert(ng.load_mods("mods")).loaded)
    assert.equal("Two", ng.generate("b"))
  end)

  it("reports a link that stat didn't follow, and loads the other mods", function()
    files["mods/m/names/b.txt"], files["mods/n/names/c.txt"] = "Two\n", "Three\n"
    local stat = fs.stat
    function fs.stat(path)
      return path == "mods/m" and { type = "symlink" } or stat(path)
    end
    local report = assert(ng.load_mods("mods"))
    assert.same({ "n" }, report.loaded)
    mentions(report.errors, "mods/m", "symlink")
  end)

  it("keeps links inside their mod, if it can resolve them", function()
    files["mods/m/names/b.txt"], files["mods/n/names/c.txt"] = "Two\n", "Three\n"
    function fs.resolve(path)
      if path == "." then return nil, "there is no working folder" end
      return path == "mods/m/names/b.txt" and "/secret.txt" or "/" .. path
    end
    ng.configure({ fs = fs })
    ng.configure({ builtin = true })
    local report = assert(ng.load_mods("mods"))
    assert.same({ "n" }, report.loaded)
    mentions(report.errors, "mods/m/names/b.txt", "leads outside")
  end)

  it("hides the real one", function()
    fails("io", ng.load(support.folder({ ["a.txt"] = "A\n" })))
  end)

  for title, fraction in pairs({ whole = 0, fractional = 0.25, absent = false }) do
    it("shows an edit of the same size, with a timestamp that is " .. title, function()
      ng.configure({ fs = archive(files, fraction and os.time() + fraction or nil) })
      assert(ng.load("zip"))
      files["zip/a.txt"] = "Two\n"
      assert.same({ "zip" }, support.await(ng).loaded)
      assert.equal("Two", ng.generate("a"))
    end)
  end

  it("is asked on the coroutine that calls", function()
    local read, asked_on = fs.read, nil
    function fs.read(path)
      asked_on = coroutine.running()
      return read(path)
    end
    local thread = coroutine.create(function()
      return ng.load("zip")
    end)
    assert.is_table(select(2, coroutine.resume(thread)))
    assert.equal(thread, asked_on)
  end)

  it("lives as long as the instance, and no longer", function()
    local alive = setmetatable({}, { __mode = "k" })
    local function new_instance()
      local own = archive(files)
      own.instance, alive[own] = namegen.new({ fs = own }), true
      return own.instance
    end
    local holder = { new_instance() }
    collectgarbage()
    assert(holder[1].load("zip"))
    holder[1] = nil
    for _ = 1, 3 do
      collectgarbage()
    end
    assert.is_nil(next(alive))
  end)
end)

describe("configure", function()
  it("keeps the options that it isn't given", function()
    ng.configure({})
    assert.is_false(ng.has("human"))
    ng.configure({ builtin = true })
    assert.is_true(ng.has("human"))
    assert(ng.load("zip"))
  end)

  it("changes nothing when it comes too late", function()
    assert(ng.define("x", { "X" }))
    raises(ng.configure, { fs = archive({}) })
    collectgarbage()
    assert(ng.load("zip"))
  end)

  it("wants all three functions", function()
    mentions(raises(ng.configure, { fs = { list = fs.list, read = fs.read } }), "'stat'")
    mentions(raises(namegen.new, { fs = "zip" }), "table expected")
  end)
end)

describe("a file function", function()
  local shown = setmetatable({}, {
    __tostring = function()
      return "shown"
    end,
  })
  for _, case in ipairs({
    {
      "read",
      "disk gone",
      function()
        error("disk gone")
      end,
    },
    {
      "read",
      "no access",
      function()
        return nil, "no access"
      end,
    },
    { "read", "fs.read returned nil", function() end },
    {
      "read",
      "fs.read returned number",
      function()
        return 1
      end,
    },
    {
      "read",
      "shown",
      function()
        error(shown)
      end,
    },
    {
      "read",
      "'fs' failed",
      function()
        error({})
      end,
    },
    { "read", "yield", coroutine.yield },
    {
      "list",
      "fs.list returned string",
      function()
        return "a.txt"
      end,
    },
    {
      "list",
      "a number among its names",
      function()
        return { 1 }
      end,
    },
    {
      "stat",
      "fs.stat returned boolean",
      function()
        return true
      end,
    },
    {
      "stat",
      "no 'type'",
      function()
        return {}
      end,
    },
    {
      "stat",
      "'size'",
      function()
        return { type = "file", size = "1" }
      end,
    },
    {
      "stat",
      "can't be called from",
      function()
        ng.generate("a")
      end,
    },
  }) do
    local name, cause, broken = case[1], case[2], case[3]
    it(("%s fails the load with %q, and no more"):format(name, cause), function()
      local working = fs[name]
      fs[name] = broken
      mentions(
        fails(
          "io",
          coroutine.wrap(function()
            return ng.load("zip")
          end)()
        ),
        "zip",
        cause
      )
      fs[name] = working
      assert(ng.load("zip"))
    end)
  end

  it("can't have the instance closed under the core", function()
    local _, userdata = debug.getupvalue(ng.generate, 1)
    if not userdata then return pending("Lua 5.1 hides a C function's upvalues") end
    function fs.read()
      debug.getmetatable(userdata).__gc(userdata)
      return "One\n"
    end
    mentions(raises(ng.load, "zip"), "finalised")
    mentions(raises(ng.generate, "a"), "finalised")
  end)
end)
