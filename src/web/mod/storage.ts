// Keeps mods in the browser. Each file is a record of its own, so a keystroke writes only one.
import { signal } from "@preact/signals";
import { createStore, entries, promisifyRequest } from "idb-keyval";
import { changesBetween } from "./files";
import type { Mod } from "./mod";

type Header = Omit<Mod, "files">;
/** A mod's id for its header, and that with a path for a file. */
type Key = string | [id: string, path: string];

const store = createStore("namegen-playground", "mods");

/** A browser clears a site's storage when space is short, and Safari after a week with no visit. */
export const mayBeEvicted = signal(false);
let hasAsked = false;

async function askToPersist(): Promise<void> {
  if (await navigator.storage.persisted()) return;
  mayBeEvicted.value = true; // Firefox asks the user, who may never answer.
  mayBeEvicted.value = !(await navigator.storage.persist());
}

/** Asks the browser once not to clear the storage. A page without HTTPS can't. */
export function keepStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  askToPersist().catch(() => {
    mayBeEvicted.value = true;
  });
}

export async function loadMods(): Promise<Mod[]> {
  const records = await entries<Key, Header | Uint8Array>(store);
  const mods = new Map<string, Header & { files: Map<string, Uint8Array> }>();
  // Strings sort before arrays, so each header comes before its files.
  for (const [key, value] of records) {
    if (typeof key === "string") mods.set(key, { ...(value as Header), files: new Map() });
    else mods.get(key[0])?.files.set(key[1], value as Uint8Array);
  }
  return [...mods.values()];
}

/** Writes what differs, all or nothing. Either version may be absent. */
export function saveMod(
  id: string,
  before: Mod | undefined,
  after: Mod | undefined,
): Promise<void> {
  return store("readwrite", (records) => {
    const changes = changesBetween(before?.files ?? new Map(), after?.files ?? new Map());
    for (const [path, bytes] of changes) {
      if (bytes) records.put(bytes, [id, path]);
      else records.delete([id, path]);
    }
    if (after) records.put({ ...after, files: undefined }, id);
    else records.delete(id);
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  });
}
