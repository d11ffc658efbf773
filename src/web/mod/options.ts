// How the names on show are asked for.
import type { Options } from "../engine/types";

export const DEFAULT_OPTIONS: Options = {
  seed: "1",
  language: "",
  settings: [],
  startsWith: "",
  unique: false,
};

export const MAX_NAME_LETTERS = 1024;

/** A filter's length, from what was typed. */
export function lengthFrom(text: string): number | undefined {
  const length = Math.min(Math.floor(Number(text)), MAX_NAME_LETTERS);
  return length > 0 ? length : undefined;
}
