import type { Handle } from "./lua.js";
import type { Piece } from "./types.js";

export interface Unzipped {
  files: Map<string, Uint8Array>;
  /** The paths that weren't UTF-8, and may have wrong letters. */
  guessed: string[];
}

/** What a program that edits mods needs of the library, beyond a game's functions. */
export class Editor {
  readonly #handle: Handle;
  readonly #instance: Handle;

  /** @internal */
  constructor(instance: Handle) {
    this.#handle = instance.lua.editor;
    this.#instance = instance;
  }

  /** A file's text as the library reads it. Undefined if the bytes are no text. */
  decode(bytes: Uint8Array): string | undefined {
    return this.#handle.call<[string?]>("decode", bytes)[0];
  }

  /** A zip's files as the library reads them. Throws why it can't. */
  unzip(zip: Uint8Array): Unzipped {
    const files = new Map<string, Uint8Array>();
    const decoder = new TextDecoder();
    const take = (path: Uint8Array, bytes: Uint8Array) => {
      files.set(decoder.decode(path), bytes);
    };
    const callback = Object.assign(take, { takesBytes: true });
    return { files, guessed: this.#handle.call<[string[]]>("unzip", zip, callback)[0] };
  }

  /** Each use of an input that a generator may come to. A piece's text is the input's name. */
  inputs(id: string): Piece[] {
    return this.#handle.call<[Piece[]?]>("inputs", this.#instance, id)[0] ?? [];
  }

  /** The rules of a grammar that no other rule uses. */
  forms(id: string): string[] {
    return this.#handle.call<[string[]?]>("forms", this.#instance, id)[0] ?? [];
  }

  /** Whether a setting of that key can make a difference to a generator. */
  usesSetting(id: string, key: string): boolean {
    return this.#handle.call<[boolean?]>("uses_setting", this.#instance, id, key)[0] ?? false;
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
