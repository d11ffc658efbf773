-- The team on show, and how it is drawn.
local namegen = require "namegen"

local COLUMNS, CARD_WIDTH, CARD_HEIGHT, GAP = 2, 368, 56, 8
local LEFT, TOP = 28, 184
local BRIGHT, DIM, CARD = { 0.95, 0.95, 0.92 }, { 0.6, 0.65, 0.72 }, { 0.17, 0.2, 0.26 }

local roster = {}
local faction_number, team_number = 1, 1
local title_font, name_font

function roster.refresh()
  local factions = namegen.factions()
  local faction = factions[(faction_number - 1) % #factions + 1]
  roster.team, roster.problem = namegen.team(faction, { key = team_number })
end

function roster.next_team()
  team_number = team_number + 1
  roster.refresh()
end

function roster.turn_faction(step)
  faction_number = faction_number + step
  roster.refresh()
end

-- Stands in for art: each hat gets a colour of its own.
local function colour_of(hat)
  local hash = 0
  for index = 1, #hat do
    hash = (hash * 31 + hat:byte(index)) % 997
  end
  local function channel(turn)
    return 0.65 + 0.3 * math.sin(hash + turn)
  end
  return channel(0), channel(2), channel(4)
end

local function draw_portrait(hat, x, y)
  love.graphics.setColor(0.93, 0.78, 0.64)
  love.graphics.circle("fill", x, y + 4, 14)
  love.graphics.setColor(CARD)
  love.graphics.circle("fill", x - 5, y + 5, 2)
  love.graphics.circle("fill", x + 5, y + 5, 2)
  if not hat then return end
  love.graphics.setColor(colour_of(hat))
  love.graphics.rectangle("fill", x - 11, y - 18, 22, 14, 4)
  love.graphics.rectangle("fill", x - 18, y - 7, 36, 5, 2)
end

local function draw_member(member, x, y)
  love.graphics.setColor(CARD)
  love.graphics.rectangle("fill", x, y, CARD_WIDTH, CARD_HEIGHT, 6)
  draw_portrait(member.hat, x + 32, y + CARD_HEIGHT / 2)
  love.graphics.setColor(BRIGHT)
  love.graphics.print(member.name, name_font, x + 64, y + 9)
  love.graphics.setColor(DIM)
  love.graphics.print(member.hat or "", x + 64, y + 32)
end

function roster.draw()
  title_font = title_font or love.graphics.newFont(24)
  name_font = name_font or love.graphics.newFont(16)
  love.graphics.clear(0.11, 0.13, 0.17)

  local team = roster.team
  love.graphics.setColor(BRIGHT)
  love.graphics.print(team and team.name or roster.problem, title_font, LEFT, TOP)
  love.graphics.setColor(DIM)
  local help = "Space: new names     Left, Right: faction     L: language     F1: console"
  love.graphics.print(help, LEFT, love.graphics.getHeight() - 28)
  if not team then return end

  love.graphics.printf(team.faction, LEFT, TOP + 12, COLUMNS * CARD_WIDTH + GAP, "right")
  for index, member in ipairs(team.members) do
    local column, row = (index - 1) % COLUMNS, math.floor((index - 1) / COLUMNS)
    draw_member(member, LEFT + column * (CARD_WIDTH + GAP), TOP + 44 + row * (CARD_HEIGHT + GAP))
  end
end

return roster
