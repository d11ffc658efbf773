// The library's problems, as the page shows them.
import type { Problem } from "namegen";
import { type Diagnostic, MODS } from "./types";

export function diagnosticOf({ severity, code, file, line, text }: Problem): Diagnostic {
  const isError = severity === "error";
  if (file?.startsWith(`${MODS}/`)) return { isError, code, path: file, line, message: text };
  return { isError, code, message: file ? `${file}${line ? `:${line}` : ""}: ${text}` : text };
}

/** That of the worst. */
export function severityOf(diagnostics: Diagnostic[]): "error" | "warning" | undefined {
  if (diagnostics.length === 0) return undefined;
  return diagnostics.some(({ isError }) => isError) ? "error" : "warning";
}
