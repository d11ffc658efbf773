// A game's objects, as the tables that Lua takes. Lua calls their functions without `this`.
import { misuse } from "./error.js";
import type { Command, FileSystem, Options } from "./types.js";

/** Spreading a string or an array would make keys of its indexes. */
export function checkOptions(caller: string, options: unknown): void {
  const type = Array.isArray(options) ? "array" : typeof (options ?? {});
  if (type !== "object") throw misuse(`${caller}: an object of options expected, got ${type}`);
}

export function optionsForLua(caller: string, options?: Options, defaultFs?: FileSystem): object {
  checkOptions(caller, options);
  const fs = options?.fs ?? defaultFs;
  const bound = (name: keyof FileSystem) =>
    typeof fs?.[name] === "function" ? Object.assign(fs[name].bind(fs), fs[name]) : undefined;
  const functions = (["list", "read", "stat", "resolve"] as const).map((name) => [
    name,
    bound(name),
  ]);
  return { ...options, fs: fs && Object.fromEntries(functions) };
}

/** A class has fields of its own. In a plain object, another key may be a misspelled `admin`. */
export function commandForLua(command: Command): object {
  if (typeof command?.run !== "function") return command; // Lua says what is wrong.
  const isPlain = Object.getPrototypeOf(command) === Object.prototype;
  const run = (args: string[]) => answerOf(command.run(args));
  return { ...(isPlain && command), help: command.help, admin: command.admin, run };
}

function answerOf(result: unknown): unknown {
  if (result instanceof Promise || !isObject(result)) return result;
  if (Array.isArray(result) && !result.some(isObject)) return result.join("\n");
  throw misuse("a command must return its text or an array of lines, not an object");
}

function isObject(value: unknown): boolean {
  return Object(value) === value;
}
