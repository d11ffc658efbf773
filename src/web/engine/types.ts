// What passes between the page and the library's worker.
import type { NameRecord, Piece } from "namegen";

/** The folder of mods, as the library's messages show it. */
export const MODS = "mods";

export interface Diagnostic {
  isError: boolean;
  code: string;
  /** Absent if the message names no place. It starts with the folder of mods. */
  path?: string;
  line?: number;
  message: string;
}

/** What the names come from: the latest version of the mod, or the last without errors. */
export interface Catalog {
  ids: string[];
  factions: string[];
  /** Those of the ids that the mod, or a mod that it depends on, defines or extends. */
  ownIds: string[];
  languages: string[];
  steps: string[];
}

export interface InputUse {
  /** The generator that needs it. */
  id: string;
  name: string;
  /** For when nothing sets it. */
  warning: Diagnostic;
}

export interface Build {
  catalog: Catalog;
  diagnostics: Diagnostic[];
  /** The catalog is from before the errors. */
  isOld: boolean;
  /** What games and other mods call it. */
  name: string;
  /** The folders of the mods that it loads with. */
  dependencies: string[];
  /** The ids of the other mods that have its name. */
  namesakeIds: string[];
  /** Each use of an input that the mod's own generators come to. */
  inputUses: InputUse[];
}

export interface Target {
  kind: "generator" | "team";
  id: string;
}

export interface Options {
  seed: string;
  language: string;
  settings: [key: string, text: string][];
  startsWith: string;
  minLength?: number;
  maxLength?: number;
  unique: boolean;
}

export interface Name {
  text: string;
  /** The generator that made it. */
  id: string;
  record: NameRecord;
  hat?: string;
  parts: [key: string, text: string][];
}

/** What a name shows when it is opened. */
export interface Details {
  pieces: Piece[];
  /** Those in which it differs, after "" for the mod's own text. */
  languages: string[];
  /** The name under "", and then its meaning and forms, with a text for each language. */
  forms: [rule: string, texts: string[]][];
}

export interface Statistics {
  draws: number;
  different: number;
  lengths: [length: number, count: number][];
  commonest: [name: string, count: number][];
}

export interface Sample {
  /** A team's name. */
  title?: Name;
  names: Name[];
  /** No more names differ from these. */
  isExhausted?: boolean;
  /** Why there are no names, or no more. */
  failure?: string;
  /** The names are from before the latest mistake. */
  isOld?: boolean;
  /** What a request must set. */
  inputs: string[];
  /** One for each use of an input that isn't set. */
  unset: Diagnostic[];
  /** The keys of the settings that make no difference. */
  idleKeys: string[];
  combinations?: number;
  /** The settings that may have an effect, those that are needed first. */
  settingKeys: string[];
  /** The names use the stock pack `tongues`. */
  hasTongue?: boolean;
  statistics?: Statistics;
  /** A script that prints the names. */
  lua?: string;
}
