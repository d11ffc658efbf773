// Node's files. Paths stay bytes, since a file's name needn't be UTF-8.
import * as fs from "node:fs";
import { sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { FileSystem, Stat } from "./types.js";

const MISSING = new Set<unknown>(["ENOENT", "ENOTDIR", "ELOOP"]);

function stat(path: Buffer): Stat | undefined {
  try {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (!found) return undefined;
    const type = found.isFile() ? "file" : found.isDirectory() ? "directory" : "other";
    // A copy may keep its original's time, but no program can set the change time back.
    return { type, size: found.size, modtime: Math.max(found.mtimeMs, found.ctimeMs) / 1000 };
  } catch (error) {
    if (MISSING.has((error as NodeJS.ErrnoException).code)) return undefined;
    throw error;
  }
}

function read(path: Buffer): Buffer {
  // Without O_NONBLOCK, a FIFO that took the file's place since its `stat` would wait for ever.
  const file = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
  try {
    return fs.readFileSync(file);
  } finally {
    fs.closeSync(file);
  }
}

function resolve(path: Buffer): Buffer {
  const real = fs.realpathSync.native(path, "latin1"); // One character for each byte.
  return Buffer.from(real.replaceAll(sep, "/"), "latin1");
}

/** Node's messages hold the whole path, which players aren't to see. */
function forLibrary(action: (path: Buffer) => unknown): unknown {
  const callback = (path: Uint8Array) => {
    try {
      return action(Buffer.from(path));
    } catch (error) {
      const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
      throw cause ? new Error(cause) : error;
    }
  };
  return Object.assign(callback, { takesBytes: true });
}

export const disk = {
  list: forLibrary((path) => fs.readdirSync(path, "buffer")),
  read: forLibrary(read),
  stat: forLibrary(stat),
  resolve: forLibrary(resolve),
} as FileSystem;
