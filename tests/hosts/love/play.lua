-- Plays the LÖVE example through its own callbacks, and edits its mods under it. tests/hosts/run
-- appends `require "play"` to a copy of the game's main.lua.
local console = require "console"
local family = require "family"
local namegen = require "namegen"
local roster = require "roster"

local function wait_until(what, is_done)
  local deadline = love.timer.getTime() + 30
  while not is_done() do
    assert(love.timer.getTime() < deadline, "gave up waiting for " .. what)
    coroutine.yield()
  end
end

local function write_mod_file(path, text)
  local file = assert(io.open(love.filesystem.getSource() .. "/mods/" .. path, "w"))
  assert(file:write(text))
  assert(file:close())
end

local function last_line()
  return console.lines[#console.lines].text
end

local function enter(text, key)
  love.textinput(text)
  love.keypressed(key or "return")
end

local function take_screenshot()
  local slid_down, is_taken = love.timer.getTime() + 0.5, false
  wait_until("the console", function()
    return love.timer.getTime() > slid_down
  end)
  love.graphics.captureScreenshot(function(image)
    local file = assert(io.open(os.getenv "SCREENSHOT", "wb"))
    assert(file:write(image:encode("png"):getString()))
    is_taken = assert(file:close())
  end)
  wait_until("the screenshot", function()
    return is_taken
  end)
end

local function check_roster()
  assert(#console.lines == 0, "the mods load with a problem")
  assert(roster.team.faction == "aeronauts" and #roster.team.members == 8)
  local first = roster.team.members[1].name
  love.keypressed "space"
  assert(roster.team.members[1].name ~= first)
  love.keypressed "right"
  assert(roster.team.faction ~= "aeronauts")
  love.keypressed "left"
end

local function part_of(index, key)
  return select(2, assert(namegen.recall(family.records[index], { parts = true })))[key]
end

local function family_names()
  assert(#family.people == 3, family.problem)
  return ("%s, %s, %s"):format(family.people[1].name, family.people[2].name, family.people[3].name)
end

local function check_family()
  local home = part_of(1, "home")
  assert(family.people[2].name:find(part_of(1, "given") .. "sson of " .. home, 1, true))
  assert(family.people[3].name:find(part_of(2, "given") .. "sdottir of " .. home, 1, true))
end

local function check_languages()
  local own = family_names()
  love.keypressed "l"
  assert(namegen.language() == "de")
  assert(family_names() == own:gsub("sson of", "ssohn aus"):gsub("sdottir of", "stochter aus"))
  love.keypressed "l"
  assert(namegen.language() == nil and family_names() == own)
end

-- The edit takes away every given name that the family has.
local function check_saved_family()
  local before = family_names()
  write_mod_file("settlers/names/settler/given.csv", "name,gender\nOdd,male\nYrsa,female\n")
  wait_until("the new names", function()
    return namegen.info("settler.given").count == 2
  end)
  assert(family_names() == before)
  check_languages()

  family.records = {}
  family.load()
  assert(family_names() == before)
  love.keypressed "space"
  assert(family_names():match "^Odd Oddsson .*, Yrsa Oddsdottir ", family_names())
  assert(love.filesystem.remove "family.txt")
end

local function check_console()
  love.keypressed "f1"
  enter("name frost_wardens.an", "tab")
  assert(console.input:match "^name frost_wardens%.antlers ?$", console.input)
  enter " 2 --seed 1"
  assert(last_line():match " the Unmelting$", last_line())
  enter("info aeronauts.", "tab")
  assert(last_line():match "aeronauts%.team_names", last_line())
end

local function check_reloading()
  -- The second edit keeps the size, and nearly always the timestamp, which is in whole seconds.
  for _, name in ipairs { "First Edit", "Later Edit" } do
    write_mod_file("aeronauts/names/aeronauts/team_names.txt", name)
    wait_until(name, function()
      return roster.team.name == name
    end)
  end
  write_mod_file("aeronauts/names/aeronauts/team_names.txt", "Fine\n{unclosed")
  wait_until("the error", function()
    return last_line():find "team_names.txt:2:"
  end)
  assert(roster.team.name == "Later Edit")
end

-- tests/hosts/run has made the links in linked/, which lead to elsewhere/.
local function check_links()
  local game = namegen.new { fs = require "files", builtin = false }
  local report = assert(game.load_mods "linked")
  assert(table.concat(report.loaded, " ") == "file", table.concat(report.errors, "\n"))
  assert(table.concat(game.list(), " ") == "own", "a link was followed")
end

local WORKER = [[
  local cpath, saved, answers = ...
  package.cpath = cpath
  answers:push(require("namegen").restore(saved):generate "elf")
]]

local function check_threads()
  local stream, channel = namegen.stream { seed = 1 }, love.thread.newChannel()
  local thread = love.thread.newThread(WORKER)
  local _, instance = debug.getupvalue(namegen.generate, 1)
  for _, userdata in ipairs { stream, instance } do
    assert(type(userdata) == "userdata")
    assert(not pcall(channel.push, channel, userdata), "a channel took our userdata")
    assert(not pcall(channel.push, channel, { userdata }))
    assert(not pcall(thread.start, thread, userdata))
    assert(not pcall(love.event.push, "quit", userdata))
    assert(not pcall(channel.getCount, userdata))
  end
  thread:start(package.cpath, stream:save(), channel)
  thread:wait()
  assert(channel:pop() == stream:generate "elf", thread:getError())
end

local play = coroutine.wrap(function()
  check_roster()
  check_family()
  check_languages()
  check_console()
  if love.graphics then take_screenshot() end
  check_reloading()
  love.keypressed "f1"
  check_saved_family()
  check_links()
  check_threads()
  print "played to the end"
  love.event.quit()
end)

local update = love.update
function love.update(seconds)
  update(seconds)
  play()
end

-- LÖVE's own handler shows the error in the window, and waits.
function love.errorhandler(message)
  print(debug.traceback(message))
  os.exit(1)
end
