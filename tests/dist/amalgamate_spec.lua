-- src/dist/amalgamate.lua, on small trees whose files link but couldn't simply be pasted together.
local support = require("support")

if _VERSION ~= "Lua 5.4" then return pending("the generator runs on Lua 5.4") end

local LUA = os.getenv("NAMEGEN_LUA") or "lua5.4"
local MAIN = [[
#include <stdio.h>
#include "a.h"
#include "b.h"
int main(void) { printf("%d %d", ng_a(), ng_b()); }
]]

--- Joins a tree with these files in src/, and runs it. Returns what either step printed.
local function join(sources)
  local files = {
    ["src/dist/namegen.c.in"] = "// _KNOWN_SOURCE\n@HEADERS@@VARIABLES@@SOURCES@",
    ["lib/utf8proc.c"] = "",
    ["lib/utf8proc.h"] = "",
    ["src/a.h"] = "int ng_a(void);\n",
    ["src/b.h"] = "int ng_b(void);\n",
    ["src/namegen.h"] = "int main(void);\n",
    ["src/main.c"] = '#include "namegen.h"\n' .. MAIN,
  }
  for name, text in pairs(sources) do
    files["src/" .. name] = text
  end
  local steps = {
    "exec 2>&1; unset LD_PRELOAD; cd " .. support.quote(support.folder(files)),
    ("%s %s . lib src/*.c >all.c"):format(
      support.quote(LUA),
      support.quote(support.source .. "/src/dist/amalgamate.lua")
    ),
    "! LC_ALL=C grep '[^ -~]' all.c",
    "cc -std=c11 -Wall -Wextra -Wpedantic -Werror -c all.c",
    "! nm -g all.o | grep ng_",
    "cc all.o -o all && ./all",
  }
  return support.shell(table.concat(steps, " && ")).out
end

describe("the single source file", function()
  it("keeps each source's names and macros apart, and leaves members alone", function()
    local source = [[
#include <stddef.h>
#include "ROOM.h"
#define STEP VALUE
enum { FIRST = 1, size = VALUE, LAST };
typedef struct item { int count, table[size]; int (*pick)(int); struct item *next; } item;
typedef int (*picker)(int);
static const int table[] = {1, 2}, other = STEP;
static int pick(int n) { return n * other; }
static int count(const item *it) { return it->count + (int)offsetof(item, count); }
int ng_ROOM(void) {
  struct { picker pick; } local = {.pick = pick};
  item it = {.count = table[FIRST], .pick = local.pick};
  return it.pick(count(&it)) + LAST + (int)sizeof "count";
}
]]
    local function make(room, value)
      return (source:gsub("%u+", { ROOM = room, VALUE = value }))
    end
    assert.equal("37 67", join { ["a.c"] = make("a", "10"), ["b.c"] = make("b", "20") })
  end)

  for kind, case in pairs {
    type = { "typedef int ng_x;", "ng_x" },
    tag = { "struct ng_x { int n; };", "struct ng_x" },
    enumerator = { "enum { NG_X };", "NG_X" },
    ["function"] = { "static inline int ng_x(void) { return 5; }", "ng_x" },
    variable = { "extern int ng_x;", "ng_x" },
    macro = { "#define NG_X 1", "NG_X" },
    ["name of two kinds"] = { "typedef int ng_x;", "ng_x", "#define ng_x(n) n" },
  } do
    it("refuses two headers with one " .. kind, function()
      local printed = join {
        ["one.h"] = case[1] .. "\n",
        ["two.h"] = "\n" .. (case[3] or case[1]) .. "\n",
        ["a.c"] = '#include "one.h"\n',
        ["b.c"] = '#include "two.h"\n',
      }
      assert.same(
        { ("src/two.h:2: %s is in src/one.h too: rename one"):format(case[2]) },
        support.lines(printed)
      )
    end)
  end

  it("lets a header complete a struct that another has declared", function()
    local printed = join {
      ["one.h"] = "typedef struct ng_x ng_x;\n",
      ["two.h"] = "typedef struct ng_x { int n; } ng_x;\n",
      ["a.c"] = '#include "a.h"\n#include "two.h"\nint ng_a(void) { return (ng_x){1}.n; }\n',
      ["b.c"] = '#include "b.h"\n#include "one.h"\nint ng_b(void) { return 2; }\n',
    }
    assert.equal("1 2", printed)
  end)

  it("shares variables and opaque structs, and keeps the bytes of text", function()
    local printed = join {
      ["z.h"] = "extern const char ng_text[];\nextern struct ng_box *const ng_box;\n",
      ["z.c"] = '#include "z.h"\nconst char ng_text[] = "é1"; // é\n'
        .. "struct ng_box { int n; };\nstruct ng_box *const ng_box = 0;\n",
      ["a.c"] = '#include "a.h"\n#include "z.h"\nint ng_a(void) { return ng_text[1] & 255; }\n',
      ["b.c"] = '#include "b.h"\n#include "z.h"\nint ng_b(void) { return !ng_box; }\n',
    }
    assert.equal("169 1", printed)
  end)

  it("names the line of what it can't join", function()
    local printed = join {
      ["a.c"] = "#define _KNOWN_SOURCE\n#define _NEW_SOURCE\n#define QUOTE(x) #x\n",
      ["b.c"] = "\nint loose(void) { return 0; }\n",
    }
    support.mentions(
      printed,
      "src/a.c:2: _NEW_SOURCE must come before every include",
      "src/a.c:3: write this without #",
      "src/b.c:2: make loose static"
    )
    assert.equal(3, #support.lines(printed))
  end)
end)
