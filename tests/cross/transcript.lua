-- Uses each thing that the module asks of the operating system, and prints what every platform
-- must agree on. It edits a file, so it runs in a copy of this folder.
local namegen = require "namegen"

local function show(id)
  print(id, table.concat(assert(namegen.generate_many(id, 5)), ", "))
end

local function unseeded_names()
  return table.concat(namegen.new().generate_many("human", 10))
end
assert(unseeded_names() ~= unseeded_names(), "no entropy")

local report = assert(namegen.load_mods "моды")
assert(#report.errors == 0, report.errors[1])
assert(report.loaded[1] == "北方")

namegen.seed(2026)
for _, id in ipairs(namegen.list()) do
  show(id)
end
print(namegen.generate("elder", { key = 2 ^ 40 }), namegen.fingerprint())

local stream = namegen.stream { seed = "saved", unique = true }
stream:generate_many("elf", 3)
print(stream:save())

for _, line in ipairs { "team --seed 1", "name 村 5 --seed 1" } do
  print(select(2, assert(namegen.command(line))))
end

assert(select(3, namegen.load "нет") == "io")

assert(namegen.load "edited.txt")
local file = assert(io.open("edited.txt", "wb"))
assert(file:write "Later\n") -- The size stays the same.
assert(file:close())
local deadline = os.time() + 30
while not namegen.poll() do
  assert(os.time() < deadline, "the edit went unnoticed")
end
assert(namegen.generate "edited" == "Later")
