// The compiled library: what it exports, and what it needs. Pointers are numbers.

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(block: number): void;
  namegen_from_lua(L: number, index: number): number;
  lua_checkstack(L: number, slots: number): number;
  lua_createtable(L: number, items: number, fields: number): void;
  lua_gettable(L: number, table: number): void;
  lua_gettop(L: number): number;
  lua_next(L: number, table: number): number;
  lua_pcallk(L: number, args: number, results: number, handler: 0, context: 0, k: 0): number;
  lua_pushboolean(L: number, value: number): void;
  lua_pushinteger(L: number, value: bigint): void;
  lua_pushlstring(L: number, bytes: number, length: number): void;
  lua_pushnil(L: number): void;
  lua_pushnumber(L: number, value: number): void;
  lua_rawlen(L: number, index: number): bigint;
  lua_rawset(L: number, table: number): void;
  lua_settop(L: number, top: number): void;
  lua_toboolean(L: number, index: number): number;
  lua_tolstring(L: number, index: number, length: number): number;
  lua_tonumberx(L: number, index: number, isNumber: 0): number;
  lua_type(L: number, index: number): number;

  // From bridge.c.
  /** Leaves the editor's functions and the module on the stack. */
  open(): number;
  keep(L: number, index: number): number;
  pushKept(L: number, reference: number): void;
  release(L: number, reference: number): void;
  pushCallback(L: number, id: number): void;
  input(): number;
  inputSize(): number;
  output(): number;
  generate(ng: number, idLength: number): number;
}

/** What bridge.c imports. */
export interface Bridge {
  callBack(L: number, id: number): boolean;
  forget(id: number): void;
  throwNoMemory(): never;
}

const WALL_CLOCK = 0;

/** The C library's needs: a clock, entropy, an empty environment and a register for jumps. */
function systemFor(memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  let register = 0;
  return {
    clock_time_get(clock: number, _precision: bigint, result: number) {
      const milliseconds = clock === WALL_CLOCK ? Date.now() : performance.now();
      new DataView(memory()).setBigUint64(result, BigInt(Math.floor(milliseconds * 1e6)), true);
      return 0;
    },
    getentropy(bytes: number, count: number) {
      crypto.getRandomValues(new Uint8Array(memory(), bytes, count));
      return 0;
    },
    environ_sizes_get(count: number, size: number) {
      for (const result of [count, size]) new DataView(memory()).setUint32(result, 0);
      return 0;
    },
    environ_get: () => 0,
    emscripten_notify_memory_growth() {},
    getTempRet0: () => register,
    setTempRet0(value: number) {
      register = value;
    },
  };
}

export async function instantiate(module: WebAssembly.Module, bridge: Bridge): Promise<Exports> {
  const given: WebAssembly.ModuleImports = { ...systemFor(() => wasm.memory.buffer), ...bridge };
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  // The rest are the C library's files, which the option `fs` always stands in for.
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    imports[group] ??= {};
    imports[group][name] =
      given[name] ??
      (() => {
        throw new Error(`namegen has no ${name} here`);
      });
  }
  const wasm = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  wasm._initialize();
  return wasm;
}
