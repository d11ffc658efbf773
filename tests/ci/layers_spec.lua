-- .ci/layers.lua, on small trees that each break one rule.
local support = require("support")

local LUA = os.getenv("NAMEGEN_LUA") or "lua5.4"

-- A row that a test adds is on line 9.
local MAP = [[
| Folder | Job | Uses | Start at |
|---|---|---|---|
| `src/api.h` | The interface | Nothing | |
| `src/low/` | Either \| or | All above | `a.h` |
| `src/high/` | More | All above | `b.h` |
| `lua/absent/` | Outside src/ | Whatever it likes | |
| `src/side/` | Apart | `src/api.h`, `src/low/` | `c.c` |
| `src/side/top/` | A listed subfolder | `src/high/` | |
]]

--- Checks a sound tree with these files added or replaced. Returns the faults.
local function faults(changes)
  local files = {
    ["docs/architecture.md"] = MAP .. "\n| `src/absent/` | In another table | Nothing | |\n",
    ["src/api.h"] = "#include <stddef.h>",
    ["src/low/a.h"] = '#include "api.h"',
    ["src/low/a.c"] = '#include "low/a.h"\n#include "private.h"',
    ["src/low/private.h"] = "",
    ["src/high/b.h"] = '#include "api.h"\n#include "low/a.h"',
    ["src/side/c.c"] = '#include "api.h"\n#include "low/a.h"\n// #include "high/b.h"',
    ["src/side/top/d.c"] = '#include "high/b.h"',
    ["src/meson.build"] = "",
  }
  for path, text in pairs(changes) do
    files[path] = text
  end
  local result = support.shell(
    ("%s %s %s"):format(
      support.quote(LUA),
      support.quote(support.source .. "/.ci/layers.lua"),
      support.quote(support.folder(files))
    )
  )
  assert.equal(result.err == "" and 0 or 1, result.status)
  return support.lines(result.err)
end

local function with_row(row)
  return faults({ ["docs/architecture.md"] = MAP .. row })
end

describe("the check of layers", function()
  it("passes a tree that keeps to its table", function()
    assert.same({}, faults({}))
  end)

  it("refuses a row below, however the include is spelled", function()
    for _, include in ipairs({
      '#include "high/b.h"',
      '#include "../high/b.h"',
      "#include <high/b.h>",
      ' #  include"./../high/b.h" // Why.',
    }) do
      assert.same(
        { "src/low/x.c:2: layer: src/low/ may not use src/high/" },
        faults({ ["src/low/x.c"] = "\n" .. include })
      )
    end
  end)

  it("refuses a row above that a list leaves out", function()
    assert.same(
      { "src/side/c.c:1: layer: src/side/ may not use src/high/" },
      faults({ ["src/side/c.c"] = '#include "high/b.h"' })
    )
  end)

  it("lets a row that uses Nothing use nothing", function()
    assert.same(
      { "src/api.h:1: layer: src/api.h may not use src/low/" },
      faults({ ["src/api.h"] = '#include "low/x.h"', ["src/low/x.h"] = "" })
    )
  end)

  it("refuses a file outside src/", function()
    assert.same(
      { "src/low/x.c:1: layer: src/low/ may not use tests/x.h" },
      faults({ ["src/low/x.c"] = '#include "../../tests/x.h"', ["tests/x.h"] = "" })
    )
  end)

  it("gives a subfolder the row of its nearest listed parent", function()
    assert.same(
      {
        "src/side/deep/x.c:2: layer: src/side/ may not use src/high/",
        "src/side/top/deep/x.c:1: layer: src/side/top/ may not use src/low/",
      },
      faults({
        ["src/side/deep/x.c"] = '#include "low/a.h"\n#include "high/b.h"',
        ["src/side/top/deep/x.c"] = '#include "low/a.h"\n#include "high/b.h"',
      })
    )
  end)

  it("looks beside the including file first", function()
    assert.same({}, faults({ ["src/low/x.c"] = '#include "high/b.h"', ["src/low/high/b.h"] = "" }))
  end)

  it("refuses an include that resolves nowhere", function()
    assert.same(
      { 'src/high/x.c:1: unresolved: "a.h" is neither here nor in src/' },
      faults({ ["src/high/x.c"] = '#include "a.h"' })
    )
  end)

  it("refuses a source file in no row", function()
    assert.same({
      "src/lower/x.c:1: unlisted: no row of docs/architecture.md holds it",
      "src/x.h:1: unlisted: no row of docs/architecture.md holds it",
    }, faults({ ["src/lower/x.c"] = "", ["src/x.h"] = "" }))
  end)

  it("keeps private.h to its own folder", function()
    for _, file in ipairs({ "src/high/x.c", "src/low/deep/x.c" }) do
      assert.same(
        { file .. ":1: private: src/low/private.h is for its own folder only" },
        faults({ [file] = '#include "low/private.h"' })
      )
    end
  end)

  it("finds a circle through modules' sources and headers", function()
    assert.same(
      { "src/low/z.c:2: circle: src/low/x -> src/low/y -> src/low/z -> src/low/x" },
      faults({
        ["src/low/x.h"] = "",
        ["src/low/x.c"] = '#include "x.h"\n#include "y.h"',
        ["src/low/y.h"] = '#include "z.h"',
        ["src/low/z.h"] = "",
        ["src/low/z.c"] = '#include "z.h"\n#include "x.h"',
      })
    )
  end)

  it("takes private.h for a module of its own", function()
    assert.same(
      { "src/low/private.h:1: circle: src/low/a -> src/low/private.h -> src/low/a" },
      faults({ ["src/low/private.h"] = '#include "a.h"' })
    )
    assert.same({}, faults({ ["src/low/private.c"] = '#include "a.h"' }))
  end)

  for row, fault in pairs({
    ["| `src/gone/` | | Nothing | |"] = "missing: there is no folder src/gone/",
    ["| `src/gone.h` | | Nothing | |"] = "missing: there is no file src/gone.h",
    ["| `src/low/` | | All above | |"] = "table: src/low/ has two rows",
    ["| `src/meson.build` | | `src/typo/` | |"] = "table: src/typo/ has no row",
    ["| `src/meson.build` | | All | |"] = 'table: Uses is "Nothing", "All above" or a list',
  }) do
    it("refuses the row " .. row, function()
      assert.same({ "docs/architecture.md:9: " .. fault }, with_row(row))
    end)
  end

  it("fails without a table", function()
    local found = faults({ ["docs/architecture.md"] = "| Folder | Job | Start at |" })
    support.mentions(found, "docs/architecture.md:1: table: no table")
  end)
end)
