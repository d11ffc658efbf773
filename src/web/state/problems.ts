// What is listed under Problems.
import { computed } from "@preact/signals";
import { settingsOf } from "../engine/request";
import type { Diagnostic } from "../engine/types";
import { openPath, ownPath } from "./files";
import { results } from "./results";

function placeOf({ code, path, line }: Diagnostic): string {
  return `${code} ${path}:${line}`;
}

/** The library's, and the inputs that nothing sets in the names on show or in the open file. */
export const problems = computed((): Diagnostic[] => {
  if (!results.value) return [];
  const { mod, build, sample } = results.value;
  const settings = settingsOf(mod.options);
  const inOpenFile = build.inputUses
    .filter(({ name, warning }) => !settings?.has(name) && ownPath(warning.path) === openPath.value)
    .map(({ warning }) => warning);
  const unset = new Map(
    [...(sample?.unset ?? []), ...inOpenFile].map((use) => [placeOf(use) + use.message, use]),
  );
  // The library has a warning of its own for an input that looks misspelt.
  const known = new Set(build.diagnostics.map(placeOf));
  return [...build.diagnostics, ...[...unset.values()].filter((use) => !known.has(placeOf(use)))];
});
