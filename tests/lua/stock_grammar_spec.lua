-- The stock peoples' grammar, for names that are in none of their lists.
local support = require("support")

local ng = support.bare()
assert(ng.use("culture") and ng.use("fantasy") and ng.use("scifi"))

local CASES = { "genitive", "dative", "accusative", "instrumental", "prepositional" }

local function parts_of(people, with, rules)
  local name, parts = ng.generate("culture." .. people, { with = with, parts = rules or true })
  assert(name, parts)
  return parts
end

-- Each word of the text is `a:b` or `a:b:c`.
local function each(text, check)
  for word in text:gmatch("%S+") do
    check(word:match("^([^:]*):([^:]*):?(.*)"))
  end
end

local function surname(people, text, gender, rule)
  local parts = parts_of(people, { surname = text, gender = gender }, { "native" })
  return parts[rule or "main"]:match("%S+$")
end

describe("a surname", function()
  for people, pairs_of_forms in pairs({
    polish = [[Sobieski:Sobieska Potocki:Potocka Rudzki:Rudzka Podgórny:Podgórna Cichy:Cicha
      Lis:Lis Sarna:Sarna Laska:Laska Kennedy:Kennedy Wysoki:Wysoka Lewy:Lewa Trzaska:Trzaska
      Wojna:Wojna Kluska-Nowak:Kluska-Nowak Skłodowski-Curie:Skłodowska-Curie]],
    greek = [[Papadopoulos:Papadopoulou Konstantinidis:Konstantinidou Samaras:Samara
      Theodorakis:Theodoraki Papandreou:Papandreou Kyriakou:Kyriakou Παπαδόπουλος:Παπαδοπούλου
      Venizelos:Venizelou Ζερβός:Ζερβού Stylianou:Stylianou Pavlidis-Samaras:Pavlidou-Samara]],
    russian = [[Tolstoy:Tolstaya Pushkin:Pushkina Sinitsyn:Sinitsyna Bely:Belaya Gorky:Gorkaya
      Trubetskoy:Trubetskaya Lugovoy:Lugovaya Zimniy:Zimnyaya Rimsky-Korsakov:Rimskaya-Korsakova
      Shevchenko:Shevchenko Sedykh:Sedykh Gogol:Gogol Tsoy:Tsoy Darwin:Darwin Sova:Sova
      Tikhy:Tikhaya Slepoy:Slepaya Martin:Martin Sova-Petrov:Sova-Petrova
      Толстой:Толстая Белый:Белая Рыжий:Рыжая Королёв:Королёва]],
  }) do
    it("takes its bearer's form, there and back: " .. people, function()
      each(pairs_of_forms, function(his, hers)
        for _, given in ipairs({ his, hers }) do
          assert.equal(hers, surname(people, given, "female"))
          assert.equal(his, surname(people, given, "male"))
        end
      end)
    end)
  end

  it("is left as its row has it by the rules for other names", function()
    for _, people in ipairs({ "greek", "polish" }) do
      for _, gender in ipairs({ "female", "male" }) do
        local id = ("culture.%s.surname"):format(people)
        local options = { unique = true, with = { gender = gender } }
        for _, listed in ipairs(assert(ng.generate_many(id, 80, options))) do
          assert.equal(listed, surname(people, listed, gender))
        end
      end
    end
    assert.equal("Panou", surname("greek", "Panou", "male"))
  end)

  it("has the same form in both Russian scripts", function()
    each(
      "Stein:Штейн Choi:Чой Baldwin:Бальдвин Vesely:Веселая Belyi:Белая Belyy:Белая Belyj:Белая",
      function(latin, native)
        assert.equal(native, surname("russian", latin, "female", "native"))
      end
    )
  end)
end)

describe("a father's name", function()
  it("gives a Russian patronymic in both scripts", function()
    local function check(father, gender, latin, cyrillic)
      local parts = parts_of("russian", { father = father, gender = gender }, { "native" })
      assert.same({ latin, cyrillic }, { parts.patronymic, parts.native:match(" (%S+) ") })
    end
    each(
      [[Foma:Fomich:Фомич Savva:Savvich:Саввич Danila:Danilovich:Данилович Yuri:Yuryevich:Юрьевич
      Dmitriy:Dmitriyevich:Дмитриевич Lavrenty:Lavrentyevich:Лаврентьевич Lazar:Lazarevich:Лазаревич
      Sergei:Sergeyevich:Сергеевич Frants:Frantsevich:Францевич Mustafa:Mustafayevich:Мустафаевич
      Ignaty:Ignatyevich:Игнатьевич Alexander:Alexandrovich:Александрович
      Aleksander:Aleksandrovich:Александрович]],
      function(father, latin, cyrillic)
        check(father, "male", latin, cyrillic)
      end
    )
    each(
      [[Luka:Lukinichna:Лукинична Kuzma:Kuzminichna:Кузьминична Savva:Savvichna:Саввична
      Svyatopolk:Svyatopolkovna:Святополковна]],
      function(father, latin, cyrillic)
        check(father, "female", latin, cyrillic)
      end
    )
  end)

  it("stands in the Norse genitive", function()
    each(
      [[Harald:Haralds Ragnar:Ragnars Loki:Loka Thorbjorn:Thorbjarnar Sigurd:Sigurdar Ólafur:Ólafs
      Guðmundur:Guðmundar Magnús:Magnús Þórr:Þórs Asgeir:Asgeirs Baldr:Baldrs Björn:Bjarnar
      Vidar:Vidars Hörður:Harðar Gissur:Gissurar Freyr:Freys Heimdall:Heimdalls]],
      function(father, genitive)
        local name = parts_of("norse", { given = "Ulf", father = father }).main
        assert.equal(("Ulf %sson"):format(genitive), name)
      end
    )
  end)
end)

describe("a given name", function()
  it("shows its gender by its ending, unless a row or a setting says otherwise", function()
    each(
      [[russian:Svyatopolk:male russian:Akulina:female russian:Foma:male russian:Lyubov:female
      russian:Наташа:female polish:Bożydar:male polish:Dobrawa:female polish:Kuba:male
      greek:Giorgos:male greek:Kleio:female greek:Artemis:female norse:Astrid:female
      norse:Ragnar:male arabic:Sumayya:female arabic:Talha:male italian:Gianluca:male
      italian:Fiammetta:female spanish:Amparo:female japanese:Sakurako:female russian:Volodya:male
      russian:Добрыня:male norse:Sif:female]],
      function(people, given, gender)
        for _ = 1, 8 do
          assert.equal(gender, parts_of(people, { given = given }).gender)
        end
      end
    )
    assert.equal("female", parts_of("russian", { given = "Sasha", gender = "female" }).gender)
    assert.equal("male", parts_of("russian", { given = "Sasha", gender = "male" }).gender)
  end)
end)

describe("native writing", function()
  it("spells Russian and Greek names by rule", function()
    each(
      [[russian:Romanov:Романов russian:Dostoevsky:Достоевский russian:Khrushchev:Хрущев
      russian:Solovyov:Соловьёв russian:Melnikov:Мельников russian:Bely:Белый russian:Smith:Смит
      greek:Papadopoulos:Παπαδόπουλος greek:Konstantinidis:Κωνσταντινίδης greek:Smith:Σμιθ
      greek:Papandreou:Παπανδρέου greek:Theodorakis:Θεοδωράκης russian:Bulgakov:Булгаков
      russian:Zaitsev:Зайцев russian:Vesely:Веселый russian:Kovalchuk:Ковальчук
      russian:Kelly:Келли russian:Belyi:Белый russian:Zelenskyy:Зеленский]],
      function(people, latin, native)
        assert.equal(native, surname(people, latin, "male", "native"))
      end
    )
  end)

  it("never mixes scripts, in any language or form", function()
    each("arabic:ar chinese:zh indian:hi japanese:ja korean:ko", function(people, tag)
      local record, name = ng.record("culture." .. people, { with = { surname = "Smith" } })
      assert.equal(name, ng.recall(record, { rule = "native" }))
      assert.equal(name, ng.recall(record, { language = tag }))
    end)
    local with = { given = "Swapna", surname = "Agrawal" }
    assert.equal("Swapna Agrawal", parts_of("indian", with, { "native" }).native)
    with = { given = "Kenji", surname = "Иванов" }
    assert.equal("Иванов Kenji", parts_of("japanese", with, { "native" }).native)
    assert.matches("^Ζωή ", parts_of("greek", { given = "Zoe" }, { "native" }).native)
    with = { given = "健二", surname = "Suzuki" }
    assert.equal("鈴木健二", parts_of("japanese", with, { "native" }).native)
    local record = ng.record("culture.russian", { with = { given = "Olga", surname = "Romanov" } })
    assert.equal(
      "Ольга Романова",
      ng.recall(record, { rule = "short", language = "ru" })
    )
  end)
end)

describe("a Russian name", function()
  it("has every case", function()
    for latin, cases in pairs({
      ["Lev Nikolay Tolstoy"] = [[Льва Николаевича Толстого, Льву Николаевичу Толстому,
        Льва Николаевича Толстого, Львом Николаевичем Толстым, Льве Николаевиче Толстом]],
      ["Lyubov Ilya Tolstoy"] = [[Любови Ильиничны Толстой, Любови Ильиничне Толстой,
        Любовь Ильиничну Толстую, Любовью Ильиничной Толстой, Любови Ильиничне Толстой]],
      ["Ilya Foma Gorky"] = [[Ильи Фомича Горького, Илье Фомичу Горькому,
        Илью Фомича Горького, Ильёй Фомичом Горьким, Илье Фомиче Горьком]],
      ["Maria Pyotr Romanov"] = [[Марии Петровны Романовой, Марии Петровне Романовой,
        Марию Петровну Романову, Марией Петровной Романовой, Марии Петровне Романовой]],
      ["Yury Igor Gogol"] = [[Юрия Игоревича Гоголя, Юрию Игоревичу Гоголю,
        Юрия Игоревича Гоголя, Юрием Игоревичем Гоголем, Юрии Игоревиче Гоголе]],
      ["Pavel Ivan Chernykh"] = [[Павла Ивановича Черных, Павлу Ивановичу Черных,
        Павла Ивановича Черных, Павлом Ивановичем Черных, Павле Ивановиче Черных]],
      ["Konstantin Lev Rimsky-Korsakov"] = [[Константина Львовича Римского-Корсакова,
        Константину Львовичу Римскому-Корсакову, Константина Львовича Римского-Корсакова,
        Константином Львовичем Римским-Корсаковым, Константине Львовиче Римском-Корсакове]],
      ["Natasha Luka Blok"] = [[Наташи Лукиничны Блок, Наташе Лукиничне Блок,
        Наташу Лукиничну Блок, Наташей Лукиничной Блок, Наташе Лукиничне Блок]],
      ["Nelli Oleg Shevchenko"] = [[Нелли Олеговны Шевченко, Нелли Олеговне Шевченко,
        Нелли Олеговну Шевченко, Нелли Олеговной Шевченко, Нелли Олеговне Шевченко]],
    }) do
      local given, father, family = latin:match("(%S+) (%S+) (%S+)")
      local parts = parts_of("russian", { given = given, father = father, surname = family }, CASES)
      local found = {}
      for i, case in ipairs(CASES) do
        found[i] = parts[case]
      end
      assert.equal(cases:gsub("\n +", " "), table.concat(found, ", "))
    end
  end)

  it("drops the vowel of -ets where it can", function()
    each(
      [[Kravets:male:Кравца Kravets:female:Кравец Kuznets:male:Кузнеца Shvets:male:Швеца
      Strelets:male:Стрельца Kolomiyets:male:Коломийца Belyi:female:Белой]],
      function(family, gender, genitive)
        local parts = parts_of("russian", { surname = family, gender = gender }, CASES)
        assert.equal(genitive, parts.genitive:match("%S+$"))
      end
    )
  end)

  it("keeps none of the marks that its cases are made with", function()
    local _, all = ng.generate_many("culture.russian", 500, { parts = CASES })
    for _, parts in ipairs(all) do
      for _, case in ipairs(CASES) do
        assert.is_nil(parts[case]:find("['a-zA-Z]"), parts[case])
      end
      assert.equal(parts.main, ("%s %s %s"):format(parts.given, parts.patronymic, parts.family))
    end
  end)
end)

describe("a stock exception", function()
  it("holds for its own name alone", function()
    each(
      "Aki:da:Akita Fuji:zawa:Fujisawa Kuma:ya:Kumagaya Ume:da:Umeda",
      function(start, last, town)
        local with = { start = start, ["end"] = last, side = "Kita-" }
        assert.equal("Kita-" .. town, ng.generate("culture.japanese.town", { with = with }))
      end
    )
    local options = { with = { front = "Skull", back = "lock" }, starts_with = "Skul" }
    assert.equal("Skullock", ng.generate("scifi.callsign", options))
    each("Duchy:female:Duchess Duchy:male:Duke Regency:female:Regent", function(form, gender, ruler)
      options = { with = { form = form, gender = gender }, parts = { "ruler" } }
      assert.equal(ruler, select(2, ng.generate("fantasy.kingdom", options)).ruler)
    end)
  end)
end)
