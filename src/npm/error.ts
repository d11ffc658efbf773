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

export function misuse(message: string): NamegenError {
  return new NamegenError(message, "misuse");
}

/** Of whatever a game's function threw. It never throws, which would unwind through the library. */
export function messageOf(thrown: unknown): string {
  try {
    return String(thrown instanceof Error ? thrown.message : thrown);
  } catch {
    return "a value with no text was thrown";
  }
}
