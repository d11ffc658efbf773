// What a path in a mod means, and which ones every system can hold.
import type { Files } from "./files";

/** What Windows allows in no name. */
const FORBIDDEN = /[<>:"\\|?*\p{Cc}]/gu;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_NAME_LENGTH = 80;

/** The folders in a mod that the library reads. */
export const OWN_FOLDER = /^(names|extend|remove|languages)(\/|$)/i;
export const OWN_FILE = /^(mod\.conf|names\.lua)$/i;
const PAPERWORK = /(^|\/)(readme|licen[cs]e|copying|credits|changelog)(\.[^./]*)?$|\.md$/i;

/** One part of a path, which every system can hold. It may come out empty. */
export function safeName(name: string): string {
  const plain = name.normalize().replace(FORBIDDEN, "_").replaceAll("/", "_");
  return [...plain.replace(/^[. ]+|[. ]+$/g, "")].slice(-MAX_NAME_LENGTH).join("");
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

/** The tag of the translation that a file belongs to. */
export function languageOf(path: string): string | undefined {
  return /^languages\/([a-z]{2,3}(?:[-_][a-z\d]{1,8})*)\/(?:names|extend)\//i.exec(path)?.[1];
}

export function underNames(files: Files, folder = ""): Files {
  return new Map([...files].map(([path, bytes]) => [`names/${folder}${path}`, bytes]));
}

/** Gives a path's folders the letter case that they have in the mod, as Windows and macOS would. */
function spellerFor(files: Files): (path: string) => string {
  const foldersOf = (path: string) =>
    [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const folders = new Set([...files.keys()].flatMap(foldersOf));
  const spellings = new Map([...folders].map((folder) => [folder.toLowerCase(), folder]));
  return (path) => {
    const known = foldersOf(path).findLast((folder) => spellings.has(folder.toLowerCase()));
    if (!known || folders.has(known)) return path;
    return spellings.get(known.toLowerCase()) + path.slice(known.length);
  };
}

/** The added files, in the folders that the mod has already. */
export function spelledAsIn(files: Files, added: Files): Files {
  const spell = spellerFor(files);
  return new Map([...added].map(([path, bytes]) => [spell(path), bytes]));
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
  if ([...name].length > MAX_NAME_LENGTH) return `A name can have ${MAX_NAME_LENGTH} letters.`;
  return "A name can't hold any of < > : \" \\ / | ? *, nor start or end with a dot or a space.";
}

export function pathProblem(others: Iterable<string>, path: string): string | undefined {
  const clash = clashOf(others, path);
  return path.split("/").map(nameProblem).find(Boolean) ?? (clash && `${clash} is in the way.`);
}

/** The path that a typed one stands for. Outside the mod's own folders, only a script reads data. */
export function typedPath(files: Files, typed: string, extension = "txt"): string {
  const given = typed.normalize().trim().replaceAll("\\", "/").replace(/^\//, "");
  if (/(^|[/.])$/.test(given) || OWN_FILE.test(given) || PAPERWORK.test(given)) return given;
  const path = extensionOf(given) ? given : `${given}.${extension}`;
  const isForScript =
    path === given && [...files.keys()].some((other) => /^names\.lua$/i.test(other));
  return spellerFor(files)(OWN_FOLDER.test(path) || isForScript ? path : `names/${path}`);
}

/** The same for a file's new name. It keeps its folder and its ending, unless others are typed. */
export function renamedPath(files: Files, from: string, typed: string): string {
  const name = typed.trim();
  const ending = /\.[^./\\]+$/;
  if (/(^|[/\\.])$/.test(name)) return name; // It is half typed, which `pathProblem` tells.
  const whole = ending.test(name) ? name : name + (ending.exec(from)?.[0] ?? "");
  const hasPlace = /[/\\]/.test(whole) || OWN_FILE.test(whole);
  return typedPath(files, hasPlace ? whole : from.slice(0, -baseName(from).length) + whole);
}
