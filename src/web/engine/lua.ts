// Calls Lua functions with JavaScript values. No text is ever run as code.
import type { Wasm } from "namegen-wasm";

// From lua.h.
const REGISTRY = -1001000;
const GLOBALS = 2;
const ALL_RESULTS = -1;
const BOOLEAN = 1;
const NUMBER = 3;
const STRING = 4;
const TABLE = 5;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A table that stays in Lua, by its place in the registry. */
export type Reference = number;

export class Lua {
  private readonly wasm: Wasm;
  private readonly state: number;
  private readonly lengthSlot: number;

  constructor(wasm: Wasm) {
    this.wasm = wasm;
    this.state = wasm._playground_open();
    this.lengthSlot = wasm._malloc(Uint32Array.BYTES_PER_ELEMENT);
  }

  global(name: string): Reference {
    this.pushField(GLOBALS, name);
    return this.keepTop();
  }

  /** Gives copies of the results. A Lua error is thrown. */
  call<Results extends unknown[]>(table: Reference, name: string, ...args: unknown[]): Results {
    const { wasm, state } = this;
    this.invoke(table, name, args);
    const results = Array.from({ length: wasm._lua_gettop(state) - 1 }, (_, i) => this.read(i + 2));
    wasm._lua_settop(state, 0);
    return results as Results;
  }

  /** Keeps the one result, until it is released. */
  create(table: Reference, name: string): Reference {
    this.invoke(table, name, []);
    return this.keepTop();
  }

  release(table: Reference): void {
    this.wasm._luaL_unref(this.state, REGISTRY, table);
  }

  private keepTop(): Reference {
    const reference = this.wasm._luaL_ref(this.state, REGISTRY);
    this.wasm._lua_settop(this.state, 0);
    return reference;
  }

  private pushField(table: Reference, name: string): void {
    this.wasm._lua_rawgeti(this.state, REGISTRY, BigInt(table));
    this.push(name);
    this.wasm._lua_rawget(this.state, -2);
  }

  /** Leaves the table on the stack, and the results above it. */
  private invoke(table: Reference, name: string, args: unknown[]): void {
    const { wasm, state } = this;
    this.pushField(table, name);
    for (const arg of args) this.push(arg);
    if (wasm._lua_pcallk(state, args.length, ALL_RESULTS, 0, 0, 0) === 0) return;
    const message = String(this.read(wasm._lua_gettop(state)));
    wasm._lua_settop(state, 0);
    throw new Failure(message);
  }

  private push(value: unknown): void {
    const { wasm, state } = this;
    if (typeof value === "boolean") wasm._lua_pushboolean(state, Number(value));
    else if (typeof value === "number") wasm._lua_pushnumber(state, value);
    else if (typeof value === "string") this.pushBytes(encoder.encode(value));
    else if (value instanceof Uint8Array) this.pushBytes(value);
    else if (value instanceof Map) this.pushTable(value);
    else if (value) this.pushTable(Object.entries(value));
    else wasm._lua_pushnil(state);
  }

  private pushBytes(bytes: Uint8Array): void {
    const block = this.wasm._malloc(bytes.length + 1);
    if (!block) throw new Failure("not enough memory");
    this.wasm.HEAPU8.set(bytes, block);
    this.wasm._lua_pushlstring(this.state, block, bytes.length);
    this.wasm._free(block);
  }

  private pushTable(fields: Iterable<[unknown, unknown]>): void {
    this.wasm._lua_createtable(this.state, 0, 0);
    for (const [key, value] of fields) {
      this.push(key);
      this.push(value);
      this.wasm._lua_rawset(this.state, -3);
    }
  }

  private read(index: number): unknown {
    const { wasm, state } = this;
    switch (wasm._lua_type(state, index)) {
      case BOOLEAN:
        return wasm._lua_toboolean(state, index) !== 0;
      case NUMBER:
        return wasm._lua_tonumberx(state, index, 0);
      case STRING: {
        const start = wasm._lua_tolstring(state, index, this.lengthSlot);
        const length = wasm.HEAPU32[this.lengthSlot / Uint32Array.BYTES_PER_ELEMENT] ?? 0;
        return decoder.decode(wasm.HEAPU8.subarray(start, start + length));
      }
      case TABLE:
        return this.readTable(index);
      default:
        return undefined;
    }
  }

  /** A table with no string key is an array. */
  private readTable(index: number): unknown {
    const { wasm, state } = this;
    const top = wasm._lua_gettop(state);
    const items: unknown[] = [];
    const fields: [string, unknown][] = [];
    for (wasm._lua_pushnil(state); wasm._lua_next(state, index); wasm._lua_settop(state, top + 1)) {
      const key = this.read(top + 1);
      if (typeof key === "number") items[key - 1] = this.read(top + 2);
      else fields.push([String(key), this.read(top + 2)]);
    }
    return fields.length > 0 ? Object.fromEntries(fields) : items;
  }
}

/** An error that Lua caught, or the library's `nil, message, code`. Both leave the state sound. */
export class Failure extends Error {
  readonly code?: unknown;

  constructor(message: string, code?: unknown) {
    super(message);
    this.code = code;
  }
}
