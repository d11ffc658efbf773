// Keeps the library in step with the open mod, and holds what it last said.
import { batch, computed, signal } from "@preact/signals";
import { type Connection, run } from "../engine/client";
import type { Build, Catalog, Sample, Target } from "../engine/types";
import { changesBetween, type Files } from "../mod/files";
import type { Mod } from "../mod/mod";
import { idOf } from "../mod/paths";
import { examples } from "./examples";
import { followArrivals, targetFor, watchArrivals } from "./following";
import { messageOf } from "./notices";
import { mod, saved, shelfVersion } from "./workspace";

const QUICK_MILLISECONDS = 400;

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
/** It has been busy for long enough to say so. A quick answer shouldn't flicker. */
export const isSlow = signal(false);
/** Why the library stopped, if it did. */
export const crash = signal<string | undefined>();
/** The names on show aren't those of the files as they are. */
export const isOld = computed(() => {
  const { build, sample } = results.value ?? {};
  return Boolean(build?.isOld || sample?.isOld || crash.value);
});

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

/**
 * Of mods with one name, the first is the one to depend on: one that came with this one, or else
 * the oldest. So a mod that is dropped or linked to never takes the place of one that was there.
 */
function shelfFor({ id, received = 0, created = 0 }: Mod): Mod[] {
  const arrival = (other: Mod) => other.received ?? 0;
  const others = saved.peek().filter((other) => other.id !== id);
  const byAge = others.toSorted((a, b) => arrival(a) - arrival(b));
  const isEarlier = (other: Mod) => arrival(other) <= (received || created);
  return [
    ...byAge.filter((other) => arrival(other) === received),
    ...byAge.filter((other) => arrival(other) !== received && isEarlier(other)),
    ...examples.peek(),
    ...byAge.filter((other) => !isEarlier(other)),
  ];
}

async function send(connection: Connection, version: Mod): Promise<Build> {
  const { id, name, files } = version;
  const known = sent?.connection === connection && sent.id === id && sent.name === name;
  const shelf = shelfVersion.peek();
  const before = known && sent?.shelf === shelf ? sent : undefined;
  if (before?.files === files) return before.build;
  if (!before) await connection.engine.open(name, shelfFor(version));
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
  return ask(async (engine, build, sentVersion) => {
    const isCurrent = givesTheSame(sentVersion, mod.peek());
    if (isCurrent && !build.isOld) followArrivals(build.catalog);
    const version = isCurrent ? mod.peek() : sentVersion;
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
  const timer = setTimeout(() => {
    isSlow.value = true;
  }, QUICK_MILLISECONDS);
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
  clearTimeout(timer);
  isBusy.value = isSlow.value = false;
}

export function followMod(): void {
  watchArrivals();
  for (const cause of [mod, shelfVersion]) cause.subscribe(() => void catchUp());
}
