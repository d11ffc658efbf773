// What stands between the open mod and a game.
import { severityOf } from "../engine/diagnostics";
import type { Build } from "../engine/types";
import { savedMod } from "./workspace";

export function namesakeCaveatOf({ name, namesakeIds }: Build): string | undefined {
  const [namesake] = namesakeIds.flatMap((id) => savedMod(id) ?? []);
  return (
    namesake &&
    `Your mod ${namesake.name} is also called ${name}, and a game loads only one of them: ` +
      "to have both, give this one another name in mod.conf."
  );
}

export function inputCaveatOf({ inputUses }: Build): string | undefined {
  const [first, ...others] = new Set(inputUses.map(({ id, name }) => `$${name} for ${id}`));
  const more = others.length > 0 ? `, and ${others.length} more` : "";
  return first && `A generator gives no name unless the game sets its inputs: ${first}${more}.`;
}

/** Sentences, of which there are none if a game loads the mod as it is. */
export function caveatsOf(build: Build): string[] {
  const { diagnostics, dependencies } = build;
  return [
    severityOf(diagnostics) === "error" &&
      "The mod is not ready for a game: mend the errors under Problems.",
    dependencies.length > 0 &&
      `The mod needs ${dependencies.join(" and ")} in the game's mods folder too.`,
    namesakeCaveatOf(build),
  ].flatMap((sentence) => sentence || []);
}
