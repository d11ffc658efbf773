// What a new file starts as.

export interface Template {
  label: string;
  path: string;
  /** The typed paths that it is the start for. Of several, the last wins. */
  fits?: RegExp;
  text: string;
}

export const LIST: Template = {
  label: "List of names",
  path: "names/hero.txt",
  text: `# One name to a line. Braces take a name from another generator.
Ansel
Brisa
Corin the Younger
{human.female.given} of {town}
`,
};

export const TABLE: Template = {
  label: "Table, with weights and columns",
  path: "names/pet.csv",
  fits: /\.[ct]sv$/i,
  text: "name,weight,home\nCat,10,town\nOtter,3,river\nGriffin,0.5,mountain\n",
};

export const TEMPLATES: Template[] = [
  LIST,
  TABLE,
  {
    label: "Word file: names from parts",
    path: "names/troll.txt",
    text: "word\nprefix\nBr\nGr\nThr\nsyllable\nob\num\nsuffix\nag\nock\nund\n",
  },
  {
    label: "Grammar",
    path: "names/inn.grammar",
    fits: /\.grammar$/i,
    text: `# A name starts at main. Each {rule} becomes one of that rule's choices.
main = The {mood} {beast} | The Three {beast | plural}
mood = Drowsy | Merry | Stubborn
beast = Fox | Goose | Mule
`,
  },
  {
    label: "Tracery grammar",
    path: "names/spell.json",
    fits: /\.(json|tracery)$/i,
    text: `{
  "origin": ["#force.capitalize# of #thing.s#"],
  "force": ["hail", "ring", "veil"],
  "thing": ["Ember", "Moth", "Thorn"]
}
`,
  },
  {
    label: "Samples, for new names in their style",
    path: "names/sprite.markov",
    fits: /\.markov$/i,
    text: "Alina, Amarel, Belina, Calimar, Elara, Ilinel, Lamira, Marelia, Melian, Miral\n",
  },
  {
    label: "Syllable set, as in libtcod",
    path: "names/sets.cfg",
    text: `name "brook" {
  syllablesStart = "Al, Der, Wen"
  syllablesEnd = "beck, burn, water"
  rules = "$s$e"
}
`,
  },
  {
    label: "A faction's team names",
    path: "names/crew/team_names.txt",
    fits: /\/team_names\.txt$/i,
    text: `# This file makes its folder a faction. Its members' names go in default.txt, beside it.
The Early Risers
The {town} Regulars
`,
  },
  {
    label: "Hat, as in Hedgewars",
    path: "names/helmet.cfg",
    fits: /\.cfg$/i,
    text: "dwarf\nhuman\n",
  },
  {
    label: "Team types, as in Hedgewars",
    path: "names/types.txt",
    fits: /\/types\.txt$/i,
    text: "[guards]\nThe Night Shift\nThe Gate Keepers\n=====\nhelmet\n*END*\n",
  },
  {
    label: "Modifier: a step of your own",
    path: "names/small.modifier",
    fits: /\.modifier$/i,
    text: "# Use it as {human.male.given | small}. The first line that fits wins.\n*[aeiouy] = &kin\n* = *ling\n",
  },
  {
    label: "More names for another generator",
    path: "extend/human/surname.txt",
    fits: /^extend\/.*\.txt$/i,
    text: "# These join the generator whose id is this file's path under extend/.\nQuillfeather\n",
  },
  {
    label: "Names to take out of another generator",
    path: "remove/human/surname.txt",
    fits: /^remove\//i,
    text: "# Write each entry as its own file does.\nDanby\n",
  },
  {
    label: "Translation",
    path: "languages/de/names/town.txt",
    fits: /^languages\/.*\.txt$/i,
    text: "# This stands in for the generator of the same path, in German.\nEichenfeld\nMühlbach\n",
  },
  {
    label: "Lua script",
    path: "names.lua",
    fits: /\.lua$/i,
    text: `local namegen = require "namegen"

local squads = {}
for number = 1, 12 do
  squads[number] = "Squad " .. number
end
namegen.define("squad", squads)
`,
  },
  {
    label: "The mod's settings",
    path: "mod.conf",
    fits: /\.conf$/i,
    text: "description = What this mod adds.\n# depends = stock.fantasy\n",
  },
];

/** The files of a faction's folder. */
export const FACTION = [
  {
    file: "team_names.txt",
    about: "What its teams are called",
    text: "# What a team may be called, one name to a line.\nThe Early Risers\nThe {town} Regulars\n",
  },
  {
    file: "default.txt",
    about: "Its members' names",
    text: "# For members whose hat has no file of its own.\nBram\nCora\nDob\nEdda\nFinch\n{human.surname}\n",
  },
  {
    file: "hats.csv",
    about: "Their hats, with one leader to a team",
    text: "name,exactly\nleader,1\nhelmet,\nhood,\n",
  },
  {
    file: "leader.txt",
    about: "The leader's names",
    text: "# For the member with the hat of this file's name.\nCaptain {human.surname}\n",
  },
];

export function templateFor(path: string): Template {
  return TEMPLATES.findLast(({ fits }) => fits?.test(path)) ?? LIST;
}
