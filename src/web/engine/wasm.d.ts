// What `./dev web` compiles: the library, Lua and bridge.c. Pointers are numbers.
declare module "namegen-wasm" {
  export interface Wasm {
    FS: typeof FS;
    HEAPU8: Uint8Array;
    HEAPU32: Uint32Array;
    _malloc(size: number): number;
    _free(block: number): void;
    _playground_open(): number;
    _lua_createtable(L: number, items: number, fields: number): void;
    _lua_gettop(L: number): number;
    _lua_next(L: number, table: number): number;
    _lua_pcallk(L: number, args: number, results: number, handler: 0, context: 0, k: 0): number;
    _lua_pushboolean(L: number, value: number): void;
    _lua_pushlstring(L: number, bytes: number, length: number): void;
    _lua_pushnil(L: number): void;
    _lua_pushnumber(L: number, value: number): void;
    _lua_rawget(L: number, table: number): void;
    _lua_rawgeti(L: number, table: number, key: bigint): void;
    _lua_rawset(L: number, table: number): void;
    _lua_settop(L: number, top: number): void;
    _lua_toboolean(L: number, index: number): number;
    _lua_tolstring(L: number, index: number, length: number): number;
    _lua_tonumberx(L: number, index: number, isNumber: 0): number;
    _lua_type(L: number, index: number): number;
    _luaL_ref(L: number, table: number): number;
    _luaL_unref(L: number, table: number, reference: number): void;
  }

  export default function start(): Promise<Wasm>;
}
