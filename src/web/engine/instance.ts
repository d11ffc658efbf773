// One instance of the library. lua/meta/namegen.lua describes these functions in full.
import { Failure, type Lua, type Reference } from "./lua";
import type { Piece } from "./types";

export interface Problem {
  code: string;
  severity: "error" | "warning";
  file?: string;
  line?: number;
  text: string;
}

export interface Report {
  ids: string[];
  errors: string[];
  problems: Problem[];
}

export interface ModInfo {
  name: string;
  path: string;
  depends: string[];
  optional_depends: string[];
}

export type Parts = Record<string, string>;

interface Team {
  name: string;
  members: { name: string; hat?: string; slot?: string; parts: Parts }[];
}

interface Functions {
  check(path: string): [Report];
  command(line: string, options: { admin: boolean }): [boolean, string];
  complete(line: string): [string[]];
  explain(id: string, name: string, options: object): [Piece[]];
  faction(id: string): [{ team_names: string; names: Record<string, string> }];
  factions(): [string[]];
  generate_many(id: string, count: number, options: object): [string[], Parts[]];
  info(id: string): [{ count: number; inputs: string[]; columns: string[] }];
  language(tag: string | false): [true];
  languages(): [string[]];
  list(): [string[]];
  load_mods(folder: string): [Report];
  mods(folder: string): [ModInfo[]];
  packs(): [string[]];
  reload(): [Report];
  seed(seed: string): [];
  team(id: string, options: object): [Team];
}

export class Instance {
  private readonly lua: Lua;
  private readonly table: Reference;

  /** `maker` is a table with the function `new`. */
  constructor(lua: Lua, maker: Reference) {
    this.lua = lua;
    this.table = lua.create(maker, "new");
  }

  call<Name extends keyof Functions>(
    name: Name,
    ...args: Parameters<Functions[Name]>
  ): ReturnType<Functions[Name]> {
    const results = this.lua.call<unknown[]>(this.table, name, ...args);
    if (results.length > 1 && results[0] === undefined)
      throw new Failure(String(results[1]), results[2]);
    return results as ReturnType<Functions[Name]>;
  }

  close(): void {
    this.lua.release(this.table);
  }
}
