// What stands between the open mod and a game.
import { severityOf } from "../engine/diagnostics";
import type { Build } from "../engine/types";
import { savedMod } from "./workspace";

/** Sentences, of which there are none if the mod works as it is. */
export function caveatsOf({ diagnostics, name, needs, twins }: Build): string[] {
  const [twin] = twins.flatMap((id) => savedMod(id) ?? []);
  return [
    severityOf(diagnostics) === "error" &&
      "The mod is not ready for a game: mend the errors under Problems.",
    needs.length > 0 && `The mod needs ${needs.join(" and ")} in the game's mods folder too.`,
    twin &&
      `Your mod ${twin.name} is also called ${name}, and a game loads only one of them: ` +
        "to have both, give this one another name in mod.conf.",
  ].flatMap((sentence) => sentence || []);
}
