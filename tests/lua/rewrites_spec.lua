-- Rewrites among the other features. What each line does is in the modifiers' own test.
local support = require("support")

local fails, mentions = support.fails, support.mentions

local SHIFT = "V: a o\nt > d / V _ V\n> e / # _ s"

local function shifted()
  local ng = support.bare()
  assert(ng.load_string(SHIFT, "shift.modifier"))
  assert(ng.define("stem", { "Sata", "Sada", "Kota" }) and ng.define("x", "{stem | shift}"))
  return ng
end

describe("a rewrite", function()
  it("is seen by filters, unique names and explain", function()
    local ng = shifted()
    assert.equal("Esada", ng.generate("x", { starts_with = "es", min_length = 5 }))
    fails("no_match", ng.generate("x", { starts_with = "Sa" }))
    fails("exhausted", ng.generate_many("x", 3, { unique = true }))
    assert(ng.explain("x", "Koda"))
    assert.is_nil((ng.explain("x", "Kota")))
    assert.is_true(ng.info("x").count >= 2)
  end)

  it("adds up the odds of the names that it makes alike", function()
    local esadas = 0
    for _, name in ipairs(shifted().stream({ seed = 1 }):generate_many("x", 6000)) do
      esadas = esadas + (name == "Esada" and 1 or 0)
    end
    assert.near(4000, esadas, 180)
  end)

  it("keeps a key's picks, and those of a record", function()
    local ng, wanted = shifted(), { Sata = "Esada", Sada = "Esada", Kota = "Koda" }
    for key = 1, 20 do
      local name, parts = ng.generate("x", { key = key, parts = true })
      assert.equal(wanted[parts.stem], name)
      local record, recorded = ng.record("x", { key = key })
      assert.same({ name, name }, { recorded, (shifted().recall(record)) })
    end
  end)

  it("is what audit lists the letters of", function()
    local letters = assert(shifted().audit("x")).letters
    assert.equal("EKados", letters)
  end)

  it("hides no rare name from the search of a large generator", function()
    local ng = shifted()
    assert(ng.load_string("name,weight\nKota,1000000\nSata,1", "rare.csv"))
    assert.matches(
      "^Esada %d+$",
      ng.generate("{rare | shift} {1-999999}", { starts_with = "Esad" })
    )
  end)

  it("comes first from an extension, and is translated as any line is", function()
    local ng = support.with_mods({
      ["a/names/shift.modifier"] = SHIFT,
      ["a/names/x.grammar"] = "main = {stem | shift}\nstem = Zaka",
      ["a/languages/de/names/shift.modifier"] = "s > sch",
      ["b/mod.conf"] = "depends = a",
      ["b/extend/shift.modifier"] = "V: z k\nW: s t\nV > W",
    })
    assert.equal("Esada", ng.generate("x"))
    ng.language("de")
    assert.equal("Schata", ng.generate("x"))
  end)

  it("counts in the fingerprint by its meaning alone", function()
    local function fingerprint(lines)
      local ng = support.bare()
      assert(ng.load_string(lines, "shift.modifier"))
      return ng.fingerprint()
    end
    assert.equal(fingerprint(SHIFT), fingerprint('# Soft\nX: a, o\n"t"->d/X_X\n>e/#_s'))
    assert.not_equal(fingerprint(SHIFT), fingerprint((SHIFT:gsub("a o", "a u"))))
  end)

  it("gets limit for too long a text, and for too much work", function()
    local ng = support.bare()
    assert(ng.load_string(("a > aa\n"):rep(40), "grow.modifier"))
    mentions(fails("limit", ng.generate("{$t | grow}", { with = { t = "a" } })), "1024 bytes")
    local slow = "A: " .. ("a ab "):rep(200) .. "\n" .. (("A "):rep(500) .. "b > c\n"):rep(100)
    assert(ng.load_string(slow, "slow.modifier"))
    local options = { with = { t = "b" .. ("a"):rep(1000) } }
    mentions(fails("limit", ng.generate("{$t | slow | slow}", options)), "expansions")
  end)

  it("is paid for by a script", function()
    local _, _, report = support.with_mods({
      ["m/names.lua"] = [[
        local namegen = require("namegen")
        namegen.load_string(("a > b\nb > a\n"):rep(500), "flip.modifier")
        for _ = 1, 1000 do namegen.generate("{$t | flip}", { with = { t = ("a"):rep(500) } }) end
      ]],
    })
    assert.equal("limit", report.problems[1].code)
  end)
end)

describe("random rewrites", function()
  local CLASSES = { V = { "a", "e", "ae" }, W = { "s", "ta", "e" } }
  local HEAD = "V: a e ae\nW: s ta e\n"

  local state = 1
  local function pick(list)
    state = state * 16807 % 2147483647
    return list[state % #list + 1]
  end

  local function some(list, counts)
    local picked = {}
    for i = 1, pick(counts) do
      picked[i] = pick(list)
    end
    return picked
  end

  -- Where the symbols end, if they stand at `at`, and the place of the first class's member.
  local function pass(text, at, symbols, turn)
    local first
    for _, symbol in ipairs(symbols) do
      local length, place = 0, nil
      for i, member in ipairs(CLASSES[symbol] or { symbol }) do
        if #member > length and text:sub(at, at + #member - 1) == turn(member) then
          length, place = #member, i
        end
      end
      if not place then return nil end
      at, first = at + length, first or CLASSES[symbol] and place
    end
    return at, first
  end

  -- The manual's meaning of a line, on one word in small letters.
  local function apply(line, word)
    local text, made, at = "#" .. word .. "#", "", 2
    while at <= #text and word ~= "" do
      local past, place = pass(text, at, line.from, tostring)
      local fits = past
        and pass(text, past, line.after, tostring)
        and pass(text:reverse(), #text - at + 2, line.backwards, string.reverse)
      if fits then made = made .. (CLASSES[line.to] and CLASSES[line.to][place] or line.to) end
      if not fits or past == at then
        made, past = made .. text:sub(at, at), at + 1
      end
      at = past
    end
    return (made:gsub("#", ""))
  end

  local function random_line()
    local symbols = { "a", "e", "s", "t", "V", "W" }
    local line = { from = some(symbols, { 0, 1, 1, 2 }), to = pick({ "", "a", "st", "V", "W" }) }
    local from = table.concat(line.from, " ")
    if CLASSES[line.to] and not from:find("%u") or from .. line.to == "" then line.to = "e" end
    line.after = some(symbols, from == "" and { 1 } or { 0, 1 })
    line.backwards = some(symbols, { 0, 1 })
    table.insert(line.after, pick({ "#", false, false, false }) or nil)
    table.insert(line.backwards, pick({ "#", false, false, false }) or nil)
    local before, after = table.concat(line.backwards, " "):reverse(), table.concat(line.after, " ")
    local place = before .. after == "" and "" or (" / %s _ %s"):format(before, after)
    return line, ("%s > %s%s\n"):format(from, line.to, place)
  end

  it("do what a plain model of the manual does", function()
    local ng, changed = support.bare(), 0
    for _ = 1, 300 do
      local lines, file = {}, HEAD
      for i = 1, 3 do
        local written
        lines[i], written = random_line()
        file = file .. written
      end
      assert(ng.load_string(file, "shift.modifier"))
      for _ = 1, 10 do
        local word = table.concat(some({ "a", "e", "s", "t" }, { 1, 3, 5, 8 }))
        local wanted = word
        for _, line in ipairs(lines) do
          wanted = apply(line, wanted)
        end
        local name = ng.generate("-{$t | shift}", { with = { t = word } })
        assert.equal("-" .. wanted, name, file .. word)
        changed = changed + (wanted == word and 0 or 1)
      end
    end
    assert.is_true(changed > 1000)
  end)
end)
