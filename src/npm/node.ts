// The package in Node.
import { readFile } from "node:fs/promises";
import { disk } from "./disk.js";
import type { Namegen } from "./namegen.js";
import { start } from "./start.js";
import type { CreateOptions } from "./types.js";

export * from "./common.js";

function readWasm(path?: string): Promise<BufferSource> {
  return readFile(path ?? new URL("./namegen.wasm", import.meta.url));
}

export function create(options?: CreateOptions): Promise<Namegen> {
  return start({ fs: disk, readWasm }, options);
}
