// An instance. Each method calls the Lua function of its name, which docs/lua.md describes.
import { Editor } from "./editor.js";
import type { Handle } from "./lua.js";
import { commandForLua, optionsForLua } from "./options.js";
import { named, Sequence, Stream } from "./sequence.js";
import type * as T from "./types.js";

/** An instance's functions, bound to a pack that owns all that is added through them. */
export class Pack extends Sequence {
  /** The library's, such as `"2.0.0"`. */
  readonly version: string;
  readonly #core: number;
  readonly #output: number;

  /** @internal */
  constructor(handle: Handle) {
    super(handle);
    [this.version, this.#core] = handle.lua.describe(handle);
    this.#output = handle.lua.wasm.output();
  }

  // ---- Names ----

  /** @internal The hot path. Whatever is unusual goes through Lua. */
  protected override draw(id: string, options?: object): string | T.NameWithParts {
    const { lua, reference } = this.handle;
    if (options === undefined && typeof id === "string" && reference !== undefined && !lua.crash) {
      const idLength = lua.heap.writeInput(id);
      const length = idLength < 0 ? -1 : lua.generate(this.#core, idLength);
      if (length >= 0) return lua.heap.read(this.#output, length);
    }
    return super.draw(id, options);
  }

  /** Restarts the instance's sequence. */
  seed(value: T.Seed): void {
    this.call("seed", value);
  }

  /** A record's name. Takes no step. */
  recall(record: T.NameRecord, options: T.RecallOptions & T.WithParts): T.NameWithParts;
  recall(record: T.NameRecord, options?: T.RecallOptions & { parts?: false }): string;
  recall(record: T.NameRecord, options?: T.RecallOptions & T.MaybeParts): string | T.NameWithParts;
  recall(record: T.NameRecord, options?: object): string | T.NameWithParts {
    return named(this.call("recall", record, options));
  }

  /** A sequence that is independent of the instance's and of every other. */
  stream(options?: T.StreamOptions): Stream {
    return new Stream(this.handle.make("stream", options));
  }

  /** A stream that goes on where a saved one was. */
  restore(saved: string): Stream {
    return new Stream(this.handle.make("restore", saved));
  }

  /** Chooses the language of names. False, null and undefined choose the mods' own text. */
  language(tag: string | false | null | undefined): void;
  /** The tag that was chosen. */
  language(): string | undefined;
  language(...tag: unknown[]): unknown {
    if (tag.length === 0) return this.#result("language");
    return void this.call("language", tag[0] ?? false);
  }

  /** The tags that loaded packs have translations for, sorted. */
  languages(): string[] {
    return this.#result("languages");
  }

  /** The text in a font's letters: a charset, or strings that hold the font's characters. */
  respell(text: string, letters: "ascii" | "latin1" | readonly string[]): string {
    return this.#result("respell", text, letters);
  }

  // ---- Adding data ----

  /** Loads a file, a folder or a zip as one pack, whole or not at all. */
  load(path: string, options?: T.LoadOptions): T.Report {
    return this.#result("load", path, options);
  }

  /** Loads text or bytes as if they were a file of that name, which gives its id and format. */
  loadString(content: T.Content, filename: string): T.Report {
    return this.#result("load_string", content, filename);
  }

  /** Loads each mod in a folder as a pack. A broken one is an error in the report. */
  loadMods(folder: string, options?: T.ModsOptions): T.Report {
    return this.#result("load_mods", folder, options);
  }

  /** The mods in a folder, in load order. Loads nothing. */
  mods(folder: string, options?: T.LinkOptions): T.Mod[] {
    return this.#result("mods", folder, options);
  }

  /** Adds a stock pack. */
  use(name: "culture" | "fantasy" | "scifi" | "tongues"): T.Report {
    return this.#result("use", name);
  }

  /** Adds or replaces a generator. */
  define(id: string, spec: T.Spec): void {
    this.call("define", id, spec);
  }

  /** Adds entries to whichever generator wins that id, now or later. */
  extend(id: string, spec: T.Spec): void {
    this.call("extend", id, spec);
  }

  /** Takes entries out of whichever generator wins that id. */
  remove(id: string, entries: readonly string[]): void {
    this.call("remove", id, entries);
  }

  /** Defines a faction's generators, all or none. */
  addFaction(id: string, spec?: T.FactionSpec): void {
    this.call("add_faction", id, spec);
  }

  /** Keeps these strings out of every later name; with `words`, only as whole words. */
  block(strings: readonly string[], options?: { words?: boolean }): void {
    this.call("block", strings, options);
  }

  /** Spares these whole words from blocked text inside them. */
  allow(words: readonly string[]): void {
    this.call("allow", words);
  }

  /** The first blocked string that the text holds, in lower case, or false. */
  isBlocked(text: string): string | false {
    return this.#result("is_blocked", text);
  }

  /** A new pack, whose paths are relative to the folder. A second call empties it. */
  pack(name: string, folder?: string): Pack {
    return new Pack(this.handle.make("pack", name, folder));
  }

  /** Removes a pack. What it replaced comes back. */
  unload(pack: string): T.Report {
    return this.#result("unload", pack);
  }

  // ---- Hot reload ----

  /** Picks up edits. Call it every frame. Undefined unless a pack changed or newly failed. */
  poll(): T.Report | undefined {
    return this.#result("poll");
  }

  /** Reads a pack again now, or all of them. */
  reload(pack?: string): T.Report {
    return this.#result("reload", pack);
  }

  /** Calls back after each `poll` or `reload` with news. Gives a function that cancels that. */
  onReload(callback: (report: T.Report) => void): () => void {
    const listener = (report: T.Report) => void callback(report); // It may be async.
    const cancel = this.handle.make(
      "on_reload",
      typeof callback === "function" ? listener : callback,
    );
    return () => void cancel.lua.call(cancel, undefined, [], false);
  }

  /** The same in two instances just when their data and blocked text are. */
  fingerprint(): string {
    return this.#result("fingerprint");
  }

  // ---- Looking inside ----

  /** The generators' ids, in byte order. */
  list(): string[] {
    return this.#result("list");
  }

  /** The factions' ids, in byte order. */
  factions(): string[] {
    return this.#result("factions");
  }

  /** The packs' names, in load order. */
  packs(): string[] {
    return this.#result("packs");
  }

  has(id: string): boolean {
    return this.#result("has", id);
  }

  /** What a generator is, and where it comes from. */
  info(id: string): T.Info {
    return this.#result("info", id);
  }

  /** A faction's generators, in the shape that `addFaction` takes. */
  faction(id: string): T.Faction {
    const faction = this.#result<T.Faction>("faction", id);
    return { ...faction, names: { ...faction.names } }; // An empty table comes as an array.
  }

  /** How a generator can make a name, piece by piece. */
  explain(id: string, name: string, options?: { with?: T.Settings }): T.Piece[];
  /** The pieces of the very draw that a record holds. */
  explain(record: T.NameRecord): T.Piece[];
  explain(...args: unknown[]): T.Piece[] {
    return this.#result("explain", ...args);
  }

  // ---- The console ----

  /** Runs a console line. It never throws, whatever the line holds. */
  command(line: string, options?: { admin?: boolean }): T.Answer {
    const [ok, text] = this.call<[boolean, string]>("command", line, options);
    return { ok, text };
  }

  /** The whole lines that could finish a console line. */
  complete(line: string): string[] {
    return this.#result("complete", line);
  }

  /** Adds or replaces a console command. */
  addCommand(name: string, command: T.Command): void {
    this.call("add_command", name, commandForLua(command));
  }

  #result<Result>(name: string, ...args: unknown[]): Result {
    return this.call<[Result]>(name, ...args)[0];
  }
}

/** An instance, from `create`. */
export class Namegen extends Pack {
  /** For a program that edits mods. */
  readonly editor: Editor;
  readonly #defaultFs: T.FileSystem;

  /** @internal */
  constructor(handle: Handle, defaultFs: T.FileSystem) {
    super(handle);
    this.editor = new Editor(handle);
    this.#defaultFs = defaultFs;
  }

  /** Another instance, at once. It shares no data, but lives in this one's memory. */
  newInstance(options?: T.Options): Namegen {
    const table = this.handle.make("new", optionsForLua("newInstance", options, this.#defaultFs));
    return new Namegen(table, this.#defaultFs);
  }

  /** Sets this instance's options. Throws once anything has been added to it. */
  configure(options: T.Options): void {
    this.call("configure", optionsForLua("configure", options));
  }

  /** Tries a file, a pack or a folder of mods, and keeps none of it. Errors are in the report. */
  check(path: string, options?: T.LinkOptions): T.Report {
    return this.call<[T.Report]>("check", path, options)[0];
  }

  /** Draws many names and describes them. `words` is the path of a file of words to look for. */
  audit(id: string, options?: { count?: number; words?: string }): T.Audit {
    return this.call<[T.Audit]>("audit", id, options)[0];
  }
}
