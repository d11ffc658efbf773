// Saves the open mod as a zip, and says what a game will make of it.
import { zip } from "../mod/archive";
import { caveatsOf, inputCaveatOf } from "./caveats";
import { complain, notice, sentence, tell } from "./notices";
import { ask, results } from "./results";
import { mod, update } from "./workspace";

/** Why the page shows no names. */
function failureOnShow(): string | undefined {
  const { target, sample } = results.value ?? {};
  if (!sample?.failure || sample.names.length > 0) return undefined;
  return sentence(`As it is asked for here, ${target?.id} gives no names: ${sample.failure}`);
}

/** Waits for the check of the files as they are. */
async function tellWhatNext(file: string): Promise<void> {
  try {
    const build = await ask(async (_, build) => build);
    const caveats = caveatsOf(build).concat(inputCaveatOf(build) ?? failureOnShow() ?? []);
    if (caveats.length === 0) tell(`Put ${file} in the game's mods folder as it is.`);
    else notice.value = { text: `Saved ${file}. ${caveats.join(" ")}`, isError: true };
  } catch (error) {
    complain(`${file} is saved, but hasn't been checked`, error);
  }
}

export function download(): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([zip(mod.value)], { type: "application/zip" }));
  link.download = `${mod.value.name}.zip`;
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
  update({ isDownloaded: true });
  void tellWhatNext(link.download);
}
