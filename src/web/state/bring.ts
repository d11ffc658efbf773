// Brings in what was dropped, chosen or linked to.
import { signal } from "@preact/signals";
import type { Problem } from "namegen";
import { run } from "../engine/client";
import { withPlace } from "../engine/diagnostics";
import { type Picked, readPicked } from "../mod/dropped";
import type { Mod } from "../mod/mod";
import { spelledAsIn } from "../mod/paths";
import { changeUndoably, withRoomFor } from "./files";
import { expectNamesOf } from "./following";
import { complain, notice, sentence } from "./notices";
import { add, mod, modNamed } from "./workspace";

/** Of a drop. Without a share, there is no telling how long the step takes. */
export const progress = signal<{ step: string; share?: number } | undefined>();

const MAX_TOLD_PROBLEMS = 10;

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function reportOf(problems: Problem[]): string {
  if (problems.length === 0) return "";
  const lines = problems.slice(0, MAX_TOLD_PROBLEMS).map(withPlace).map(sentence);
  if (problems.length > lines.length) lines.push(`And ${problems.length - lines.length} more.`);
  return ["\nOf the files as they came, namegen says:", ...lines].join("\n");
}

/** Opens the first of them. Gives the news. */
export function addMods(mods: Mod[]): string {
  const twin = mods.find(({ name }) => modNamed(name));
  const received = Date.now();
  for (const brought of mods.toReversed()) add({ ...brought, received });
  const rest = twin
    ? `You had a ${twin.name} already, which is kept. Delete the one that you don't need.`
    : "Your others are under Mod.";
  return `Opened ${count(mods.length, "mod")}. ${rest}`;
}

export async function bringIn(picking: Promise<Picked> | Picked): Promise<void> {
  try {
    progress.value = { step: "Looking for files…" };
    const picked = await picking;
    const step = `Reading ${count(picked.length, "file")}…`;
    const dropped = await readPicked(picked, (share) => {
      progress.value = { step, share };
    });
    progress.value = { step: "Unpacking…" };
    const brought = await run(async ({ engine }) => await engine.unpack(dropped));
    if (typeof brought === "string") throw new Error(brought);
    const { files, mods, notes, problems } = brought;
    const news: string[] = [];
    if (files.size > 0) {
      const changes = withRoomFor(spelledAsIn(mod.value.files, files));
      const replaced = [...changes.keys()].filter((path) => mod.value.files.has(path)).length;
      const place = mods.length > 0 ? ` to ${mod.value.name}` : "";
      const loss = replaced > 0 ? `, in place of ${replaced} that the mod had` : "";
      news.push(`Added ${count(files.size, "file")}${place}${loss}.`);
      changeUndoably(changes, [...news, ...notes].join(" "), "adding files");
      expectNamesOf([...changes.keys()]);
    }
    if (mods.length > 0) news.push(addMods(mods));
    if (mods.length > 0 || files.size === 0) {
      const text = [...news, ...notes].join(" ") + reportOf(problems);
      notice.value = { text, isError: problems.some(({ severity }) => severity === "error") };
    }
  } catch (error) {
    complain("That can't be opened", error);
  } finally {
    progress.value = undefined;
  }
}
