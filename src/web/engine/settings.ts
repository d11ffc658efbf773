// Holds a request's settings against what its generators need and use.
import type { Namegen, Piece } from "namegen";
import { diagnosticOf } from "./diagnostics";
import { settingsOf } from "./request";
import type { Diagnostic, InputUse, Options, Sample, Target } from "./types";

function idsOf(ng: Namegen, { kind, id }: Target): string[] {
  if (kind === "generator") return [id];
  const { teamNames, hats, names } = ng.faction(id);
  return [teamNames, ...(hats ? [hats] : []), ...Object.values(names)];
}

/** Without those that the generator itself sets on the way there. */
function openUses(ng: Namegen, id: string): Piece[] {
  const uses = ng.editor.inputs(id);
  const inputs = uses.length > 0 ? ng.info(id).inputs : [];
  return uses.filter(({ text }) => inputs.includes(text));
}

export function inputUsesOf(ng: Namegen, ids: string[]): InputUse[] {
  return ids.flatMap((id) =>
    openUses(ng, id).map(({ text: name, file, line }) => {
      const text =
        `"${name}" is no rule or generator, so it is an input, and nothing sets it; ` +
        "mend its spelling, or fill in its field above its names";
      const warning = diagnosticOf({ severity: "warning", code: "variables", file, line, text });
      return { id, name, warning };
    }),
  );
}

function unsetUses(ng: Namegen, ids: string[], unset: string[]): Diagnostic[] {
  const uses = unset.length > 0 ? inputUsesOf(ng, ids) : [];
  return uses.filter(({ name }) => unset.includes(name)).map(({ warning }) => warning);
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
