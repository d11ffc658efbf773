-- `on_reload`, and callbacks that behave badly.
local support = require("support")

local mentions = support.mentions

describe("on_reload", function()
  local ng, folder, heard, edits

  local function edit()
    edits = edits + 1
    support.write(folder .. "/navy/names/ship.txt", "Ship " .. edits .. "\n")
  end

  local function edit_and_reload()
    edit()
    return assert(ng.reload())
  end

  local function listener(label)
    return function()
      heard[#heard + 1] = label
    end
  end

  before_each(function()
    ng, folder = support.with_mods({ ["navy/names/ship.txt"] = "Heron\n" })
    heard, edits = {}, 0
  end)

  it("passes the report of a poll, a reload and the console's reload", function()
    ng.on_reload(function(report)
      heard[#heard + 1] = report
    end)
    edit()
    assert.equal(support.await(ng), heard[1])
    assert.equal(edit_and_reload(), heard[2])
    edit()
    assert.is_true((ng.command("reload", { admin = true })))
    assert.same({ "navy" }, heard[3].loaded)
  end)

  it("is silent without news, even of an old failure", function()
    support.write(folder .. "/navy/names/ship.txt", "{\n")
    ng.on_reload(listener("a"))
    for _ = 1, 3 do
      assert.equal(1, #ng.reload().errors)
    end
    assert.same({ "a" }, heard)
  end)

  it("calls in order, until cancelled", function()
    local callback = listener("a")
    local cancel = ng.on_reload(callback)
    ng.on_reload(listener("b"))
    ng.on_reload(callback)
    edit_and_reload()
    cancel()
    cancel()
    edit_and_reload()
    assert.same({ "a", "b", "a", "b", "a" }, heard)
  end)

  it("lets a callback cancel itself and others, and add more", function()
    local cancel_first, cancel_second
    cancel_first = ng.on_reload(function()
      ng.on_reload(listener("added"))
      cancel_first()
      cancel_second()
    end)
    cancel_second = ng.on_reload(listener("second"))
    ng.on_reload(listener("third"))
    edit_and_reload()
    edit_and_reload()
    assert.same({ "third", "third", "added" }, heard)
  end)

  it("puts a callback's error in the report, and goes on", function()
    ng.on_reload(function()
      error("two\nlines")
    end)
    ng.on_reload(function()
      error(setmetatable({}, { __tostring = error }))
    end)
    ng.on_reload(listener("last"))
    edit()
    local errors = support.await(ng).errors
    assert.matches(
      "callbacks_spec%.lua:%d+: two\\x0alines %(in an on_reload callback%)$",
      errors[1]
    )
    assert.equal(2, #errors)
    assert.same({ "last" }, heard)
  end)

  it("treats a yield as an error, so that later reports aren't held up", function()
    ng.on_reload(function()
      coroutine.yield()
    end)
    ng.on_reload(listener("last"))
    mentions(coroutine.wrap(edit_and_reload)().errors, "yield")
    edit_and_reload()
    assert.same({ "last", "last" }, heard)
  end)

  it("lets a callback poll, reload and unload", function()
    ng.on_reload(function()
      assert.is_nil(ng.poll())
      assert.same({}, ng.reload().loaded)
      assert.same({ "navy" }, ng.unload("navy").removed)
    end)
    assert.same({}, edit_and_reload().errors)
    assert.same({}, ng.packs())
  end)

  it("tells of a callback's own reload after the one that caused it", function()
    local second
    ng.on_reload(function()
      second = second or edit_and_reload()
    end)
    ng.on_reload(function(report)
      heard[#heard + 1] = report
    end)
    assert.equal(edit_and_reload(), heard[1])
    assert.equal(second, heard[2])
  end)

  it("stops callbacks that make news for ever", function()
    local cancel = ng.on_reload(edit_and_reload)
    mentions(edit_and_reload().errors, "still reload after 16 reports")
    cancel()
    ng.on_reload(listener("later"))
    assert.same({}, edit_and_reload().errors)
    assert.same({ "later" }, heard)
  end)

  it("drops a pack's callbacks when it is unloaded or emptied", function()
    ng.pack("Ärger").on_reload(listener("unloaded"))
    ng.pack("again").on_reload(listener("emptied"))
    ng.pack("stays").on_reload(listener("kept"))
    assert(ng.unload("äRGER"))
    ng.pack("again").on_reload(listener("new"))
    edit_and_reload()
    assert.same({ "kept", "new" }, heard)
  end)

  it("lets a pack's script run again from its own callback", function()
    local function run_script()
      heard[#heard + 1] = "ran"
      ng.pack("scripted").on_reload(run_script)
    end
    run_script()
    edit_and_reload()
    edit_and_reload()
    assert.same({ "ran", "ran", "ran" }, heard)
  end)
end)
