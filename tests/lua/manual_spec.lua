-- Runs the examples in README.md and docs/. Each page has a folder of its own.
--
--   ```text file=PATH   writes that file, whatever the language
--   ```console          holds `$ namegen ...` or `$ ./dev run ...` lines and their exact output
--   ```lua              runs as a game's script, with a fresh module, and must not raise
--
-- A block marked `norun`, or in another language, is passed over.
local lfs = require("lfs")
local namegen = require("namegen")
local support = require("support")

local function fenced_blocks(page)
  local blocks, open = {}, nil
  for number, line in ipairs(support.lines(page)) do
    local indent, info = line:match("^( *)```(.*)")
    if not open and indent then
      open = { indent = #indent, info = " " .. info .. " ", line = number, text = "" }
    elseif info == "" then
      blocks[#blocks + 1], open = open, nil
    elseif open then
      open.text = open.text .. line:sub(open.indent + 1) .. "\n"
    end
  end
  return blocks
end

local function run_transcript(text, folder, place)
  local actual = ""
  for _, line in ipairs(support.lines(text)) do
    if line:find("^%$ ") then
      local command = line:sub(3):gsub("^%./dev run", "namegen")
      local result = support.shell("exec 2>&1; cd " .. support.quote(folder) .. " && " .. command)
      actual = actual .. line .. "\n" .. result.out
    end
  end
  assert.equal(text, actual, place)
end

local function run_script(text, folder, place)
  local module = namegen.new()
  local globals = setmetatable({ print = function() end }, { __index = _G })
  function globals.require(name)
    return name == "namegen" and module or require(name)
  end
  local script = support.compile(text, "=" .. place, globals)
  local previous = lfs.currentdir()
  assert(lfs.chdir(folder))
  local ok, problem = pcall(script)
  assert(lfs.chdir(previous))
  assert(ok, problem)
end

local function write_file(block, folder)
  support.write(folder .. "/" .. block.info:match(" file=(%S+)"), block.text)
end

local function examples_of(page)
  local examples = {}
  for _, block in ipairs(fenced_blocks(support.read(support.source .. "/" .. page))) do
    if not block.info:find(" norun ") then
      block.is_file = block.info:find(" file=")
      block.run = ({ console = run_transcript, lua = run_script })[block.info:match("%S+")]
      if block.is_file or block.run then examples[#examples + 1] = block end
    end
  end
  return examples
end

--- The README's reader stands in a checkout, beside the example mods.
local function folder_for(page)
  local folder = support.folder()
  if page == "README.md" then
    local mods = support.quote(support.source .. "/mods")
    assert.equal(0, support.shell(("cp -R %s %s"):format(mods, support.quote(folder))).status)
  end
  return folder
end

local pages = { "README.md" }
for _, name in ipairs(support.entries(support.source .. "/docs")) do
  if name:find("%.md$") then pages[#pages + 1] = "docs/" .. name end
end

describe("the examples in", function()
  for _, page in ipairs(pages) do
    local examples = examples_of(page)
    if #examples > 0 then
      it(page, function()
        local folder = folder_for(page)
        for _, block in ipairs(examples) do
          if block.is_file then
            write_file(block, folder)
          else
            block.run(block.text, folder, ("%s, block at line %d"):format(page, block.line))
          end
        end
      end)
    end
  end
end)

--- The anchor of each heading, as GitHub makes it.
local function anchors_of(page)
  local anchors = {}
  for heading in ("\n" .. page):gmatch("\n#+ ([^\n]*)") do
    anchors[heading:gsub("Ö", "ö"):lower():gsub("[^%w\128-\255 _-]", ""):gsub(" ", "-")] = true
  end
  return anchors
end

it("has no link that leads nowhere", function()
  local count = 0
  for _, page in ipairs(pages) do
    local path = support.source .. "/" .. page
    for file, anchor in support.read(path):gmatch("%]%(([^)#:%s]*)#?([^):%s]*)%)") do
      local target = file == "" and path or path:gsub("[^/]*$", "") .. file
      local link = ("%s links to %s#%s"):format(page, file, anchor)
      assert(lfs.attributes(target), link)
      assert(anchor == "" or anchors_of(support.read(target))[anchor], link)
      count = count + 1
    end
  end
  assert.is_true(count > 100)
end)
