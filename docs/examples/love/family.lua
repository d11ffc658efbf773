-- Three generations of a family. The game says who is whose child, and the mod what that does to a
-- name.
local namegen = require "namegen"

local LEFT, TOP, COLUMN_WIDTH = 28, 490, 250
local BRIGHT, DIM = { 0.95, 0.95, 0.92 }, { 0.6, 0.65, 0.72 }
local GENERATIONS = {
  { role = "grandfather", gender = "male" },
  { role = "father", gender = "male" },
  { role = "daughter", gender = "female" },
}

local family = { number = 1 }

function family.refresh()
  local father = {}
  family.people, family.problem = {}, nil
  for index, generation in ipairs(GENERATIONS) do
    local name, parts = namegen.generate("settler", {
      key = family.number .. " " .. generation.role,
      with = { gender = generation.gender, father = father.given, home = father.home },
      parts = true,
    })
    if not name then
      family.problem = parts -- A failure's second result is its message.
      return
    end
    family.people[index] = { name = name, role = generation.role, parts = parts }
    father = parts
  end
end

function family.next_family()
  family.number = family.number + 1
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
