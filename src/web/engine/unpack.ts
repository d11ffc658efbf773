// Sorts what was dropped into mods. The library reads the zips, and says which folders are mods.
import type { Namegen } from "namegen";
import { Allowance, isJunk } from "../mod/dropped";
import {
  extensionOf,
  type Files,
  type Mod,
  newMod,
  OWN_FILE,
  OWN_FOLDER,
  safeName,
  spelledAsIn,
  underNames,
} from "../mod/mod";
import type { Folders } from "./folders";

const MOST_DEPTH = 64;

export interface Brought {
  /** For the open mod. */
  files: Files;
  mods: Mod[];
  /** Sentences on what was left out, and on what a game would take otherwise. */
  notes: string[];
}

interface Folder {
  name: string;
  files: Files;
  isMod?: boolean;
}

/** Paths that every system can hold, none of which is another's folder or differs only in case. */
function withSafePaths(files: Iterable<[string, Uint8Array]>): Files {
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

/** The folders directly in one, and its own files. */
function split(files: Files): [Folder[], Files] {
  const groups = new Map<string, Map<string, Uint8Array>>();
  for (const [path, bytes] of files) {
    const end = path.indexOf("/");
    const name = path.slice(0, Math.max(end, 0));
    groups.set(name, (groups.get(name) ?? new Map()).set(path.slice(end + 1), bytes));
  }
  const inner = [...groups].flatMap(([name, files]) => (name ? { name, files } : []));
  return [inner, groups.get("") ?? new Map()];
}

function partition(files: Files, test: (path: string) => boolean): [Files, Files] {
  const those = (passes: boolean) => new Map([...files].filter(([path]) => test(path) === passes));
  return [those(true), those(false)];
}

function isZip(path: string): boolean {
  return extensionOf(path) === "zip";
}

/** A plain folder's files go under names/. A faction's keep their folder, which is their id. */
function asMod({ name, files, isMod }: Folder): Files {
  return isMod ? files : underNames(files, files.has("team_names.txt") ? `${name}/` : "");
}

export class Unpacker {
  private readonly library: Namegen;
  private readonly folders: Folders;
  private readonly allowance = new Allowance();
  private readonly notes: string[] = [];

  constructor(library: Namegen, folders: Folders) {
    this.library = library;
    this.folders = folders;
  }

  /**
   * Zips and folders become mods. Loose files, and parts of a mod such as languages/, join the open
   * one, unless a folder of names comes with them.
   */
  sort(dropped: Files): Brought {
    const isPart = (path: string) =>
      path.includes("/") ? OWN_FOLDER.test(path) : OWN_FILE.test(path);
    const [parts, rest] = partition(withSafePaths(dropped), isPart);
    const [folders, single] = split(rest);
    const [zips, loose] = partition(single, isZip);
    const found = [...folders.flatMap((folder) => this.find(folder)), ...this.findInZips(zips)];
    const files = withSafePaths([...parts, ...spelledAsIn(parts, underNames(loose))]);
    const isWhole = [...parts.keys()].some((path) => /^names\//i.test(path));
    if (isWhole) found.unshift({ name: "names", files, isMod: true });
    if (files.size + found.length === 0) throw new Error("there are no files in it");
    const kept = found.filter((folder) => found.length === 1 || this.isWorthKeeping(folder));
    const mods = kept.map((folder) => newMod(folder.name, asMod(folder)));
    return { files: isWhole ? new Map() : files, mods, notes: this.notes };
  }

  /** For a zip that holds a mod's folder and nothing else. */
  unzipMod(zip: Uint8Array): Mod {
    const [[folder]] = split(this.unzip(zip));
    return newMod(folder?.name ?? "shared", folder?.files ?? new Map());
  }

  private isWorthKeeping(folder: Folder): boolean {
    if (folder.isMod || this.folders.holdsNames(asMod(folder))) return true;
    const [first = ""] = folder.files.keys();
    const what = folder.files.size > 1 ? "the other files of " : `${first} of `;
    this.notes.push(`Left out ${what}${folder.name}, where no names were found.`);
    return false;
  }

  private unzip(zip: Uint8Array): Files {
    const { files, guessed } = this.library.editor.unzip(zip);
    const wanted = [...files].filter(([path]) => !isJunk(path));
    for (const [, bytes] of wanted) this.allowance.spend(bytes.length);
    const [doubt] = guessed;
    if (doubt) this.notes.push(`The zip's names aren't UTF-8, so check the letters of ${doubt}.`);
    return withSafePaths(wanted);
  }

  /** The mods in a folder, at any depth, and the plain folders beside them. */
  private find(folder: Folder, isZipped = false): Folder[] {
    if (this.folders.modOf("mod", folder.files)) return [{ ...folder, isMod: true }];
    const [inner, single] = split(folder.files);
    const [zips, own] = partition(single, (path) => !isZipped && isZip(path));
    const found = [...inner.flatMap((one) => this.find(one, isZipped)), ...this.findInZips(zips)];
    if (zips.size === 0 && !found.some(({ isMod }) => isMod)) return [folder];
    return own.size > 0 ? [...found, { name: folder.name, files: own }] : found;
  }

  private findInZips(zips: Files): Folder[] {
    return [...zips].flatMap(([path, zip]) => {
      const whole = { name: path.slice(0, -".zip".length), files: this.unzipAt(path, zip) };
      const [problem] = this.folders.unreadIn(path, zip);
      if (problem) this.notes.push(`Of ${problem.file}, a game would say: ${problem.text}.`);
      const [[lone, ...others], own] = split(whole.files);
      const isWrapper = lone && others.length + own.size === 0 && !OWN_FOLDER.test(lone.name);
      return whole.files.size > 0 ? this.find(isWrapper ? lone : whole, true) : [];
    });
  }

  private unzipAt(path: string, zip: Uint8Array): Files {
    try {
      return this.unzip(zip);
    } catch (error) {
      throw new Error(`${path}: ${(error as Error).message}`);
    }
  }
}
