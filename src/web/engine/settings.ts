// Holds a request's settings against what its generators need and use.
import type { Namegen } from "namegen";
import { diagnosticOf } from "./diagnostics";
import { settingsOf } from "./request";
import type { Diagnostic, Options, Sample, Target } from "./types";

function idsOf(ng: Namegen, { kind, id }: Target): string[] {
  if (kind === "generator") return [id];
  const { teamNames, hats, names } = ng.faction(id);
  return [teamNames, ...(hats ? [hats] : []), ...Object.values(names)];
}

function unsetUses(ng: Namegen, ids: string[], unset: string[]): Diagnostic[] {
  const uses = unset.length > 0 ? ids.flatMap((id) => ng.editor.inputs(id)) : [];
  const byPlace = new Map(uses.map((use) => [`${use.file}:${use.line}:${use.text}`, use]));
  return [...byPlace.values()].flatMap(({ text: name, file, line }) => {
    const text =
      `"${name}" is no rule or generator, so it is an input, and nothing sets it; ` +
      "mend its spelling, or fill in its field above the names";
    const problem = { severity: "warning", code: "variables", file, line, text } as const;
    return unset.includes(name) ? diagnosticOf(problem) : [];
  });
}

function isIdle(ng: Namegen, target: Target, ids: string[], key: string): boolean {
  if (target.kind === "generator") return !ng.editor.usesSetting(target.id, key);
  // A member may also draw from a hat's own file, and gender chooses among the slots.
  const others = ng.list().filter((id) => id === "generic" || id.startsWith("hat."));
  return key !== "gender" && ![...ids, ...others].some((id) => ng.editor.usesSetting(id, key));
}

export function reviewSettings(
  ng: Namegen,
  target: Target,
  options: Options,
): Pick<Sample, "inputs" | "unset" | "idleKeys" | "hasTongue"> {
  const ids = idsOf(ng, target);
  const settings = settingsOf(options) ?? new Map<string, string>();
  const inputs = [...new Set(ids.flatMap((id) => ng.info(id).inputs))];
  const missing = inputs.filter((input) => !settings.has(input));
  // A setting's text may be a pattern, which can use any other.
  const hasPattern = [...settings.values()].some((text) => text.includes("{"));
  const idleKeys = [...settings.keys()].filter(
    (key) => !hasPattern && isIdle(ng, target, ids, key),
  );
  const hasTongue = ng.list().includes("tongues.word") && !isIdle(ng, target, ids, "tongue");
  return { inputs, unset: unsetUses(ng, ids, missing), idleKeys, hasTongue };
}
