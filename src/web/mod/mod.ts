// A mod as the playground holds it. Nothing in one changes: an edit makes a new one.
import type { Options, Target } from "../engine/types";
import type { Files } from "./files";
import { DEFAULT_OPTIONS } from "./options";
import { OWN_FOLDER, safeName } from "./paths";

export interface Mod {
  id: string;
  /** Of its folder. */
  name: string;
  files: Files;
  /** When it came by a link or a drop, in milliseconds. */
  received?: number;
  /** When it was started here, from nothing. */
  created?: number;
  openPath?: string;
  target?: Target;
  options: Options;
  /** With its files as they are now. */
  isDownloaded?: boolean;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** A folder of mods that held one called names would pass for a mod itself. */
export function newMod(name: string, files: Files): Mod {
  const safe = safeName(name) || "mod";
  return {
    id: newId(),
    name: OWN_FOLDER.test(safe) ? `my_${safe.toLowerCase()}` : safe,
    files,
    options: DEFAULT_OPTIONS,
  };
}
