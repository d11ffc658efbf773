-- Lua's collector feels the memory behind streams and instances.
local namegen = require("namegen")
local support = require("support")

local ROUNDS = 40
-- Lua 5.2 and 5.3 take longer over a cycle. More rounds don't make their piles larger.
local MAX_PILE = (_VERSION == "Lua 5.2" or _VERSION == "Lua 5.3") and 25 or 20

--- The most objects that were uncollected at once, of those that `make` gave and were dropped.
--- They are values, since a weak key stays for a cycle after its finaliser has freed the memory.
local function pile(make)
  local dropped, most = setmetatable({}, { __mode = "v" }), 0
  collectgarbage()
  for round = 1, ROUNDS do
    dropped[round] = assert(make())
    local count = 0
    for _ in pairs(dropped) do
      count = count + 1
    end
    most = math.max(most, count)
  end
  return most
end

-- Each object takes over a megabyte, and makes next to no garbage in Lua: its names are long, and
-- are strings that Lua has already, or are never returned.
local names = {}
for i = 1, 30000 do
  names[i] = ("%036d"):format(i)
end
local text = table.concat(names, "\n")
local ng = support.bare()
assert(ng.load_string(text, "serial.txt"))

local function filled_by(fill)
  return function()
    local stream = ng.stream({ seed = 1, unique = true })
    for i = 1, 20000 do
      assert(fill(stream, names[i]))
    end
    return stream
  end
end

local reserved = filled_by(function(stream, name)
  return stream:reserve(name)
end)
local saved = reserved():save()

local makers = {
  ["restored streams"] = function()
    return ng.restore(saved)
  end,
  ["streams that grew by reserve"] = reserved,
  ["streams that grew by generate"] = filled_by(function(stream)
    return stream:generate("serial")
  end),
}

local has_modes = _VERSION >= "Lua 5.4"

for _, mode in ipairs(has_modes and { "incremental", "generational" } or { "incremental" }) do
  describe("the " .. mode .. " collector", function()
    local previous
    setup(function()
      previous = has_modes and collectgarbage(mode)
    end)
    teardown(function()
      if previous then collectgarbage(previous) end
    end)

    for what, make in pairs(makers) do
      it("keeps up with " .. what, function()
        local most = pile(make)
        assert(most <= MAX_PILE, most .. " piled up")
        if has_modes then assert.equal(mode, collectgarbage(mode)) end
      end)
    end

    it("keeps up with streams that grew by generate_many", function()
      -- Lua sees the list, at 16 bytes a name at most.
      local most = pile(function()
        local stream = ng.stream({ seed = 1, unique = true })
        return stream:generate_many("serial", 10000) and stream
      end)
      assert(most <= MAX_PILE, most .. " piled up")
    end)

    it("keeps up with instances that grew after they were made", function()
      local instances = {}
      for i = 1, ROUNDS do
        instances[i] = support.bare()
      end
      local most = pile(function()
        local instance = table.remove(instances)
        return instance.load_string(text, "serial.txt") and instance.has
      end)
      assert(most <= MAX_PILE, most .. " piled up")
    end)

    it("stays stopped", function()
      local dropped = setmetatable({}, { __mode = "k" })
      collectgarbage("stop")
      finally(function()
        collectgarbage("restart")
      end)
      dropped[{}] = true
      for _ = 1, 20 do
        assert(ng.restore(saved) and namegen.new())
      end
      local can_say, is_running = pcall(collectgarbage, "isrunning") -- Lua 5.1 can't.
      assert.is_false(can_say and is_running)
      assert.is_table((next(dropped)))
    end)

    it("does no work for memory that a call gives back", function()
      local dropped, stream = setmetatable({}, { __mode = "k" }), reserved()
      local damaged = saved:sub(1, -9)
      collectgarbage()
      dropped[{}] = true
      for _ = 1, 50 do
        assert(stream:reserve(names[1]) and not ng.restore(damaged))
      end
      assert.is_table((next(dropped)))
    end)
  end)
end
