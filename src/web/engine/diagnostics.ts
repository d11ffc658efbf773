// Splits the library's `path:line: cause` into its parts.
import type { Report } from "./instance";
import { type Diagnostic, MODS } from "./types";

// No path in the playground holds a colon.
const PLACED = new RegExp(`^(${MODS}/[^:]+)(?::(\\d+))?: (.*)$`, "s");

function parse(text: string, isError: boolean): Diagnostic {
  const [, path, line, message = text] = PLACED.exec(text) ?? [];
  return { isError, path, line: line ? Number(line) : undefined, message };
}

export function diagnosticsOf({ errors, warnings }: Report): Diagnostic[] {
  return [
    ...errors.map((text) => parse(text, true)),
    ...warnings.map((text) => parse(text, false)),
  ];
}

/** That of the worst. */
export function severityOf(diagnostics: Diagnostic[]): "error" | "warning" | undefined {
  if (diagnostics.length === 0) return undefined;
  return diagnostics.some(({ isError }) => isError) ? "error" : "warning";
}
