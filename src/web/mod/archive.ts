// Zips, and finding the mods in a heap of files.
import { type UnzipFileFilter, type Unzipped, unzipSync, zipSync } from "fflate";
import { type Files, type Mod, newMod, safeName } from "./mod";

const MEBIBYTE = 1024 * 1024;
// Over the library's limit on a file, so that it is the library that speaks of that.
const MOST_BYTES = 128 * MEBIBYTE;
const MOST_FILES = 5000;
const MOST_DEPTH = 64;

const JUNK = /(^|\/)(__MACOSX|\.[^/]*|thumbs\.db|desktop\.ini)(\/|$)/i;
const MOD_MARK =
  /(^|\/)((names|extend|remove)\/|languages\/[^/]+\/(names|extend|remove)\/|(mod\.conf|names\.lua)$)/i;

/** Counts files before they are read, so that too much is refused at once. */
export class Allowance {
  private files = MOST_FILES;
  private bytes = MOST_BYTES;

  spend(bytes: number): void {
    this.bytes -= bytes;
    if (--this.files < 0) throw new Error(`the playground takes ${MOST_FILES} files at a time`);
    if (this.bytes < 0) {
      throw new Error(`the playground takes ${MOST_BYTES / MEBIBYTE} MiB at a time`);
    }
  }
}

export function isJunk(path: string): boolean {
  return JUNK.test(path.replace(/^\.\//, ""));
}

/** Paths that every system can hold, none of which is another's folder or differs only in case. */
export function withSafePaths(files: Iterable<[string, Uint8Array]>): Files {
  const result = new Map<string, Uint8Array>();
  const taken = new Map<string, "file" | "folder">();
  for (const [given, bytes] of files) {
    const parts = given.split(/[\\/]/).map(safeName).filter(Boolean);
    if (parts.length > MOST_DEPTH) throw new Error(`it has folders over ${MOST_DEPTH} deep`);
    for (let count = 1; count <= parts.length; count++) {
      const key = parts.slice(0, count).join("/").toLowerCase();
      const isFile = count === parts.length;
      if (taken.get(key) === "file" || (isFile && taken.has(key))) {
        throw new Error(`two things are called ${key}; rename one of them`);
      }
      taken.set(key, isFile ? "file" : "folder");
    }
    if (parts.length > 0) result.set(parts.join("/"), bytes);
  }
  return result;
}

function inflate(zip: Uint8Array, filter: UnzipFileFilter): Unzipped {
  try {
    return unzipSync(zip, { filter });
  } catch {
    throw new Error("the zip is damaged, or has a password");
  }
}

export function unzip(zip: Uint8Array, allowance = new Allowance()): Files {
  const isWanted = (name: string) => !/[\\/]$/.test(name) && !isJunk(name.replaceAll("\\", "/"));
  const sizes: number[] = [];
  inflate(zip, ({ name, size, originalSize }) => {
    if (isWanted(name)) sizes.push(Math.max(size, originalSize));
    return false;
  });
  for (const size of sizes) allowance.spend(size);
  return withSafePaths(Object.entries(inflate(zip, ({ name }) => isWanted(name))));
}

/** The mod's folder and nothing beside it, which is what `load_mods` takes. */
export function zip(mod: Mod): Uint8Array<ArrayBuffer> {
  const entries = [...mod.files].map(([path, bytes]) => [`${mod.name}/${path}`, bytes] as const);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}

function filesUnder(files: Files, root: string): Files {
  const inside = [...files].filter(([path]) => path.startsWith(root));
  return new Map(inside.map(([path, bytes]) => [path.slice(root.length), bytes]));
}

/** The folders that are mods, each with its slash. The top is "". */
export function modRoots(files: Files): string[] {
  const found = new Set<string>();
  for (const path of files.keys()) {
    const mark = MOD_MARK.exec(path);
    if (mark) found.add(path.slice(0, mark.index + (mark[1]?.length ?? 0)));
  }
  const roots = [...found].sort();
  return roots.filter((root) => !roots.some((outer) => outer !== root && root.startsWith(outer)));
}

export function underNames(files: Files): Files {
  return new Map([...files].map(([path, bytes]) => [`names/${path}`, bytes]));
}

/** Name files that are in no mod become one. `name` is for a mod that has no folder of its own. */
export function modsIn(files: Files, name: string): Mod[] {
  const roots = modRoots(files);
  if (roots.length > 0) {
    return roots.map((root) => newMod(root.split("/").at(-2) ?? name, filesUnder(files, root)));
  }
  const [first = ""] = files.keys();
  const top = first.slice(0, first.indexOf("/") + 1);
  const inside = filesUnder(files, top);
  if (files.size === 0) throw new Error("there are no files in it");
  const isOneFolder = top !== "" && inside.size === files.size;
  const isFaction = inside.has("team_names.txt"); // Its folder's name is then its id.
  const data = underNames(isOneFolder && !isFaction ? inside : files);
  return [newMod(isOneFolder ? top.slice(0, -1) : name, data)];
}
