// What the package exports on every platform, beside `create`.
export type { Editor } from "./editor.js";
export { type Code, NamegenError } from "./error.js";
export { MemoryFiles } from "./memory-files.js";
export type { Namegen, Pack } from "./namegen.js";
export type { Stream } from "./sequence.js";
export type * from "./types.js";
