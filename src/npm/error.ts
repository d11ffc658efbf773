/** Why a call failed. docs/lua.md explains each. `misuse` is a mistake in the calling code. */
export type Code =
  | "unknown"
  | "io"
  | "syntax"
  | "reference"
  | "limit"
  | "script"
  | "no_match"
  | "exhausted"
  | "memory"
  | "misuse";

/** A call that throws this has changed nothing. */
export class NamegenError extends Error {
  override readonly name = "NamegenError";
  readonly code: Code;

  constructor(message: string, code: Code) {
    super(message);
    this.code = code;
  }
}

export function noMemory(): NamegenError {
  return new NamegenError("not enough memory", "memory");
}
