// What `create` does on every platform.
import { Lua } from "./lua.js";
import { Namegen } from "./namegen.js";
import { checkOptions } from "./options.js";
import type { CreateOptions, FileSystem } from "./types.js";

interface Platform {
  fs: FileSystem;
  readWasm(place?: string): Promise<BufferSource>;
}

const modules = new Map<string | undefined, Promise<WebAssembly.Module>>();

/** Once for all instances, unless it fails. */
function compile(platform: Platform, place?: string): Promise<WebAssembly.Module> {
  let module = modules.get(place);
  if (!module) {
    module = platform.readWasm(place).then((bytes) => WebAssembly.compile(bytes));
    module.catch(() => modules.delete(place));
    modules.set(place, module);
  }
  return module;
}

export async function start(platform: Platform, given?: CreateOptions): Promise<Namegen> {
  checkOptions("create", given);
  const { wasm, ...options } = given ?? {};
  const lua = await Lua.start(await compile(platform, wasm));
  const ng = new Namegen(lua.module, platform.fs);
  ng.configure({ ...options, fs: options.fs ?? platform.fs });
  return ng;
}
