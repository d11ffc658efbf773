// Renames the open mod's folder.
import { nameProblem, OWN_FOLDER } from "../mod/paths";
import { tell } from "./notices";
import { ask } from "./results";
import { mod, modNamed, update } from "./workspace";

export function modNameProblem(name: string): string | undefined {
  if (OWN_FOLDER.test(name)) return "That is the name of a folder inside a mod.";
  const isTaken = (modNamed(name) ?? mod.value).id !== mod.value.id;
  return nameProblem(name) ?? (isTaken ? "Another of your mods has that name." : undefined);
}

export async function renameMod(name: string): Promise<void> {
  update({ name });
  const declared = await ask(async (_, build) => build.name).catch(() => name);
  if (declared !== name) {
    tell(`Games and other mods still call it ${declared}, until you change the name in mod.conf.`);
  }
}
