// The user's mods, and the one that is open. Every change is stored as it is made.
import { batch, computed, signal } from "@preact/signals";
import type { Options } from "../engine/types";
import { changesBetween, withChanges } from "../mod/files";
import { type Mod, newMod } from "../mod/mod";
import { freeName } from "../mod/numbering";
import { keepStorage, loadMods, mayBeEvicted, saveMod } from "../mod/storage";
import { complain, dropNews, tellUndoable } from "./notices";

const LAST_OPEN = "namegen-playground";
const CHANGES = "namegen-playground-changes";

export const saved = signal<readonly Mod[]>([]);
/** An example is not among the saved mods until one of its files changes. */
export const mod = signal<Mod>(newMod("mod", new Map()));
export const isSaved = computed(() => saved.value.some(({ id }) => id === mod.value.id));
export const unfinishedWrites = signal(0);
/** Mods whose last write failed. They live only in this page, and are written whole next time. */
export const unstored = signal<ReadonlySet<string>>(new Set());

/** Counts other tabs' changes to the mods that this one may depend on. */
export const shelfVersion = signal(0);

const otherTabs = new BroadcastChannel(CHANGES);

export function savedMod(id: string): Mod | undefined {
  return saved.value.find((other) => other.id === id);
}

/** Whether the browser may clear the only copy of some of this mod. */
export function isAtRisk({ id, isDownloaded }: Mod): boolean {
  return mayBeEvicted.value && !isDownloaded && savedMod(id) !== undefined;
}

async function write(id: string, before: Mod | undefined, after: Mod | undefined): Promise<void> {
  unfinishedWrites.value++;
  try {
    const wasUnstored = unstored.value.has(id);
    await saveMod(id, wasUnstored ? undefined : before, after);
    if (wasUnstored) unstored.value = new Set([...unstored.value].filter((other) => other !== id));
    otherTabs.postMessage(id);
    keepStorage();
  } catch (error) {
    unstored.value = new Set([...unstored.value, id]);
    complain("The browser can't keep this mod, so download it before you leave", error, () =>
      unstored.value.has(id),
    );
  } finally {
    unfinishedWrites.value--;
  }
}

function setSaved(id: string, after: Mod | undefined): void {
  const others = saved.value.filter((other) => other.id !== id);
  saved.value = (after ? [...others, after] : others).sort((a, b) => a.name.localeCompare(b.name));
}

function store(id: string, after: Mod | undefined): void {
  void write(id, savedMod(id), after);
  setSaved(id, after);
}

/** A tab remembers its own mod through a reload, and a new tab starts on the latest. */
function remember(id: string): void {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST_OPEN, id);
  } catch {
    // Storage is switched off, which `write` reports.
  }
}

export function open(next: Mod): void {
  if (next.id !== mod.value.id) dropNews();
  mod.value = next;
  if (savedMod(next.id)) remember(next.id);
}

/** As on a system that ignores letter case. */
export function modNamed(name: string): Mod | undefined {
  return saved.value.find((other) => other.name.toLowerCase() === name.toLowerCase());
}

/** Saves a mod beside the others, and opens it. */
export function add(added: Mod): void {
  const named = { ...added, name: freeName(added.name, modNamed) };
  batch(() => {
    store(named.id, named);
    open(named);
  });
}

export function update(fields: Partial<Mod>): void {
  const next = { ...mod.value, ...fields };
  if (fields.files) next.isDownloaded = false;
  batch(() => {
    if (fields.files || fields.name) dropNews();
    if (isSaved.value) store(next.id, next);
    if (!isSaved.value && (fields.files || fields.name)) add(next);
    else mod.value = next;
  });
}

export function setOptions(fields: Partial<Options>): void {
  update({ options: { ...mod.value.options, ...fields } });
}

/** Opens a mod again as it is now, or as it was if it has been deleted. */
export function returnTo(earlier: Mod): void {
  const current = savedMod(earlier.id);
  if (current) open(current);
  else add(earlier);
}

export function removeMod(fallback: Mod): void {
  const removed = mod.value;
  batch(() => {
    store(removed.id, undefined);
    open(saved.value[0] ?? fallback);
  });
  tellUndoable(`Deleted the mod ${removed.name}.`, {
    what: `the deletion of the mod ${removed.name}`,
    undo: () => returnTo(removed),
  });
}

/** Takes only what differs, so that the editor sees no change in the other files. */
async function followOtherTab(id: string): Promise<void> {
  const before = savedMod(id);
  const stored = (await loadMods()).find((other) => other.id === id);
  if (savedMod(id) !== before || unstored.value.has(id)) return; // This tab has changed it too.
  batch(() => {
    setSaved(id, stored);
    if (mod.value.id !== id) shelfVersion.value++;
    if (mod.value.id !== id || !stored) return;
    const { files } = mod.value;
    const isSame = (a?: Uint8Array, b?: Uint8Array) => a && b && indexedDB.cmp(a, b) === 0;
    const changes = [...changesBetween(files, stored.files)];
    const real = new Map(changes.filter(([path, bytes]) => !isSame(files.get(path), bytes)));
    const { name, isDownloaded } = stored;
    mod.value = { ...mod.value, name, isDownloaded, files: withChanges(files, real) };
    setSaved(id, mod.value);
  });
}

/** Gives the mod that was open last time, if it is still there. */
export async function restore(): Promise<Mod | undefined> {
  otherTabs.onmessage = (event: MessageEvent<string>) => void followOtherTab(event.data);
  try {
    for (const stored of await loadMods()) setSaved(stored.id, stored);
    if (saved.value.length > 0) keepStorage();
    const id = sessionStorage.getItem(LAST_OPEN) ?? localStorage.getItem(LAST_OPEN);
    return savedMod(id ?? "") ?? saved.value[0];
  } catch (error) {
    complain("The browser keeps nothing for this page, so download your work", error, () => true);
    return undefined;
  }
}
