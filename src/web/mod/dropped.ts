// Reads what was dropped or chosen: files, folders and zips.
import { Allowance, isJunk, modRoots, modsIn, underNames, unzip, withSafePaths } from "./archive";
import { baseName, extensionOf, type Files, type Mod } from "./mod";

export type Picked = [path: string, file: File][];

export interface Brought {
  /** For the open mod. */
  files: Files;
  mods: Mod[];
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

/** It must be called during the drop, since the browser takes the items away afterwards. */
export async function pickedFrom(transfer: DataTransfer): Promise<Picked> {
  const items = [...transfer.items].filter((item) => item.kind === "file");
  const queue = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (queue.length < items.length) return [...transfer.files].map((file) => [file.name, file]);
  const picked: Picked = [];
  const allowance = new Allowance();
  for (const entry of queue) {
    if (isJunk(entry.name)) continue;
    if (entry.isDirectory) {
      queue.push(...(await childrenOf(entry as FileSystemDirectoryEntry)));
      continue;
    }
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    allowance.spend(file.size);
    picked.push([entry.fullPath.slice(1), file]);
  }
  return picked;
}

/** Zips and folders become mods of their own. Loose files, and a mod's parts, join the open one. */
export async function readPicked(picked: Picked): Promise<Brought> {
  const wanted = picked.filter(([path]) => !isJunk(path));
  const allowance = new Allowance();
  for (const [, file] of wanted) allowance.spend(file.size);
  const mods: Mod[] = [];
  const parts: [string, Uint8Array][] = [];
  const loose: [string, Uint8Array][] = [];
  const inFolders: [string, Uint8Array][] = [];
  for (const [path, file] of wanted) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (extensionOf(path) === "zip") {
      mods.push(...modsIn(unzip(bytes, allowance), baseName(path).slice(0, -".zip".length)));
    } else if (modRoots(new Map([[path, bytes]])).includes("")) {
      parts.push([path, bytes]);
    } else {
      (path.includes("/") ? inFolders : loose).push([path, bytes]);
    }
  }
  if (inFolders.length > 0) mods.push(...modsIn(withSafePaths(inFolders), "mod"));
  const files = withSafePaths([...parts, ...underNames(new Map(loose))]);
  if (files.size === 0 && mods.length === 0) throw new Error("there are no files in it");
  return { files, mods };
}
