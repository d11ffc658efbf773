// Calls Lua functions with JavaScript values, and the other way round. No text is run as code.
import { type Code, messageOf, misuse, NamegenError, noMemory } from "./error.js";
import { Heap } from "./heap.js";
import { misuseMessage, toJavaScriptKey, toLuaKey, USERS_TABLES } from "./keys.js";
import { type Exports, instantiate } from "./wasm.js";

// From lua.h.
const ALL_RESULTS = -1;
const NIL = 0;
const BOOLEAN = 1;
const NUMBER = 3;
const STRING = 4;
const TABLE = 5;

const MAX_DEPTH = 10; // Of tables in an argument. No option has so many, but a circle does.
const SLOTS = 3 * MAX_DEPTH + 10;

export interface Callback {
  (...args: never[]): unknown;
  /** Strings come as bytes, which needn't be UTF-8. */
  takesBytes?: boolean;
}

/** A value that stays in Lua, until this is released or collected. */
export class Handle {
  readonly lua: Lua;
  /** Its place in Lua's registry. */
  reference: number | undefined;

  constructor(lua: Lua, reference: number) {
    this.lua = lua;
    this.reference = reference;
  }

  /** Calls a function of this value. Gives copies of the results. */
  call<Results extends unknown[]>(name: string, ...args: unknown[]): Results {
    return this.lua.call(this, name, args, false) as Results;
  }

  /** The same, for one result that stays in Lua. */
  make(name: string, ...args: unknown[]): Handle {
    return this.lua.call(this, name, args, true)[0] as Handle;
  }
}

export class Lua {
  wasm!: Exports;
  heap!: Heap;
  module!: Handle;
  editor!: Handle;
  /** The thread that is running. */
  #L = 0;
  /** What cut a call short inside the library, which can't be trusted after that. */
  crash: unknown;
  readonly #callbacks = new Map<number, Callback>();
  #lastId = 0;
  readonly #dropped = new FinalizationRegistry<number>((reference) => this.#unref(reference));

  /** Each has its own memory, which goes when nothing refers to it. */
  static async start(module: WebAssembly.Module): Promise<Lua> {
    const lua = new Lua();
    lua.wasm = await instantiate(module, {
      callBack: (L, id) => lua.#callBack(L, id),
      forget: (id) => lua.#callbacks.delete(id),
      throwNoMemory() {
        throw noMemory();
      },
    });
    lua.heap = new Heap(lua.wasm);
    lua.#L = lua.wasm.open();
    lua.editor = lua.#keep(1);
    lua.module = lua.#keep(2);
    lua.wasm.lua_settop(lua.#L, 0);
    return lua;
  }

  /** Without a name, it calls the value itself. Throws what Lua raises, and `nil, message, code`. */
  call(owner: Handle, name: string | undefined, args: unknown[], keepsResult: boolean): unknown[] {
    const { wasm } = this;
    const L = this.#L;
    const top = this.#begin();
    try {
      this.#pushHandle(owner);
      if (name === undefined) this.#pushHandle(owner);
      else this.#pushField(name);
      for (const arg of args) this.#push(arg);
      const first = top + 2;
      if (!this.#protectedCall(args.length)) {
        const message = String(this.#read(first));
        if (message === noMemory().message) throw noMemory();
        throw misuse(misuseMessage(name ?? "", message));
      }
      const last = wasm.lua_gettop(L);
      if (last > first && wasm.lua_type(L, first) === NIL) {
        throw new NamegenError(this.#read(first + 1) as string, this.#read(first + 2) as Code);
      }
      if (keepsResult) return [this.#keep(first)];
      const results = [];
      // A second result is a name's parts, or holds no keys.
      for (let i = first; i <= last; i++) results.push(this.#read(i, i > first));
      return results;
    } finally {
      wasm.lua_settop(L, top);
    }
  }

  /** The bridge's `generate`. */
  generate(core: number, idLength: number): number {
    try {
      return this.wasm.generate(core, idLength);
    } catch (error) {
      this.crash = error;
      throw error;
    }
  }

  /** An instance's version, and the address of its core. */
  describe(instance: Handle): [version: string, core: number] {
    const top = this.#begin();
    this.#pushHandle(instance);
    this.#pushField("version");
    const version = this.#read(top + 2) as string;
    const core = this.wasm.namegen_from_lua(this.#L, top + 1);
    this.wasm.lua_settop(this.#L, top);
    return [version, core];
  }

  release(handle: Handle): void {
    if (handle.reference === undefined) return;
    this.#dropped.unregister(handle);
    this.#unref(handle.reference);
    handle.reference = undefined;
  }

  /** Gives the stack's height. */
  #begin(): number {
    if (this.crash)
      throw new Error("namegen has crashed; call create again", { cause: this.crash });
    if (!this.wasm.lua_checkstack(this.#L, SLOTS)) throw noMemory();
    return this.wasm.lua_gettop(this.#L);
  }

  #protectedCall(count: number): boolean {
    try {
      return this.wasm.lua_pcallk(this.#L, count, ALL_RESULTS, 0, 0, 0) === 0;
    } catch (error) {
      this.crash = error; // Such as the end of JavaScript's stack.
      throw error;
    }
  }

  #keep(index: number): Handle {
    const reference = this.wasm.keep(this.#L, index);
    const handle = new Handle(this, reference);
    this.#dropped.register(handle, reference, handle);
    return handle;
  }

  #unref(reference: number): void {
    if (!this.crash) this.wasm.release(this.#L, reference);
  }

  #callBack(L: number, id: number): boolean {
    const callback = this.#callbacks.get(id) as Callback;
    const outer = this.#L;
    this.#L = L;
    try {
      const args = Array.from({ length: this.#begin() }, (_, i) =>
        callback.takesBytes ? this.heap.readString(L, i + 1, true) : this.#read(i + 1),
      );
      this.#push(callback(...(args as never[])));
      return true;
    } catch (error) {
      if (this.crash) throw error;
      this.#push(messageOf(error));
      return false;
    } finally {
      this.#L = outer;
    }
  }

  // ---- From JavaScript to Lua ----

  #pushField(name: string): void {
    this.heap.push(this.#L, name);
    this.wasm.lua_gettable(this.#L, -2);
  }

  #push(value: unknown, hasUsersKeys = false, depth = 0): void {
    const { wasm } = this;
    const L = this.#L;
    if (typeof value === "string") this.heap.push(L, value);
    else if (value === undefined || value === null) wasm.lua_pushnil(L);
    else if (typeof value === "boolean") wasm.lua_pushboolean(L, Number(value));
    else if (Number.isSafeInteger(value)) wasm.lua_pushinteger(L, BigInt(value as number));
    else if (typeof value === "number") wasm.lua_pushnumber(L, value);
    else if (typeof value === "bigint") this.#push(numberOrText(value));
    else if (typeof value === "function") this.#pushCallback(value as Callback);
    else if (value instanceof Handle) this.#pushHandle(value);
    else if (value instanceof Uint8Array) this.heap.push(L, value);
    else if (value instanceof ArrayBuffer) this.heap.push(L, new Uint8Array(value));
    else if (typeof value === "symbol") throw misuse("a symbol is no argument");
    else if (value instanceof Promise) throw misuse("namegen can't wait for a promise");
    else if (value instanceof URL) throw misuse("a URL is no path; in Node, use fileURLToPath");
    else if (depth === MAX_DEPTH) throw misuse("an argument is nested too deeply");
    else if (value instanceof Map) this.#pushFields(value, hasUsersKeys, depth + 1);
    else if (isIterable(value)) this.#pushItems(value, hasUsersKeys, depth + 1);
    else this.#pushFields(Object.entries(value), hasUsersKeys, depth + 1);
  }

  #pushHandle({ reference }: Handle): void {
    if (reference === undefined) throw misuse("it has been closed");
    this.wasm.pushKept(this.#L, reference);
  }

  #pushCallback(callback: Callback): void {
    this.#callbacks.set(++this.#lastId, callback);
    this.wasm.pushCallback(this.#L, this.#lastId);
  }

  #pushItems(items: Iterable<unknown>, hasUsersKeys: boolean, depth: number): void {
    this.wasm.lua_createtable(this.#L, 0, 0);
    let count = 0;
    for (const item of items) {
      // Lua would take nil for the list's end.
      if (item === undefined || item === null) throw misuse(`a list holds ${item}`);
      this.#push(++count);
      this.#push(item, hasUsersKeys, depth);
      this.wasm.lua_rawset(this.#L, -3);
    }
  }

  #pushFields(fields: Iterable<[unknown, unknown]>, hasUsersKeys: boolean, depth: number): void {
    this.wasm.lua_createtable(this.#L, 0, 0);
    for (const [given, value] of fields) {
      const key = String(given);
      this.#push(hasUsersKeys ? key : toLuaKey(key));
      this.#push(value, !hasUsersKeys && USERS_TABLES.has(key), depth);
      this.wasm.lua_rawset(this.#L, -3);
    }
  }

  // ---- From Lua to JavaScript ----

  #read(index: number, hasUsersKeys = false): unknown {
    const { wasm } = this;
    const L = this.#L;
    switch (wasm.lua_type(L, index)) {
      case STRING:
        return this.heap.readString(L, index, false);
      case BOOLEAN:
        return wasm.lua_toboolean(L, index) !== 0;
      case NUMBER:
        return wasm.lua_tonumberx(L, index, 0);
      case TABLE:
        return this.#readTable(index, hasUsersKeys);
      default:
        return undefined;
    }
  }

  /** A table with no string key is an array. */
  #readTable(index: number, hasUsersKeys: boolean): unknown {
    const { wasm } = this;
    const L = this.#L;
    const top = this.#begin();
    const items: unknown[] = [];
    const fields: [string, unknown][] = [];
    for (wasm.lua_pushnil(L); wasm.lua_next(L, index); wasm.lua_settop(L, top + 1)) {
      const key = this.#read(top + 1) as string | number;
      if (typeof key === "number") items[key - 1] = this.#read(top + 2, hasUsersKeys);
      else if (hasUsersKeys) fields.push([key, this.#read(top + 2)]);
      else fields.push([toJavaScriptKey(key), this.#read(top + 2, USERS_TABLES.has(key))]);
    }
    // Lua's order differs from run to run.
    return fields.length > 0 ? Object.fromEntries(fields.sort(byKey)) : items;
  }
}

function byKey([a]: [string, unknown], [b]: [string, unknown]): number {
  return a < b ? -1 : 1;
}

function isIterable(value: object): value is Iterable<unknown> {
  return Symbol.iterator in value;
}

function numberOrText(value: bigint): number | string {
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}
