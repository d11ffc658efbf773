// Moves text in and out of the library's memory.
import { noMemory } from "./error.js";
import type { Exports } from "./wasm.js";

const LAST_ASCII = 0x7f;
const MAX_BYTES_PER_UNIT = 3;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** An array of each length that a name usually has. */
const CODES = Array.from({ length: 64 }, (_, length) => Array.from({ length }, () => 0));

// A call of the encoder or the decoder takes longer than a name does. So short ASCII goes by loops.
export class Heap {
  readonly #wasm: Exports;
  readonly #input: number;
  readonly #inputSize: number;
  #view = new Uint8Array();

  constructor(wasm: Exports) {
    this.#wasm = wasm;
    this.#input = wasm.input();
    this.#inputSize = wasm.inputSize();
  }

  /** A view is emptied when the memory grows. */
  get bytes(): Uint8Array {
    if (this.#view.length === 0) this.#view = new Uint8Array(this.#wasm.memory.buffer);
    return this.#view;
  }

  read(start: number, length: number): string {
    const { bytes } = this;
    const codes = CODES[length];
    if (codes) {
      let bits = 0;
      for (let i = 0; i < length; i++) {
        const code = bytes[start + i] as number;
        codes[i] = code;
        bits |= code;
      }
      if (bits <= LAST_ASCII) return String.fromCharCode.apply(null, codes);
    }
    return decoder.decode(bytes.subarray(start, start + length));
  }

  /** Puts text in the bridge's input. Gives its length, or -1 if it may not fit. */
  writeInput(text: string): number {
    if (text.length * MAX_BYTES_PER_UNIT > this.#inputSize) return -1;
    const { bytes } = this;
    const start = this.#input;
    for (let i = 0; i < text.length; i++) {
      const code = text.charCodeAt(i);
      if (code > LAST_ASCII) return encoder.encodeInto(text, bytes.subarray(start)).written;
      bytes[start + i] = code;
    }
    return text.length;
  }

  push(L: number, content: string | Uint8Array): void {
    const length = typeof content === "string" ? this.writeInput(content) : -1;
    if (length >= 0) {
      this.#wasm.lua_pushlstring(L, this.#input, length);
      return;
    }
    const bytes = typeof content === "string" ? encoder.encode(content) : content;
    const block = this.#wasm.malloc(bytes.length + 1);
    if (!block) throw noMemory();
    try {
      this.bytes.set(bytes, block);
      this.#wasm.lua_pushlstring(L, block, bytes.length);
    } finally {
      this.#wasm.free(block);
    }
  }

  /** The Lua string at that index, as text or as a copy of its bytes. */
  readString(L: number, index: number, asBytes: boolean): string | Uint8Array {
    const start = this.#wasm.lua_tolstring(L, index, 0);
    const length = Number(this.#wasm.lua_rawlen(L, index));
    return asBytes ? this.bytes.slice(start, start + length) : this.read(start, length);
  }
}
