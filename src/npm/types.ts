// What the functions take and give. docs/lua.md has the rules of each.

/** A whole number and its decimal text are the same seed. */
export type Seed = string | number | bigint;
/** Says who a name is, in ASCII. It outlasts patches, and gives that person in each language. */
export type NameRecord = string;
/** A file's bytes, or its text. */
export type Content = string | Uint8Array | ArrayBuffer;

/** No interface fits a `Record`, but each fits this. Object literals are still checked. */
type AnyInterface = { valueOf(): object };
type Table<Value> =
  Readonly<Record<string, Value | undefined>> | ReadonlyMap<string, Value> | AnyInterface;
type Scalar = string | number | bigint;
type Strings = readonly string[];

// ---- Instances ----

/** Paths have `/` between their parts. To fail, throw. */
export interface FileSystem {
  /** Bare names, not paths. */
  list(folder: string): Iterable<string>;
  read(path: string): Content;
  /** Undefined if nothing is there. It follows links. */
  stat(path: string): Stat | undefined;
  /** The absolute path with all links followed. It keeps a mod's links inside the mod. */
  resolve?(path: string): string;
}

export interface Stat {
  type: "file" | "directory" | "other";
  size?: number;
  /** In Unix seconds. */
  modtime?: number;
}

export interface Options {
  /** False leaves out the built-in data. */
  builtin?: boolean;
  /** Default: the disk in Node, and no files elsewhere. */
  fs?: FileSystem;
  /** The most memory that one pack may take. Default: 256 MiB. */
  maxPackBytes?: number;
}

export interface CreateOptions extends Options {
  /** Where `namegen.wasm` is: a path in Node, and elsewhere a URL. Default: beside the script. */
  wasm?: string;
}

// ---- Requests ----

/** Each stands in for the rule, generator or input of its key, and narrows tables. */
export type Settings = Table<Scalar | readonly Scalar[]>;
/** Settings that are picks of records. A record alone is its whole name. */
export type Heirlooms = Table<NameRecord | readonly [record: NameRecord, part?: string]>;
/** Texts that no part of that key may have. */
export type Avoided = Table<string | Strings>;
/** The text of each rule, id, input and `<key>.<column>` that a name used. */
export type Parts = Record<string, string>;

export interface WithParts {
  /** Gives the parts too; with a list, those rules among them. */
  parts: true | Strings;
}

export interface MaybeParts {
  parts?: boolean | Strings | undefined;
}

export interface NameWithParts {
  name: string;
  parts: Parts;
}

interface Context {
  with?: Settings;
  inherit?: Heirlooms;
}

export interface ManyOptions extends Context {
  /** Only this word of a word generator, from 1. */
  word?: number;
  /** In code points. */
  minLength?: number;
  maxLength?: number;
  startsWith?: string;
  avoid?: Avoided;
  /** The names all differ. With a key from 1 to a million, no other key has this name. */
  unique?: boolean;
  /** With `unique`: any two names are this many edits apart, from 1 to 3. */
  distance?: number;
  /** An id or a pattern of `$name` and `$number`, for when all unique names are taken. */
  overflow?: string;
}

export interface NameOptions extends ManyOptions {
  /** Makes the name depend on the seed, the id and this. Takes no step. */
  key?: Seed;
  /** With a key: an edit of the data renames few keys. */
  stable?: boolean;
}

export interface RecallOptions extends Context {
  /** Gives this rule of the name's grammar in place of the name. */
  rule?: string;
  /** For this call alone. False is the mods' own text. */
  language?: string | false;
}

export interface TeamOptions extends Context {
  /** Default: 8. */
  size?: number;
  key?: Seed;
  avoid?: Avoided;
  parts?: boolean | Strings;
  records?: boolean;
}

export interface Team {
  name: string;
  faction: string;
  members: Member[];
  record?: NameRecord;
}

export interface Member {
  name: string;
  hat?: string;
  slot?: string;
  parts?: Parts;
  record?: NameRecord;
}

export interface StreamOptions {
  /** Default: the system's entropy. */
  seed?: Seed;
  unique?: boolean;
  distance?: number;
}

// ---- Adding data ----

/** A list of entries, a pattern, another generator's id, a table, words or Markov samples. */
export type Spec =
  | Strings
  | string
  | { rows: readonly (Row | Pick<Row, "name" | "weight">)[] }
  | { words: readonly { prefix?: Strings; syllable?: Strings; suffix?: Strings }[] }
  | { markov: Strings; order?: number; minLength?: number; maxLength?: number };

export interface Row {
  name: string | number;
  weight?: number | string;
  [column: string]: Scalar | undefined;
}

export interface FactionSpec {
  teamNames?: Spec;
  hats?: Spec;
  /** By slot: `default`, `male`, `female`, a hat, or other. */
  names?: Table<Spec>;
}

export interface LinkOptions {
  /** Lets a link lead out of its mod, and so show players any file. */
  followLinks?: boolean;
}

export interface LoadOptions extends LinkOptions {
  /** The pack's. */
  name?: string;
  /** False passes over `names.lua`. */
  scripts?: boolean;
}

export interface ModsOptions extends LinkOptions {
  /** Just these mods, in this order. */
  only?: Strings;
  scripts?: boolean;
}

export interface Problem {
  /** An error's is a `Code`. docs/formats.md lists those of warnings. */
  code: string;
  severity: "error" | "warning";
  /** Or a folder. */
  file?: string;
  line?: number;
  text: string;
}

export interface Report {
  /** Packs. */
  loaded: string[];
  removed: string[];
  ids: string[];
  /** Each reads `path:line: what is wrong`. */
  errors: string[];
  warnings: string[];
  /** The errors and then the warnings, in parts. */
  problems: Problem[];
  replaced: { id: string; pack: string; by: string }[];
}

// ---- Looking inside ----

export interface Mod {
  name: string;
  path: string;
  description?: string;
  depends: string[];
  optionalDepends: string[];
  loaded: boolean;
}

export interface Info {
  id: string;
  kind: "list" | "words" | "hat" | "alias" | "grammar" | "markov" | "set";
  pack?: string;
  file?: string;
  words: number;
  /** Of combinations, or Infinity. With variables or steps, an upper bound. */
  count: number;
  /** That a request must set. */
  inputs: string[];
  columns: string[];
}

/** A faction as the ids of its generators. */
export interface Faction {
  teamNames: string;
  hats?: string;
  names: Record<string, string>;
}

export interface Piece {
  text: string;
  pack?: string;
  file?: string;
  line?: number;
}

export interface Audit {
  count: number;
  different: number;
  shortest: number;
  longest: number;
  /** Each character that the names hold, in order. */
  letters: string;
  /** 0 if no name came twice. */
  likelyRepeat: number;
  commonest: { name: string; count: number }[];
  wordCount: number;
  findings: Finding[];
  warnings: string[];
  problems: Problem[];
}

export interface Finding {
  word: string;
  place: "whole" | "inside" | "across";
  count: number;
  example: string;
  /** Of the example, those that spell the word. */
  parts: Piece[];
}

// ---- The console ----

export interface Command {
  /** Returns the text or an array of lines, or throws to fail. */
  run(args: string[]): unknown;
  help?: string;
  admin?: boolean;
}

export interface Answer {
  ok: boolean;
  text: string;
}
