// Draws the names on show, and many more for the charts.
import { type Namegen, NamegenError, type Parts } from "namegen";
import { luaFor, type Request, requestFor } from "./request";
import type { Name, Options, Sample, Statistics, Target } from "./types";

const NAME_COUNT = 20;
const MOST_DRAWS = 1000;
const DRAWS_AT_ONCE = 20;
const MILLISECONDS_FOR_DRAWS = 250;
const COMMONEST_COUNT = 5;

function sorted(parts: Parts | undefined): Name["parts"] {
  return Object.entries(parts ?? {}).sort(([a], [b]) => a.localeCompare(b));
}

/** Without repeats, a small generator gives as many as it has. */
function drawNames(ng: Namegen, id: string, request: Request): Partial<Sample> {
  for (let count = NAME_COUNT; ; count--) {
    try {
      const drawn = ng.generateMany(id, count, { ...request, parts: true });
      const names = drawn.map(({ name, parts }) => ({ text: name, id, parts: sorted(parts) }));
      return { names, isExhausted: count < NAME_COUNT };
    } catch (error) {
      if (!(error instanceof NamegenError && error.code === "exhausted" && count > 1)) throw error;
    }
  }
}

function drawTeam(ng: Namegen, id: string, request: Request): Pick<Sample, "title" | "names"> {
  const team = ng.team(id, { ...request, parts: true });
  const faction = ng.faction(id);
  const names = team.members.map(({ name, hat, slot, parts }) => {
    const source = slot ? faction.names[slot] : hat && `hat.${hat}`;
    return { text: name, id: source || "generic", hat, parts: sorted(parts) };
  });
  return { title: { text: team.name, id: faction.teamNames, parts: [] }, names };
}

function tally<Key>(keys: Key[]): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

/** A slow generator gets fewer draws, and one that fails now and then gets those before that. */
function drawMany(ng: Namegen, target: Target, request: Request): string[] {
  const names: string[] = [];
  const deadline = performance.now() + MILLISECONDS_FOR_DRAWS;
  const repeating = { ...request, unique: undefined };
  try {
    while (names.length < MOST_DRAWS && performance.now() < deadline) {
      if (target.kind === "generator") {
        names.push(...ng.generateMany(target.id, DRAWS_AT_ONCE, repeating));
      } else {
        names.push(...ng.team(target.id, request).members.map(({ name }) => name));
      }
    }
  } catch (error) {
    if (!(error instanceof NamegenError)) throw error;
  }
  return names.slice(0, MOST_DRAWS);
}

function statisticsOf(names: string[]): Statistics | undefined {
  if (names.length === 0) return undefined;
  const counts = tally(names).sort(([, a], [, b]) => b - a);
  return {
    draws: names.length,
    different: counts.length,
    lengths: tally(names.map((name) => [...name].length)).sort(([a], [b]) => a - b),
    commonest: counts.slice(0, COMMONEST_COUNT),
  };
}

export function sample(ng: Namegen, target: Target, options: Options): Sample {
  const result: Sample = { names: [], settingKeys: [] };
  const request = requestFor(target, options);
  try {
    ng.language(options.language || false);
    ng.seed(options.seed);
    if (target.kind === "generator") {
      const info = ng.info(target.id);
      result.combinations = info.count;
      result.settingKeys = [...info.inputs, ...info.columns];
    }
    Object.assign(result, (target.kind === "team" ? drawTeam : drawNames)(ng, target.id, request));
    result.lua = luaFor(target, options, result.names.length);
    result.statistics = statisticsOf(drawMany(ng, target, request));
  } catch (error) {
    if (!(error instanceof NamegenError)) throw error;
    result.failure = error.message;
  }
  const used = result.names.flatMap((name) => name.parts.map(([key]) => key.replace(/.*\./, "")));
  result.settingKeys = [...new Set([...result.settingKeys, ...used])];
  return result;
}
