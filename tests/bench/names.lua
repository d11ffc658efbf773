-- A plain name from Lua, against the same job in plain Lua.
local bench = require "bench"

local NAMES = 100000

local function read_words(path)
  local words, section = {}, nil
  for line in io.lines(path) do
    if line == "word" then
      words[#words + 1] = { prefix = {}, syllable = {}, suffix = {} }
    elseif line == "prefix" or line == "syllable" or line == "suffix" then
      section = line
    elseif line ~= "" then
      table.insert(words[#words][section], line)
    end
  end
  return words
end

local random = math.random

-- As a careful modder would write it.
local function plain_generate(words)
  local name = ""
  for i = 1, #words do
    local word = words[i]
    local starts, middles, ends = word.prefix, word.syllable, word.suffix
    local text, roll = starts[random(#starts)], random(10)
    for _ = 1, roll <= 4 and 0 or roll <= 7 and 1 or roll <= 9 and 2 or 3 do
      text = text .. middles[random(#middles)]
    end
    text = text .. ends[random(#ends)]
    name = i == 1 and text or name .. " " .. text
  end
  return name
end

local ng, id = bench.with_words()
local best = bench.race(40, {
  ours = bench.calls(NAMES, ng.generate, id),
  plain = bench.calls(NAMES, plain_generate, read_words(bench.word_file)),
})

local is_luajit = rawget(_G, "jit") ~= nil
bench.at_least(
  is_luajit and 2.5 or 7,
  "generate, times as fast as plain " .. (is_luajit and "LuaJIT" or "Lua"),
  best.plain / best.ours,
  bench.versus(best.ours, best.plain, NAMES)
)
