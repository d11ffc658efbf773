// Reads what was dropped or chosen: files, folders and zips.
import type { Files } from "./files";

export type Picked = [path: string, file: File][];

const MEBIBYTE = 1024 * 1024;
// Over the library's limit on a file, so that it is the library that speaks of that.
const MAX_BYTES = 128 * MEBIBYTE;
const MAX_FILES = 5000;

const JUNK = /(^|\/)(__MACOSX|\.[^/]*|thumbs\.db|desktop\.ini)(\/|$)/i;

/** Counts files before they are read, so that too much is refused at once. */
export class Allowance {
  private files = MAX_FILES;
  private bytes = MAX_BYTES;

  spend(bytes: number): void {
    this.bytes -= bytes;
    if (--this.files < 0) throw new Error(`the playground takes ${MAX_FILES} files at a time`);
    if (this.bytes < 0) {
      throw new Error(`the playground takes ${MAX_BYTES / MEBIBYTE} MiB at a time`);
    }
  }
}

export function isJunk(path: string): boolean {
  return JUNK.test(path);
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

export async function readPicked(
  picked: Picked,
  onProgress: (share: number) => void,
): Promise<Files> {
  const wanted = picked.filter(([path]) => !isJunk(path));
  const allowance = new Allowance();
  for (const [, file] of wanted) allowance.spend(file.size);
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of wanted) {
    files.set(path, new Uint8Array(await file.arrayBuffer()));
    onProgress(files.size / wanted.length);
  }
  return files;
}
