// Draws the names on show, and many more for the charts.
import { type Namegen, NamegenError, type Parts } from "namegen";
import { luaFor, type Request, requestFor } from "./request";
import { reviewSettings } from "./settings";
import type { Name, Options, Sample, Statistics, Target } from "./types";

const NAME_COUNT = 20;
const MAX_DRAWS = 1000;
const DRAWS_AT_ONCE = 20;
const MILLISECONDS_FOR_DRAWS = 250;
const COMMONEST_COUNT = 5;

function sorted(parts: Parts | undefined): Name["parts"] {
  return Object.entries(parts ?? {}).sort(([a], [b]) => a.localeCompare(b));
}

/** As many as there are, since a failure takes no step and so would only come again. */
function drawNames(ng: Namegen, id: string, options: Options, result: Sample): void {
  const { unique, ...request } = requestFor({ kind: "generator", id }, options);
  const stream = ng.stream({ seed: options.seed, unique });
  try {
    while (result.names.length < NAME_COUNT) {
      const { record, name } = stream.record(id, request);
      const { parts } = ng.recall(record, { parts: true });
      result.names.push({ text: name, id, record, parts: sorted(parts) });
    }
  } catch (error) {
    if (!(error instanceof NamegenError) || result.names.length === 0) throw error;
    if (error.code === "exhausted") result.isExhausted = true;
    else result.failure = error.message;
  } finally {
    stream.close();
  }
}

function drawTeam(ng: Namegen, id: string, request: Request): Pick<Sample, "title" | "names"> {
  const team = ng.team(id, { ...request, parts: true, records: true });
  const faction = ng.faction(id);
  const names = team.members.map(({ name, hat, slot, parts, record = "" }) => {
    const source = slot ? faction.names[slot] : hat && `hat.${hat}`;
    return { text: name, id: source || "generic", record, hat, parts: sorted(parts) };
  });
  const title = { text: team.name, id: faction.teamNames, record: team.record ?? "", parts: [] };
  return { title, names };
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
    while (names.length < MAX_DRAWS && performance.now() < deadline) {
      if (target.kind === "generator") {
        names.push(...ng.generateMany(target.id, DRAWS_AT_ONCE, repeating));
      } else {
        names.push(...ng.team(target.id, request).members.map(({ name }) => name));
      }
    }
  } catch (error) {
    if (!(error instanceof NamegenError)) throw error;
  }
  return names.slice(0, MAX_DRAWS);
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
  const result: Sample = { names: [], settingKeys: [], inputs: [], unset: [], idleKeys: [] };
  const request = requestFor(target, options);
  try {
    ng.language(options.language || false);
    ng.seed(options.seed);
    Object.assign(result, reviewSettings(ng, target, options));
    if (target.kind === "team") {
      Object.assign(result, drawTeam(ng, target.id, request));
    } else {
      const { count, columns } = ng.info(target.id);
      result.combinations = count;
      result.settingKeys = columns;
      drawNames(ng, target.id, options, result);
    }
    result.lua = luaFor(target, options, result.names.length);
    result.statistics = statisticsOf(drawMany(ng, target, request));
  } catch (error) {
    if (!(error instanceof NamegenError)) throw error;
    result.failure = error.message;
  }
  const used = result.names.flatMap((name) => name.parts.map(([key]) => key.replace(/.*\./, "")));
  result.settingKeys = [...new Set([...result.inputs, ...result.settingKeys, ...used])];
  return result;
}
