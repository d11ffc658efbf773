// Mends the paths of files that come from outside.
import type { Files } from "./files";
import { safeName } from "./paths";

const MAX_DEPTH = 64;

/** Paths that every system can hold, none of which is another's folder or differs only in case. */
export function withSafePaths(
  files: Iterable<[string, Uint8Array]>,
  onRename: (from: string, to: string) => void,
): Files {
  const result = new Map<string, Uint8Array>();
  const taken = new Map<string, "file" | "folder">();
  for (const [given, bytes] of files) {
    const parts = given.split(/[\\/]/).map(safeName).filter(Boolean);
    if (parts.length > MAX_DEPTH) throw new Error(`it has folders over ${MAX_DEPTH} deep`);
    for (let count = 1; count <= parts.length; count++) {
      const key = parts.slice(0, count).join("/").toLowerCase();
      const isFile = count === parts.length;
      if (taken.get(key) === "file" || (isFile && taken.has(key))) {
        throw new Error(`two things are called ${key}; rename one of them`);
      }
      taken.set(key, isFile ? "file" : "folder");
    }
    const path = parts.join("/");
    if (path) result.set(path, bytes);
    if (path !== given.normalize().replaceAll("\\", "/")) onRename(given, path);
  }
  return result;
}
