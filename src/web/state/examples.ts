// The mods to start from: the repository's, and the stock packs.
import { signal } from "@preact/signals";
import { run } from "../engine/client";
import { type Files, type Mod, newMod, underNames } from "../mod/mod";
import { LIST } from "../mod/templates";

const FIRST = "taverns";

export const examples = signal<readonly Mod[]>([]);
export const stockPacks = signal<readonly Mod[]>([]);

const encoder = new TextEncoder();

export function emptyMod(): Mod {
  return newMod("my_mod", new Map([[LIST.path, encoder.encode(LIST.text)]]));
}

/** A copy that can be saved without touching the example. */
export function copyOf(example: Mod): Mod {
  return newMod(example.name, example.files);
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

export async function loadExamples(): Promise<void> {
  const response = await fetch("examples.json");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  examples.value = byFolder(await response.json()).map(([name, files]) => newMod(name, files));
}

export async function loadStockPacks(): Promise<void> {
  const packs = byFolder(await run(({ engine }) => engine.stockFiles()));
  stockPacks.value = packs.map(([name, files]) => newMod(name, underNames(files, `${name}/`)));
}
