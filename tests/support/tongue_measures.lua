-- Measures the stock tongues, for their spec and their benchmark. `ng` has the pack, and a seed.
local measures = {}

local PEOPLES, SHOWN, ASKED, MEANINGS = 12, 100, 50, 300

local function letter_pairs(text)
  local list, marked = {}, "^" .. text:lower() .. "$"
  for i = 1, #marked - 1 do
    list[i] = marked:sub(i, i + 1)
  end
  return list
end

local function tally(list, counts)
  counts = counts or {}
  for _, item in ipairs(list) do
    counts[item] = (counts[item] or 0) + 1
  end
  return counts
end

local function towns(ng, tongue, count)
  local options = { with = { tongue = tongue }, unique = true }
  return assert(ng.generate_many("tongues.town", count, options))
end

local function model_of(names)
  local counts, total = {}, 0
  for i = 1, SHOWN do
    tally(letter_pairs(names[i]), counts)
    total = total + #names[i] + 1
  end
  return function(name)
    local score = 0
    for _, pair in ipairs(letter_pairs(name)) do
      score = score + math.log(((counts[pair] or 0) + 0.2) / total)
    end
    return score
  end
end

local function likeliest(models, name)
  local best, guess = -math.huge, nil
  for i, model in ipairs(models) do
    local score = model(name)
    if score > best then
      best, guess = score, i
    end
  end
  return guess
end

--- The share of new towns that a model of letter pairs gives to the right one of twelve tongues.
function measures.placed_rightly(ng, worlds)
  local right = 0
  for world = 1, worlds do
    local names, models = {}, {}
    for people = 1, PEOPLES do
      names[people] = towns(ng, ("world %d, people %d"):format(world, people), SHOWN + ASKED)
      models[people] = model_of(names[people])
    end
    for people = 1, PEOPLES do
      for i = SHOWN + 1, SHOWN + ASKED do
        right = right + (likeliest(models, names[people][i]) == people and 1 or 0)
      end
    end
  end
  return right / (worlds * PEOPLES * ASKED)
end

--- Every meaning that the pack's names are made of, in alphabetical order.
function measures.meanings(ng)
  local list, seen = {}, {}
  for _, id in ipairs(ng.list()) do
    local stream = id:find("^tongues%.meaning%.") and ng.stream({ unique = true })
    local meaning = stream and stream:generate(id)
    while meaning do
      if not seen[meaning] then list[#list + 1] = meaning end
      seen[meaning], meaning = true, stream:generate(id)
    end
  end
  table.sort(list)
  return list
end

local function dictionary(ng, meanings, with)
  local words = {}
  for i = 1, MEANINGS do
    with.meaning = meanings[i]
    words[i] = assert(ng.generate("tongues.word", { with = with }))
  end
  return words
end

--- The share of 300 meanings whose word is no other's.
function measures.own_words(ng, tongues)
  local meanings, own = measures.meanings(ng), 0
  for tongue = 1, tongues do
    for _, count in pairs(tally(dictionary(ng, meanings, { tongue = tongue }))) do
      own = own + (count == 1 and 1 or 0)
    end
  end
  return own / (tongues * MEANINGS)
end

--- Towns' mean number of letters: over all tongues, in the shortest, and in the longest.
function measures.lengths(ng, tongues)
  local sum, least, most = 0, math.huge, 0
  for tongue = 1, tongues do
    local mean = #table.concat(towns(ng, tongue, SHOWN)):gsub("%A", "") / SHOWN
    sum, least, most = sum + mean, math.min(least, mean), math.max(most, mean)
  end
  return sum / tongues, least, most
end

local function shared_pairs(words, others)
  local shared, all = 0, 0
  for i, word in ipairs(words) do
    local theirs = tally(letter_pairs(others[i]))
    for _, pair in ipairs(letter_pairs(word)) do
      shared, all = shared + (theirs[pair] and 1 or 0), all + 1
    end
  end
  return shared / all
end

--- For two tongues of each family: the share of words that differ, on average and at least, and the
--- share of letter pairs that a word has in common with its sister's, and with a stranger's.
function measures.sisters(ng, families)
  local meanings = measures.meanings(ng)
  local result = { different = 0, least_different = 1, kin = 0, strangers = 0 }
  for family = 1, families do
    local elder = dictionary(ng, meanings, { family = family, tongue = "elder " .. family })
    local younger = dictionary(ng, meanings, { family = family, tongue = "younger " .. family })
    local stranger = dictionary(ng, meanings, { tongue = "stranger " .. family })
    local different = 0
    for i = 1, MEANINGS do
      different = different + (elder[i] ~= younger[i] and 1 or 0) / MEANINGS
    end
    result.different = result.different + different / families
    result.least_different = math.min(result.least_different, different)
    result.kin = result.kin + shared_pairs(elder, younger) / families
    result.strangers = result.strangers + shared_pairs(elder, stranger) / families
  end
  return result
end

return measures
