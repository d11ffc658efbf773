// What passes between the page and the library's worker.

/** The folder of mods, as the library's messages show it. */
export const MODS = "mods";

export interface Diagnostic {
  isError: boolean;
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

export interface Build {
  catalog: Catalog;
  diagnostics: Diagnostic[];
  isOld: boolean;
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
  hat?: string;
  parts: [key: string, text: string][];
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
  /** Why there are no names. */
  failure?: string;
  combinations?: number;
  /** The settings that may have an effect, those that are needed first. */
  settingKeys: string[];
  statistics?: Statistics;
  /** A script that prints the names. */
  lua?: string;
}
