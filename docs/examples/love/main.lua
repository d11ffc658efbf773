-- A team and a family. Edit a file in mods/ while the game runs: the team follows, and the
-- family, which is saved, stays who it is.

-- The module lies beside the game, which may have been started from any folder.
local library = jit.os == "Windows" and "/?.dll;" or "/?.so;"
package.cpath = love.filesystem.getSourceBaseDirectory() .. library .. package.cpath

local namegen = require "namegen"
local console = require "console"
local family = require "family"
local roster = require "roster"

local function show_problems(report)
  for _, problems in ipairs { report.errors, report.warnings } do
    for _, problem in ipairs(problems) do
      console.print(problem, "error")
      console.is_open = true
    end
  end
end

local function refresh()
  roster.refresh()
  family.refresh()
end

-- Goes through the mods' own text, and then each language that they are translated into.
local function next_language()
  local languages, following = namegen.languages(), 1
  for index, tag in ipairs(languages) do
    if tag == namegen.language() then following = index + 1 end
  end
  namegen.language(languages[following] or false)
  refresh()
end

function love.load()
  namegen.configure { fs = require "files" }
  -- Keyed names depend on the seed and the data alone, so a roster changes only when a mod does.
  namegen.seed "roster"
  show_problems(assert(namegen.load_mods "mods"))
  roster.refresh()
  family.load()

  namegen.on_reload(function(report)
    if #report.loaded > 0 then console.print("Reloaded " .. table.concat(report.loaded, ", ")) end
    show_problems(report)
  end)
  love.keyboard.setKeyRepeat(true)
end

function love.update(seconds)
  if namegen.poll() then refresh() end
  console.update(seconds)
end

function love.draw()
  roster.draw()
  family.draw()
  console.draw()
end

function love.keypressed(key)
  if key == "f1" or key == "`" then
    console.is_open = not console.is_open
  elseif console.is_open then
    console.keypressed(key)
    refresh() -- A command may have loaded or unloaded a pack.
  elseif key == "space" then
    roster.next_team()
    family.found()
  elseif key == "l" then
    next_language()
  elseif key == "left" or key == "right" then
    roster.turn_faction(key == "left" and -1 or 1)
  end
end

function love.textinput(text)
  if console.is_open and text ~= "`" then console.textinput(text) end
end
