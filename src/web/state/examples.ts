// The mods to start from: the repository's, an invented tongue, and the stock packs.
import { signal } from "@preact/signals";
import { run } from "../engine/client";
import type { Files } from "../mod/files";
import { type Mod, newId, newMod } from "../mod/mod";
import { DEFAULT_OPTIONS } from "../mod/options";
import { underNames } from "../mod/paths";
import { LIST } from "../mod/templates";

const FIRST = "taverns";

/** The example of the stock pack `tongues`. */
const TONGUE_FILES = {
  "mod.conf": "description = Places in an invented tongue.\ndepends = stock.tongues\n",
  "names/place.grammar": `# The setting "tongue" is any text, and each gives its own words.
# A meaning keeps its word from name to name.
main = {$site} ({$site.meaning})

site = {tongues.town} | {tongues.town}
site = {tongues.river} | {tongues.mountain}
`,
  "names/person.grammar": `# People who speak the same tongue.
main = {$tongues.person} ({$tongues.person.meaning})
`,
};

export const examples = signal<readonly Mod[]>([]);
export const stockPacks = signal<readonly Mod[]>([]);

const encoder = new TextEncoder();

export function emptyMod(): Mod {
  const files = new Map([[LIST.path, encoder.encode(LIST.text)]]);
  return { ...newMod("my_mod", files), created: Date.now() };
}

/** A copy that can be saved without touching the example. */
export function copyOf(example: Mod): Mod {
  return { ...example, id: newId() };
}

export function firstExample(): Mod {
  const example = examples.value.find(({ name }) => name === FIRST);
  return example ? copyOf(example) : emptyMod();
}

/** The files of each folder at the top, with paths from that. */
function byFolder(texts: Iterable<[path: string, text: string]>): [string, Files][] {
  const groups = Map.groupBy([...texts].sort(), ([path]) => path.slice(0, path.indexOf("/")));
  return [...groups].map(([name, own]) => [
    name,
    new Map(own.map(([path, text]) => [path.slice(name.length + 1), encoder.encode(text)])),
  ]);
}

/** It isn't among the repository's mods, which can't come with a setting. */
function tongueExample(): Mod {
  const files = Object.entries(TONGUE_FILES).map(
    ([path, text]) => [path, encoder.encode(text)] as const,
  );
  return {
    ...newMod("invented_tongue", new Map(files)),
    openPath: "names/place.grammar",
    target: { kind: "generator", id: "place" },
    options: { ...DEFAULT_OPTIONS, settings: [["tongue", "people 1"]] },
  };
}

export async function loadExamples(): Promise<void> {
  const response = await fetch("examples.json");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const mods = byFolder(await response.json()).map(([name, files]) => newMod(name, files));
  const isFirst = ({ name }: Mod) => name === FIRST;
  examples.value = [...mods.filter(isFirst), tongueExample(), ...mods.filter((m) => !isFirst(m))];
}

export async function loadStockPacks(): Promise<void> {
  const packs = byFolder(await run(({ engine }) => engine.stockFiles()));
  stockPacks.value = packs.map(([name, files]) => newMod(name, underNames(files, `${name}/`)));
}
