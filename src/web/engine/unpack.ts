// Sorts what was dropped into mods. The library reads the zips, and says which folders are mods.
import type { Namegen, Problem } from "namegen";
import { Allowance, isJunk } from "../mod/dropped";
import type { Files } from "../mod/files";
import { type Mod, newMod } from "../mod/mod";
import { extensionOf, OWN_FILE, OWN_FOLDER, spelledAsIn, underNames } from "../mod/paths";
import { withSafePaths } from "../mod/safe-paths";
import type { Folders } from "./folders";

export interface Brought {
  /** For the open mod. */
  files: Files;
  mods: Mod[];
  /** Sentences on what was left out or mended. */
  notes: string[];
  /** What the library says of the files as they came, which the open mod's own may not show. */
  problems: Problem[];
}

interface Folder {
  name: string;
  /** Where it was in the drop. */
  path: string;
  files: Files;
  isMod?: boolean;
}

/** The folders directly in one, and its own files. */
function split(files: Files, parent = ""): [Folder[], Files] {
  const groups = new Map<string, Map<string, Uint8Array>>();
  for (const [path, bytes] of files) {
    const end = path.indexOf("/");
    const name = path.slice(0, Math.max(end, 0));
    groups.set(name, (groups.get(name) ?? new Map()).set(path.slice(end + 1), bytes));
  }
  const inner = [...groups].flatMap(([name, files]) =>
    name ? { name, path: parent + name, files } : [],
  );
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

/** The first mod is opened, so it should be one that needs mending. */
function worstFirst(folders: Folder[], problems: Problem[]): Folder[] {
  const rank = ({ path }: Folder) => {
    const own = problems.filter(({ file }) => `${file}/`.startsWith(`${path}/`));
    if (own.some(({ severity, file }) => severity === "error" && file !== path)) return 0;
    return own.length > 0 ? 1 : 2;
  };
  return folders.toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name));
}

export class Unpacker {
  private readonly library: Namegen;
  private readonly folders: Folders;
  private readonly allowance = new Allowance();
  private readonly notes: string[] = [];
  private readonly renamings: string[] = [];

  constructor(library: Namegen, folders: Folders) {
    this.library = library;
    this.folders = folders;
  }

  /**
   * Zips and folders become mods. Loose files, and parts of a mod such as languages/, join the open
   * one, unless a folder of names comes with them.
   */
  unpack(dropped: Files): Brought {
    const isPart = (path: string) =>
      path.includes("/") ? OWN_FOLDER.test(path) : OWN_FILE.test(path);
    const [parts, rest] = partition(this.mendPaths(dropped), isPart);
    const [folders, single] = split(rest);
    const [zips, loose] = partition(single, isZip);
    const found = [...folders.flatMap((folder) => this.find(folder)), ...this.findInZips(zips)];
    const files = this.mendPaths([...parts, ...spelledAsIn(parts, underNames(loose))]);
    const isWhole = [...parts.keys()].some((path) => /^names\//i.test(path));
    if (isWhole) found.unshift({ name: "names", path: "names", files, isMod: true });
    if (files.size + found.length === 0) throw new Error("there are no files in it");
    const kept = found.filter((folder) => found.length === 1 || this.isWorthKeeping(folder));
    const problems = this.review(folders, zips, kept.length > 1);
    const mods = worstFirst(kept, problems).map((folder) => this.modFrom(folder));
    return { files: isWhole ? new Map() : files, mods, notes: this.allNotes(), problems };
  }

  /** For a zip that holds a mod's folder and nothing else. */
  unzipMod(zip: Uint8Array): Mod {
    const [[folder]] = split(this.unzip(zip));
    return newMod(folder?.name ?? "shared", folder?.files ?? new Map());
  }

  private mendPaths(files: Iterable<[string, Uint8Array]>): Files {
    return withSafePaths(files, (from, to) => this.renamings.push(`${from} to ${to}`));
  }

  private allNotes(): string[] {
    const [first, ...others] = this.renamings;
    if (!first) return this.notes;
    const more = others.length > 0 ? `, and ${others.length} more` : "";
    return [...this.notes, `Renamed ${first}${more}, so that every system can hold the mod.`];
  }

  /** Mods and zips are judged together, as in a game. A lone mod's lines are left to Problems. */
  private review(folders: Folder[], zips: Files, areSeveral: boolean): Problem[] {
    const placed = ({ name, files }: Folder) =>
      [...files].map(([path, bytes]) => [`${name}/${path}`, bytes] as const);
    const mods = folders.filter(({ files }) => this.folders.modOf("mod", files));
    const others = folders.filter((folder) => !mods.includes(folder));
    const installed = new Map([...zips, ...mods.flatMap(placed)]);
    const isChecked = areSeveral && installed.size > 0;
    const problems = [
      ...(isChecked ? this.folders.check(installed) : this.folders.scan(installed)),
      ...others.flatMap((folder) => this.folders.check(new Map(placed(folder)), folder.name)),
    ];
    return problems.filter(({ line }) => areSeveral || line === undefined);
  }

  private modFrom(folder: Folder): Mod {
    const mod = newMod(folder.name, asMod(folder));
    if (!folder.isMod) this.notes.push(`Put the files of ${folder.path} under names/.`);
    if (mod.name !== folder.name) this.notes.push(`Renamed ${folder.name} to ${mod.name}.`);
    return mod;
  }

  /** If so, its files stay where they are, and the library says what is wrong with it. */
  private isMeantAsMod(files: Files): boolean {
    if ([...files.keys()].some((path) => OWN_FILE.test(path))) return true;
    const placed = new Map([...files].map(([path, bytes]) => [`mod/${path}`, bytes]));
    return this.folders.scan(placed).some(({ text }) => text.includes("did you mean"));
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
    return this.mendPaths(wanted);
  }

  /** The mods in a folder, at any depth, and the plain folders beside them. */
  private find(folder: Folder, isZipped = false): Folder[] {
    if (this.folders.modOf("mod", folder.files)) return [{ ...folder, isMod: true }];
    const place = `${folder.path}/`;
    const [inner, single] = split(folder.files, place);
    const [zips, own] = partition(single, (path) => !isZipped && isZip(path));
    const found = [
      ...inner.flatMap((one) => this.find(one, isZipped)),
      ...this.findInZips(zips, place),
    ];
    if (zips.size === 0 && !found.some(({ isMod }) => isMod)) {
      return [{ ...folder, isMod: this.isMeantAsMod(folder.files) }];
    }
    return own.size > 0 ? [...found, { ...folder, files: own }] : found;
  }

  /** As in a game, a zip's mod has the zip's name, and a folder around all of it doesn't count. */
  private findInZips(zips: Files, parent = ""): Folder[] {
    return [...zips].flatMap(([file, zip]) => {
      const [name, path] = [file.slice(0, -".zip".length), parent + file];
      const files = this.unzipAt(path, zip);
      if (files.size === 0) return [];
      const [[lone, ...others], own] = split(files);
      const isWrapper = lone && others.length + own.size === 0 && !OWN_FOLDER.test(lone.name);
      const found = this.find(isWrapper ? { ...lone, path } : { name, path, files }, true);
      const deep = found.filter((one) => one.isMod && one.path !== path).map((one) => one.path);
      if (deep.length > 0) this.notes.push(`Took ${deep.join(", ")} out of the zip.`);
      return found.map((one) => (one.isMod && one.path === path ? { ...one, name } : one));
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
