// Draws the names on show, and many more for the charts.
import type { Instance, Parts } from "./instance";
import { Failure } from "./lua";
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
function drawNames(ng: Instance, id: string, request: Request): Partial<Sample> {
  for (let count = NAME_COUNT; ; count--) {
    try {
      const [texts, parts] = ng.call("generate_many", id, count, { ...request, parts: true });
      const names = texts.map((text, i) => ({ text, id, parts: sorted(parts[i]) }));
      return { names, isExhausted: count < NAME_COUNT };
    } catch (error) {
      if (!(error instanceof Failure && error.code === "exhausted" && count > 1)) throw error;
    }
  }
}

function drawTeam(ng: Instance, id: string, request: Request): Pick<Sample, "title" | "names"> {
  const [team] = ng.call("team", id, { ...request, parts: true });
  const [faction] = ng.call("faction", id);
  const names = team.members.map(({ name, hat, slot, parts }) => {
    const source = slot ? faction.names[slot] : hat && `hat.${hat}`;
    return { text: name, id: source || "generic", hat, parts: sorted(parts) };
  });
  return { title: { text: team.name, id: faction.team_names, parts: [] }, names };
}

function tally<Key>(keys: Key[]): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

/** A slow generator gets fewer draws, and one that fails now and then gets those before that. */
function drawMany(ng: Instance, target: Target, request: Request): string[] {
  const names: string[] = [];
  const deadline = performance.now() + MILLISECONDS_FOR_DRAWS;
  const repeating = { ...request, unique: undefined };
  try {
    while (names.length < MOST_DRAWS && performance.now() < deadline) {
      if (target.kind === "generator") {
        names.push(...ng.call("generate_many", target.id, DRAWS_AT_ONCE, repeating)[0]);
      } else {
        names.push(...ng.call("team", target.id, request)[0].members.map(({ name }) => name));
      }
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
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

export function sample(ng: Instance, target: Target, options: Options): Sample {
  const result: Sample = { names: [], settingKeys: [] };
  const request = requestFor(target, options);
  try {
    ng.call("language", options.language || false);
    ng.call("seed", options.seed);
    if (target.kind === "generator") {
      const [info] = ng.call("info", target.id);
      result.combinations = info.count;
      result.settingKeys = [...info.inputs, ...info.columns];
    }
    Object.assign(result, (target.kind === "team" ? drawTeam : drawNames)(ng, target.id, request));
    result.lua = luaFor(target, options, result.names.length);
    result.statistics = statisticsOf(drawMany(ng, target, request));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    result.failure = error.message;
  }
  const used = result.names.flatMap((name) => name.parts.map(([key]) => key.replace(/.*\./, "")));
  result.settingKeys = [...new Set([...result.settingKeys, ...used])];
  return result;
}
