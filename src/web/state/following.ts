// Which names to show: the user's choice, until files come that give others.
import type { Catalog, Target } from "../engine/types";
import type { Mod } from "../mod/mod";
import { idOf, languageOf } from "../mod/paths";
import { mod, setOptions, update } from "./workspace";

/** Files that have come, and whose names haven't been shown yet. */
let arrivals: string[] = [];
/** What was last on show with no file waiting. */
let before: { ids: string[]; target?: Target } = { ids: [] };

function isUnder(id: string, stem: string | undefined): boolean {
  return stem !== undefined && `${id.toLowerCase()}.`.startsWith(`${stem.toLowerCase()}.`);
}

function factionsOf({ factions }: Catalog, ids: string[]): string[] {
  return factions.filter((faction) => ids.some((id) => id.startsWith(`${faction}.`)));
}

export function ownFactions(catalog: Catalog): string[] {
  return factionsOf(catalog, catalog.ownIds);
}

/** A team if any of the ids is a faction's, or else the generator that is likeliest to use the rest. */
function mostWhole({ files }: Mod, catalog: Catalog, ids: string[]): Target | undefined {
  const [faction] = factionsOf(catalog, ids);
  if (faction) return { kind: "team", id: faction };
  const grammars = new Set([...files.keys()].filter((path) => path.endsWith(".grammar")).map(idOf));
  const rank = (id: string) => 2 * id.split(".").length - Number(grammars.has(id));
  const known = new Set(catalog.ids);
  const [id] = ids.filter((id) => known.has(id)).sort((a, b) => rank(a) - rank(b));
  return id === undefined ? undefined : { kind: "generator", id };
}

/** The user's choice while it exists. */
export function targetFor(version: Mod, catalog: Catalog): Target | undefined {
  const { target } = version;
  const choices = target?.kind === "team" ? catalog.factions : catalog.ids;
  return target && choices.includes(target.id)
    ? target
    : mostWhole(version, catalog, catalog.ownIds);
}

export function expectNamesOf(paths: string[]): void {
  arrivals = paths;
}

/** Takes each catalog that is of the files as they are. */
export function followArrivals(catalog: Catalog): void {
  if (arrivals.length > 0) turnToArrivals(catalog);
  arrivals = [];
  before = { ids: catalog.ids, target: targetFor(mod.peek(), catalog) };
}

/** Scripts, sets and JSON name their own generators, which show as new ids. */
function turnToArrivals(catalog: Catalog): void {
  const stems = new Set(arrivals.map((path) => idOf(path)?.toLowerCase()));
  const known = new Set(before.ids);
  const ids = [
    ...catalog.ids.filter((id) => stems.has(id.toLowerCase())),
    ...catalog.ownIds.filter((id) => !known.has(id)),
  ];
  const team = before.target?.kind === "team" ? before.target : undefined;
  const isOfTeam = (id: string) => isUnder(id, team?.id) || isUnder(id, "hat");
  const target = team && ids.some(isOfTeam) ? team : mostWhole(mod.peek(), catalog, ids);
  if (target) update({ target });
}

/** Notes new files, and turns to the language of a translation that is being written. */
export function watchArrivals(): void {
  let last = mod.peek();
  mod.subscribe((now) => {
    const earlier = last;
    last = now;
    if (now.id !== earlier.id || now.target !== earlier.target) arrivals = [];
    if (now.id !== earlier.id || now.files === earlier.files) return;
    const added = [...now.files.keys()].filter((path) => !earlier.files.has(path));
    if (added.length > 0 && now.target === earlier.target) arrivals = added;
    const path = now.openPath ?? "";
    const isWritten = now.files.has(path) && now.files.get(path) !== earlier.files.get(path);
    const language = isWritten ? languageOf(path) : undefined;
    if (language && language !== now.options.language) setOptions({ language });
  });
}
