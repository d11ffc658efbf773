-- The memory that a file of each format takes, from the start of its load to its first name.
local bench = require "bench"
local probe = require "probe"

local BYTES = 4 * 1024 * 1024

local function letters(first, kinds, fewest, most)
  local word = {}
  for i = 1, math.random(fewest, most) do
    word[i] = first + math.random(0, kinds - 1)
  end
  return utf8.char(table.unpack(word))
end

-- In a body, @ is a random word, ^ a random Chinese name and ~ a serial number.
local function text_of(shape)
  local parts, size = { shape.head }, 0
  local serial = 0
  local function fill(mark)
    return mark == "~" and serial
      or mark == "@" and letters(0x61, 26, 4, 9)
      or letters(0x4e00, 4096, 2, 4)
  end
  math.randomseed(1)
  while size < BYTES do
    parts[#parts + 1] = shape.body:gsub("[@^~]", fill)
    size, serial = size + #parts[#parts], serial + 1
  end
  return table.concat(parts) .. (shape.tail or "")
end

local SHAPES = {
  { "a list", "x.txt", body = "@\n" },
  { "a list of patterns", "x.txt", body = "{generic} the @\n" },
  { "a list of expressions", "x.txt", body = "@ of {generic|upper} {001-500}, the @ @\n" },
  { "words", "x.txt", head = "word\nprefix\n", body = "@\n", tail = "suffix\nor\n" },
  { "a table", "x.csv", head = "name,weight,home\n", body = "@,3,@\n" },
  { "a hat", "x.cfg", id = "hat.x", body = "generic\n" },
  {
    "a grammar of patterns",
    "x.grammar",
    head = "start=A|O\nend=n|r\n",
    body = "main={start}@{end}|@ {generic}|{start}{end}\n",
  },
  {
    "a grammar of many rules",
    "x.grammar",
    head = "main={generic}\n",
    body = "rule~=@|@|@|@|@|@|@|@ {generic}\n",
  },
  { "Markov samples", "x.markov", body = "@\n" },
  { "Markov samples in Chinese", "x.markov", body = "^\n" },
  {
    "sets",
    "x.cfg",
    id = "s0",
    body = 'name "s~" {\n syllablesStart = "@, @, @, @"\n syllablesEnd = "@, @, @, @"\n'
      .. ' rules = "$s$e"\n}\n',
  },
  {
    "team types",
    "types.txt",
    id = "f0.team_names",
    body = "[f~]\n@ @\n@ @\n@ @\n@ @\n@ @\n=====\n@\n@\n@\n@\n=====\n",
    tail = "*END*\n",
  },
}

for _, shape in ipairs(SHAPES) do
  bench.in_temporary_folder(function(folder)
    bench.write(folder .. "/generic.txt", "Ann\n")
    bench.write(folder .. "/" .. shape[2], text_of(shape))
    local peak, kept = probe.bytes_to_load(folder, shape.id or "x")
    local detail = ("%.1f afterwards"):format(kept / BYTES)
    bench.at_most(20, shape[1] .. ": most memory, times the file", peak / BYTES, detail)
  end)
end
