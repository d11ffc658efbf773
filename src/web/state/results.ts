// Keeps the library in step with the open mod, and holds what it last said.
import { batch, computed, signal } from "@preact/signals";
import { type Connection, run } from "../engine/client";
import type { Build, Catalog, Sample, Target } from "../engine/types";
import { changesBetween, type Files, idOf, type Mod } from "../mod/mod";
import { examples } from "./examples";
import { messageOf } from "./notices";
import { mod, saved, shelfVersion } from "./workspace";

/** What the worker has of the mod. */
interface Sent {
  connection: Connection;
  id: string;
  name: string;
  files: Files;
  shelf: number;
  build: Build;
}

interface Results {
  /** The version that they are for. */
  mod: Mod;
  build: Build;
  target?: Target;
  sample?: Sample;
}

const latest = signal<Results | undefined>();
export const results = computed(() =>
  latest.value?.mod.id === mod.value.id ? latest.value : undefined,
);
export const isBusy = signal(false);
/** Why the library stopped, if it did. */
export const crash = signal<string | undefined>();

let sent: Sent | undefined;
let triedShelf = 0;

function sameId(a: string, b: string | undefined): boolean {
  return a.toLowerCase() === b?.toLowerCase();
}

/** The generator that a file defines or changes, as the library spells it. */
export function generatorOf(catalog: Catalog, path: string | undefined): string | undefined {
  const id = path && idOf(path);
  return catalog.ids.find((other) => sameId(other, id));
}

export function ownFactions({ factions, ownIds }: Catalog): string[] {
  return factions.filter((faction) => ownIds.some((id) => id.startsWith(`${faction}.`)));
}

/** The user's choice while it exists, or else the most whole thing that the mod has. */
function targetFor({ target, files }: Mod, catalog: Catalog): Target | undefined {
  const choices = target?.kind === "team" ? catalog.factions : catalog.ids;
  if (target && choices.includes(target.id)) return target;
  const [faction] = ownFactions(catalog);
  if (faction) return { kind: "team", id: faction };
  const own = catalog.ownIds.filter((id) => catalog.ids.includes(id));
  const grammars = new Set([...files.keys()].filter((path) => path.endsWith(".grammar")).map(idOf));
  const rank = (id: string) => 2 * id.split(".").length - Number(grammars.has(id));
  const [id] = own.sort((a, b) => rank(a) - rank(b));
  return id === undefined ? undefined : { kind: "generator", id };
}

async function send(connection: Connection, { id, name, files }: Mod): Promise<Build> {
  const known = sent?.connection === connection && sent.id === id && sent.name === name;
  const shelf = shelfVersion.peek();
  const before = known && sent?.shelf === shelf ? sent : undefined;
  if (before?.files === files) return before.build;
  if (!before) {
    const others = [...saved.peek().filter((other) => other.id !== id), ...examples.peek()];
    await connection.engine.open(name, others);
  }
  const build = await connection.engine.edit(changesBetween(before?.files ?? new Map(), files));
  sent = { connection, id, name, files, shelf, build };
  return build;
}

/** Runs a job once the library has the mod as it is now. */
export function ask<Result>(
  job: (engine: Connection["engine"], build: Build, version: Mod) => Promise<Result>,
): Promise<Result> {
  return run(async (connection) => {
    const version = mod.peek();
    return job(connection.engine, await send(connection, version), version);
  });
}

function refresh(): Promise<Results> {
  return ask(async (engine, build, version) => {
    const target = targetFor(version, build.catalog);
    const sample = target && (await engine.sample(target, version.options));
    return { mod: version, build, target, sample };
  });
}

function givesTheSame(a: Mod | undefined, b: Mod): boolean {
  const fields = ["id", "name", "files", "target", "options"] as const;
  return fields.every((field) => a?.[field] === b[field]);
}

/** Edits that are made while the library works are taken together afterwards. */
async function catchUp(): Promise<void> {
  if (isBusy.peek()) return;
  let tried = latest.peek()?.mod;
  while (!givesTheSame(tried, mod.peek()) || triedShelf !== shelfVersion.peek()) {
    isBusy.value = true;
    tried = mod.peek();
    triedShelf = shelfVersion.peek();
    try {
      const fresh = await refresh();
      batch(() => {
        latest.value = fresh;
        crash.value = undefined;
      });
      tried = fresh.mod;
    } catch (error) {
      crash.value = messageOf(error);
    }
  }
  isBusy.value = false;
}

export function followMod(): void {
  for (const cause of [mod, shelfVersion]) cause.subscribe(() => void catchUp());
}
