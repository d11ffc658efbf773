// The mods to start from: the repository's, and the stock packs.
import { signal } from "@preact/signals";
import { run } from "../engine/client";
import { modsIn, underNames, unzip } from "../mod/archive";
import { type Mod, newMod } from "../mod/mod";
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

export async function loadExamples(): Promise<void> {
  const response = await fetch("examples.zip");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  examples.value = modsIn(unzip(new Uint8Array(await response.arrayBuffer())), "example");
}

export async function loadStockPacks(): Promise<void> {
  const files = [...(await run(({ engine }) => engine.stockFiles()))].sort();
  const names = new Set(files.map(([path]) => path.slice(0, path.indexOf("/"))));
  stockPacks.value = [...names].map((name) => {
    const own = files.filter(([path]) => path.startsWith(`${name}/`));
    return newMod(
      name,
      underNames(new Map(own.map(([path, text]) => [path, encoder.encode(text)]))),
    );
  });
}
