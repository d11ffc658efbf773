import type { Handle } from "./lua.js";

/** What a program that edits mods needs of the library, beyond a game's functions. */
export class Editor {
  readonly #handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    this.#handle = handle;
  }

  /** A file's text as the library reads it. Undefined if the bytes are no text. */
  decode(bytes: Uint8Array): string | undefined {
    return this.#handle.call<[string?]>("decode", bytes)[0];
  }

  /** The text of the stock packs' files, by path. */
  stockFiles(): Map<string, string> {
    return new Map(this.#handle.call<[[string, string][]]>("stock_files")[0]);
  }

  /** The names of the built-in modifiers. */
  steps(): string[] {
    return this.#handle.call<[string[]]>("steps")[0];
  }
}
