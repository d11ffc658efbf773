-- Three generations of a family. The game says who is whose child, and the mod what that does to a
-- name. They are saved as records, so they stay the same people whatever happens to the mod.
local namegen = require "namegen"

local SAVE_FILE = "family.txt"
local LEFT, TOP, COLUMN_WIDTH = 28, 490, 250
local BRIGHT, DIM = { 0.95, 0.95, 0.92 }, { 0.6, 0.65, 0.72 }
local GENERATIONS = {
  { role = "grandfather", gender = "male" },
  { role = "father", gender = "male" },
  { role = "daughter", gender = "female" },
}

local family = { records = {} }

-- Names are never saved: they come from the records, in the language of the moment.
function family.refresh()
  family.people = {}
  for index, record in ipairs(family.records) do
    local name, message = namegen.recall(record)
    family.people[index] = { name = name or message, role = GENERATIONS[index].role }
  end
end

function family.found()
  local dice, records = namegen.stream(), {}
  for index, generation in ipairs(GENERATIONS) do
    local father = records[index - 1]
    local record, name_or_message = dice:record("settler", {
      with = { gender = generation.gender },
      inherit = father and { father = { father, "given" }, home = { father, "home" } },
    })
    family.problem = not record and name_or_message
    if not record then return end
    records[index] = record
  end
  assert(love.filesystem.write(SAVE_FILE, table.concat(records, "\n")))
  family.records = records
  family.refresh()
end

function family.load()
  if not love.filesystem.getInfo(SAVE_FILE) then return family.found() end
  local next_record = love.filesystem.read(SAVE_FILE):gmatch "%S+"
  for index = 1, #GENERATIONS do
    family.records[index] = next_record() or ""
  end
  family.refresh()
end

function family.draw()
  love.graphics.setColor(BRIGHT)
  if family.problem then return love.graphics.print(family.problem, LEFT, TOP) end
  for index, person in ipairs(family.people) do
    local x = LEFT + (index - 1) * COLUMN_WIDTH
    love.graphics.setColor(BRIGHT)
    love.graphics.print(person.name, x, TOP)
    love.graphics.setColor(DIM)
    love.graphics.print(person.role, x, TOP + 18)
  end
end

return family
