// What a user does to the open mod's files.
import { batch, computed, signal } from "@preact/signals";
import { MODS } from "../engine/types";
import { type Changes, type Files, withChanges } from "../mod/files";
import { clashOf, idOf } from "../mod/paths";
import { tellUndoable } from "./notices";
import { mod, returnTo, update } from "./workspace";

/** The likeliest file to start on: a data file near the top. */
function firstPath(paths: string[]): string | undefined {
  const depth = (path: string) => path.split("/").length;
  const data = paths.filter((path) => idOf(path) || path === "names.lua");
  return data.sort((a, b) => depth(a) - depth(b) || a.localeCompare(b))[0] ?? paths[0];
}

export const openPath = computed(() => {
  const { files, openPath: chosen } = mod.value;
  return chosen !== undefined && files.has(chosen) ? chosen : firstPath([...files.keys()]);
});

/** A wish to see a line of the open file. The view that grants it clears it. */
export const wantedLine = signal<number | undefined>();
/** What is meant on a line, so that a grid can go to its cell. */
export interface CellHint {
  text?: string;
  /** Of the likeliest column, if several hold that text. */
  title?: string;
}
export const wantedCell = signal<CellHint | undefined>();

export function openFile(path: string, line?: number, cell?: CellHint): void {
  batch(() => {
    update({ openPath: path });
    wantedCell.value = cell;
    wantedLine.value = line;
  });
}

/** Sends the next keys to the end of the open file. */
export function startTyping(): void {
  wantedLine.value = Number.POSITIVE_INFINITY;
}

/** The open mod's file that the library's path stands for, if any. */
export function ownPath(path: string | undefined): string | undefined {
  const folder = `${MODS}/${mod.value.name}/`;
  const inside = path?.startsWith(folder) ? path.slice(folder.length) : undefined;
  return inside !== undefined && mod.value.files.has(inside) ? inside : undefined;
}

function change(changes: Changes, shown: string | undefined): void {
  update({ files: withChanges(mod.value.files, changes), openPath: shown });
}

export function writeFile(path: string, bytes: Uint8Array): void {
  change(new Map([[path, bytes]]), path);
}

/** The first of them is opened. */
export function addFiles(files: Files): void {
  change(files, [...files.keys()][0]);
  startTyping();
}

export function renameFile(from: string, to: string): void {
  const bytes = mod.value.files.get(from);
  change(new Map<string, Uint8Array | undefined>().set(from, undefined).set(to, bytes), to);
}

/** Makes a change that loses files. Undoing it can be undone, if that loses newer ones. */
export function changeUndoably(changes: Changes, news: string, what: string): void {
  const { files } = mod.value;
  const reverse = new Map([...changes.keys()].map((path) => [path, files.get(path)]));
  change(changes, [...changes].find(([, bytes]) => bytes)?.[0] ?? openPath.value);
  const changed = mod.value;
  const undo = () => {
    returnTo(changed);
    const restoring = withRoomFor(reverse);
    const isAsLeft = (path: string) => mod.value.files.get(path) === changed.files.get(path);
    const shown = [...reverse].find(([, bytes]) => bytes)?.[0];
    if ([...restoring.keys()].every(isAsLeft) && restoring.size === reverse.size) {
      change(restoring, shown);
    } else {
      changeUndoably(restoring, `Undid ${what}, over newer work.`, "that undoing");
    }
  };
  tellUndoable(news, { what, undo });
}

/** Adds the removal of the files that are in the way of these. */
export function withRoomFor(changes: Changes): Changes {
  const all = new Map(changes);
  const written = [...changes].flatMap(([path, bytes]) => (bytes ? path : []));
  for (const path of mod.value.files.keys()) {
    if (!changes.has(path) && clashOf(written, path)) all.set(path, undefined);
  }
  return all;
}

export function deleteFile(path: string): void {
  changeUndoably(new Map([[path, undefined]]), `Deleted ${path}.`, `the deletion of ${path}`);
}
