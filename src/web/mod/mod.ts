// A mod as the playground holds it. Nothing in one changes: an edit makes a new one.
import type { Options, Target } from "../engine/types";

/** From a path in the mod to the file's bytes. */
export type Files = ReadonlyMap<string, Uint8Array>;
/** The same, with undefined for a file that has gone. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export interface Mod {
  id: string;
  /** Of its folder. */
  name: string;
  files: Files;
  openPath?: string;
  target?: Target;
  options: Options;
  /** With its files as they are now. */
  isDownloaded?: boolean;
}

export const DEFAULT_OPTIONS: Options = {
  seed: "1",
  language: "",
  settings: [],
  startsWith: "",
  unique: false,
};

/** What Windows allows in no name. */
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MOST_NAME_LENGTH = 80;

/** The folders in a mod that the library reads. */
export const OWN_FOLDER = /^(names|extend|remove|languages)(\/|$)/i;
const DATA_FILE =
  /(?<!readme|licen[cs]e|credits)\.(txt|[ct]sv|json|tracery|grammar|markov|cfg|modifier)$/i;

export function newMod(name: string, files: Files): Mod {
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  return { id, name: safeName(name) || "mod", files, options: DEFAULT_OPTIONS };
}

export function changesBetween(before: Files, after: Files): Changes {
  const paths = new Set([...before.keys(), ...after.keys()]);
  const changed = [...paths].filter((path) => before.get(path) !== after.get(path));
  return new Map(changed.map((path) => [path, after.get(path)]));
}

export function withChanges(files: Files, changes: Changes): Files {
  const result = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) result.set(path, bytes);
    else result.delete(path);
  }
  return result;
}

/** One part of a path, which every system can hold. It may come out empty. */
export function safeName(name: string): string {
  const plain = name.normalize().replace(FORBIDDEN, "_").replaceAll("/", "_");
  return [...plain.replace(/^[. ]+|[. ]+$/g, "")].slice(-MOST_NAME_LENGTH).join("");
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1]?.toLowerCase() ?? "";
}

/** The id that a file gives by its path, or undefined if it holds no generator. */
export function idOf(path: string): string | undefined {
  const stem = /^(?:languages\/[^/]+\/)?(?:names|extend|remove)\/(.+)\.[^./]+$/i.exec(path)?.[1];
  if (stem && extensionOf(path) === "cfg") return `hat.${baseName(stem)}`;
  return stem?.replaceAll("/", ".");
}

/** The file that keeps a new one from having this path, on a system that ignores letter case. */
export function clashOf(paths: Iterable<string>, path: string): string | undefined {
  const own = `${path.toLowerCase()}/`;
  return [...paths].find((other) => {
    const its = `${other.toLowerCase()}/`;
    return its.startsWith(own) || own.startsWith(its);
  });
}

/** Why a name won't do for a mod or for a part of a path. */
export function nameProblem(name: string): string | undefined {
  if (name === "") return "Type a name.";
  if (DEVICE.test(name)) return `Windows allows nothing to be called ${name}.`;
  if (safeName(name) === name.normalize()) return undefined;
  if ([...name].length > MOST_NAME_LENGTH) return `A name can have ${MOST_NAME_LENGTH} letters.`;
  return "A name can't hold any of < > : \" \\ / | ? *, nor start or end with a dot or a space.";
}

export function pathProblem(others: Iterable<string>, path: string): string | undefined {
  const clash = clashOf(others, path);
  return path.split("/").map(nameProblem).find(Boolean) ?? (clash && `${clash} is in the way.`);
}

/** The path that a typed one stands for. Outside the mod's own folders, only a script reads data. */
export function typedPath(files: Files, typed: string): string {
  const path = typed.normalize().trim().replaceAll("\\", "/").replace(/^\//, "");
  const isStray = DATA_FILE.test(path) && !OWN_FOLDER.test(path) && !files.has("names.lua");
  return isStray ? `names/${path}` : path;
}

/** The same for a file's new name. It keeps its folder and its ending, unless others are typed. */
export function renamedPath(files: Files, from: string, typed: string): string {
  const name = typed.trim();
  const ending = /\.[^./\\]+$/;
  if (/(^|[/\\.])$/.test(name)) return name; // It is half typed, which `pathProblem` tells.
  const whole = ending.test(name) ? name : name + (ending.exec(from)?.[0] ?? "");
  const hasPlace = /[/\\]|^(mod\.conf|names\.lua)$/i.test(whole);
  return typedPath(files, hasPlace ? whole : from.slice(0, -baseName(from).length) + whole);
}

/** The first of `nameFor(1)`, `nameFor(2)` and so on that isn't taken. */
export function firstFree(
  nameFor: (number: number) => string,
  isTaken: (name: string) => unknown,
): string {
  let number = 1;
  while (isTaken(nameFor(number))) number++;
  return nameFor(number);
}

/** The `name` in mod.conf, which games and other mods go by in place of the folder's. */
export function declaredName({ files }: Mod): string | undefined {
  return /^\s*name\s*=(.*)/m.exec(new TextDecoder().decode(files.get("mod.conf")))?.[1]?.trim();
}
