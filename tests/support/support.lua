-- What the specs share: temporary files, instances, odds, and running the program.
local assert = require("luassert")
local lfs = require("lfs")
local namegen = require("namegen")
local system = require("system")

local support = {
  source = os.getenv("NAMEGEN_SOURCE") or ".",
  program = os.getenv("NAMEGEN_CLI") or "build/namegen",
  corpus = os.getenv("NAMEGEN_CORPUS"),
  -- A spec with many cases takes every nth, for this n.
  stride = tonumber(os.getenv("NAMEGEN_STRIDE") or "1"),
}
if support.program:sub(1, 1) ~= "/" then
  support.program = lfs.currentdir() .. "/" .. support.program
end
if support.corpus == "" then support.corpus = nil end

-- Only a failing spec waits this long.
local PATIENCE_SECONDS = 30

-- Files

function support.read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("*a")
  file:close()
  return text
end

--- Writes a file, and the folders that lead to it.
function support.write(path, text)
  for slash in path:gmatch("()/") do
    lfs.mkdir(path:sub(1, slash))
  end
  local file = assert(io.open(path, "wb"))
  assert(file:write(text))
  assert(file:close())
end

--- The names in a folder, sorted.
function support.entries(folder)
  local names = {}
  for name in lfs.dir(folder) do
    if name ~= "." and name ~= ".." then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

--- Removes a file or a whole folder. It doesn't follow links.
function support.remove(path)
  if lfs.symlinkattributes(path, "mode") == "directory" then
    for _, name in ipairs(support.entries(path)) do
      support.remove(path .. "/" .. name)
    end
  end
  os.remove(path)
end

local root, folder_count = nil, 0

--- A new folder named "pack" that holds `files`, a map from path to text. Its parent is new too.
function support.folder(files)
  if not root then
    root = os.tmpname()
    assert(os.remove(root))
    assert(lfs.mkdir(root))
    require("busted").subscribe({ "exit" }, function()
      support.remove(root)
      return nil, true
    end)
  end
  folder_count = folder_count + 1
  local parent = root .. "/" .. folder_count
  assert(lfs.mkdir(parent))
  assert(lfs.mkdir(parent .. "/pack"))
  for path, text in pairs(files or {}) do
    support.write(parent .. "/pack/" .. path, text)
  end
  return parent .. "/pack"
end

-- Instances

--- An instance without the built-in data, and with a fixed seed.
function support.bare()
  local ng = namegen.new({ builtin = false })
  ng.seed(1)
  return ng
end

--- A bare instance that has loaded a folder of mods. Also returns the folder and the report.
function support.with_mods(files, options)
  local ng, folder = support.bare(), support.folder(files)
  local report = assert(ng.load_mods(folder, options))
  return ng, folder, report
end

--- Polls, as a game would, until there is a report that `is_wanted`, or any report without it.
function support.await(ng, is_wanted)
  local deadline = system.monotime() + PATIENCE_SECONDS
  repeat
    local report = ng.poll()
    if report and (not is_wanted or is_wanted(report)) then return report end
    system.sleep(0.005)
  until system.monotime() > deadline
  error("poll never gave the expected report", 2)
end

--- Every name of a small generator, sorted.
function support.all_names(ng, id, options)
  local stream, names = ng.stream({ seed = 1, unique = true }), {}
  local name, message, code = stream:generate(id, options)
  while name do
    names[#names + 1] = name
    name, message, code = stream:generate(id, options)
  end
  assert(code == "exhausted", message)
  table.sort(names)
  return names
end

-- Assertions

--- Asserts that a text, or a list of them, holds each of the fragments.
function support.mentions(text, ...)
  if type(text) == "table" then text = table.concat(text, "\n") end
  for i = 1, math.max(1, select("#", ...)) do
    local fragment = select(i, ...)
    if not fragment or fragment == "" then error("any text holds an empty fragment", 2) end
    assert.matches(fragment, text, 1, true)
  end
end

--- Asserts that a call's results are a failure with this code. Returns the message.
function support.fails(expected_code, result, message, code)
  assert.is_nil(result)
  assert.equal(expected_code, code, message)
  assert.is_string(message)
  return message
end

--- Asserts that the call raises. Returns the message.
function support.raises(f, ...)
  if f == nil then error("there is no function to call", 2) end
  local ok, message = pcall(f, ...)
  assert.is_false(ok, "the call should have raised")
  return message
end

--- Asserts by a chi-square test that `draws` fit `weights`, a map from value to relative odds.
function support.fits_odds(draws, weights)
  local counts, total_weight, freedom = {}, 0, -1
  for _, draw in ipairs(draws) do
    if not weights[draw] then error("an impossible draw: " .. draw, 2) end
    counts[draw] = (counts[draw] or 0) + 1
  end
  for _, weight in pairs(weights) do
    total_weight, freedom = total_weight + weight, freedom + 1
  end
  local chi_square = 0
  for value, weight in pairs(weights) do
    local expected = #draws * weight / total_weight
    chi_square = chi_square + ((counts[value] or 0) - expected) ^ 2 / expected
  end
  -- Wilson and Hilferty's approximation, five standard deviations out.
  local variance = 2 / (9 * freedom)
  local bound = freedom * (1 - variance + 5 * math.sqrt(variance)) ^ 3
  assert(chi_square < bound, ("chi-square is %.1f, over %.1f"):format(chi_square, bound))
end

-- Text and programs

--- Compiles Lua source, with `globals` in place of the usual ones if they are given.
function support.compile(source, name, globals)
  if not setfenv then return assert(load(source, name, "t", globals or _G)) end
  return setfenv(assert(loadstring(source, name)), globals or _G)
end

function support.lines(text)
  local lines = {}
  for line in text:gsub("[^\n]$", "%0\n"):gmatch("(.-)\n") do
    lines[#lines + 1] = line
  end
  return lines
end

--- One word for the shell.
function support.quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

--- Runs a shell command in which `namegen` is the program. Returns `{out, err, status}`.
function support.shell(command, input)
  local folder = support.folder({ input = input or "" })
  local script = 'namegen() { %s "$@"; }; io=%s; (%s\n) <"$io/input" >"$io/out" 2>"$io/err"; '
    .. 'echo $? >"$io/status"'
  os.execute(script:format(support.quote(support.program), support.quote(folder), command))
  return {
    out = support.read(folder .. "/out"),
    err = support.read(folder .. "/err"),
    status = tonumber(support.read(folder .. "/status")),
  }
end

--- Runs the program with a list of arguments. Returns `{out, err, status}`.
function support.run(arguments, input)
  local words = { "namegen" }
  for _, argument in ipairs(arguments) do
    words[#words + 1] = support.quote(argument)
  end
  return support.shell(table.concat(words, " "), input)
end

return support
