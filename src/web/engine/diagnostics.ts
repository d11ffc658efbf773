// The library's problems, as the page shows them.
import type { Problem } from "namegen";
import { type Diagnostic, MODS } from "./types";

/** As `path:line: what is wrong`. */
export function withPlace({ file, line, text }: Problem): string {
  return file ? `${file}${line ? `:${line}` : ""}: ${text}` : text;
}

export function diagnosticOf(problem: Problem): Diagnostic {
  const { severity, code, file, line, text } = problem;
  const isError = severity === "error";
  if (file?.startsWith(`${MODS}/`)) return { isError, code, path: file, line, message: text };
  return { isError, code, message: withPlace(problem) };
}

/** That of the worst. */
export function severityOf(diagnostics: Diagnostic[]): "error" | "warning" | undefined {
  if (diagnostics.length === 0) return undefined;
  return diagnostics.some(({ isError }) => isError) ? "error" : "warning";
}
