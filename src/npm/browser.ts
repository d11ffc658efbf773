// The package wherever there is no disk.
import { NamegenError } from "./error.js";
import { MemoryFiles } from "./memory-files.js";
import type { Namegen } from "./namegen.js";
import { start } from "./start.js";
import type { CreateOptions } from "./types.js";

export * from "./common.js";

async function readWasm(url?: string): Promise<BufferSource> {
  const response = await fetch(url ?? new URL("./namegen.wasm", import.meta.url));
  const bytes = await response.arrayBuffer();
  // A server may answer a missing file with a page, and call that a success.
  if (response.ok && new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm") return bytes;
  const advice = "copy namegen/namegen.wasm there, or give its URL as the option `wasm`";
  throw new NamegenError(`the library isn't at ${response.url}; ${advice}`, "io");
}

/** A new instance, which shares nothing with any other. */
export function create(options?: CreateOptions): Promise<Namegen> {
  return start({ fs: new MemoryFiles(), readWasm }, options);
}
