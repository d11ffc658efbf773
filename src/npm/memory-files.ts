import { NamegenError } from "./error.js";
import type { Content, FileSystem, Stat } from "./types.js";

interface File {
  bytes: Uint8Array;
  modtime: number;
}

type Folder = Map<string, Folder | File>;

const encoder = new TextEncoder();

function partsOf(path: string): string[] {
  const parts: string[] = [];
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts;
}

function bytesOf(content: Content, path: string): Uint8Array {
  if (typeof content === "string") return encoder.encode(content);
  if (content instanceof Uint8Array) return content;
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  throw new NamegenError(`${path}: a string, Uint8Array or ArrayBuffer expected`, "misuse");
}

/** Files in memory, for the option `fs`. A zip is one file, which the library unpacks. */
export class MemoryFiles implements FileSystem {
  readonly #root: Folder = new Map();

  constructor(
    files: Readonly<Record<string, Content>> | Iterable<readonly [string, Content]> = [],
  ) {
    const entries = Symbol.iterator in files ? files : Object.entries(files);
    for (const [path, content] of entries) this.set(path, content);
  }

  /** Adds or replaces a file, with the folders that lead to it. `poll` then sees the change. */
  set(path: string, content: Content): void {
    const file = { bytes: bytesOf(content, path), modtime: Date.now() / 1000 };
    const parts = partsOf(path);
    const name = parts.pop();
    const folder = this.#makeFolder(parts);
    if (name === undefined || folder.get(name) instanceof Map) {
      throw new NamegenError(`${path} is a folder`, "io");
    }
    folder.set(name, file);
  }

  /** Adds a folder that may stay empty. */
  addFolder(path: string): void {
    this.#makeFolder(partsOf(path));
  }

  /** Removes a file, or a folder with all that it holds. False if nothing was there. */
  delete(path: string): boolean {
    const parts = partsOf(path);
    const name = parts.pop() ?? "";
    const folder = this.#find(parts);
    return folder instanceof Map && folder.delete(name);
  }

  list(folder: string): string[] {
    const found = this.#find(partsOf(folder));
    if (found instanceof Map) return [...found.keys()];
    throw new NamegenError("there is no such folder", "io");
  }

  read(path: string): Uint8Array {
    const found = this.#find(partsOf(path));
    if (found && !(found instanceof Map)) return found.bytes;
    throw new NamegenError("there is no such file", "io");
  }

  stat(path: string): Stat | undefined {
    const found = this.#find(partsOf(path));
    if (found instanceof Map) return { type: "directory" };
    return found && { type: "file", size: found.bytes.length, modtime: found.modtime };
  }

  #find(parts: string[]): Folder | File | undefined {
    let found: Folder | File | undefined = this.#root;
    for (const part of parts) found = found instanceof Map ? found.get(part) : undefined;
    return found;
  }

  #makeFolder(parts: string[]): Folder {
    let folder = this.#root;
    for (const [i, part] of parts.entries()) {
      const next = folder.get(part) ?? new Map();
      if (!(next instanceof Map)) {
        throw new NamegenError(`${parts.slice(0, i + 1).join("/")} is a file`, "io");
      }
      folder.set(part, next);
      folder = next;
    }
    return folder;
  }
}
