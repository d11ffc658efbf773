// Turns the page's options into the library's, and into the Lua that a game would write.
import type { ManyOptions, TeamOptions } from "namegen";
import { MODS, type Options, type Target } from "./types";

const TEAM_SIZE = 12;

type Value = string | number | boolean | Map<string, string>;
export type Request = ManyOptions & TeamOptions & { parts?: undefined };

/** Without the rows that are still being typed. */
export function settingsOf(options: Options): Map<string, string> | undefined {
  const filled = options.settings.filter(([key, text]) => key.trim() && text.trim());
  const settings = new Map(filled.map(([key, text]) => [key.trim().toLowerCase(), text.trim()]));
  return settings.size > 0 ? settings : undefined;
}

export function requestFor(target: Target, options: Options): Request {
  if (target.kind === "team") return { size: TEAM_SIZE, with: settingsOf(options) };
  return {
    with: settingsOf(options),
    startsWith: options.startsWith || undefined,
    minLength: options.minLength,
    maxLength: options.maxLength,
    unique: options.unique || undefined,
  };
}

function quote(text: string): string {
  const escaped = text.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, (control) => {
    const bytes = [...new TextEncoder().encode(control)];
    return bytes.map((byte) => `\\${String(byte).padStart(3, "0")}`).join("");
  });
  return `"${escaped}"`;
}

function literal(value: Value): string {
  if (typeof value === "string") return quote(value);
  if (!(value instanceof Map)) return String(value);
  return `{ ${[...value].map(([key, text]) => `[${quote(key)}] = ${quote(text)}`).join(", ")} }`;
}

function luaKey(key: string): string {
  return key.replace(/[A-Z]/g, "_$&").toLowerCase();
}

function lastArgument(request: Request): string {
  const fields = Object.entries(request).flatMap(([key, value]) =>
    value === undefined ? [] : `${luaKey(key)} = ${literal(value as Value)}`,
  );
  return fields.length > 0 ? `, { ${fields.join(", ")} }` : "";
}

/** A script that prints the names on show. */
export function luaFor(target: Target, options: Options, count: number): string {
  const id = quote(target.id);
  const request = lastArgument(requestFor(target, options));
  const printing =
    target.kind === "team"
      ? [
          `local team = assert(namegen.team(${id}${request}))`,
          "print(team.name)",
          "for _, member in ipairs(team.members) do",
          "  print(member.name)",
        ]
      : [
          `local names = assert(namegen.generate_many(${id}, ${count}${request}))`,
          "for _, name in ipairs(names) do",
          "  print(name)",
        ];
  return [
    'local namegen = require "namegen"',
    "",
    `local report = assert(namegen.load_mods(${quote(MODS)}))`,
    "for _, message in ipairs(report.errors) do",
    "  print(message)",
    "end",
    "",
    ...(options.language ? [`namegen.language(${quote(options.language)})`] : []),
    `namegen.seed(${quote(options.seed)})`,
    ...printing,
    "end\n",
  ].join("\n");
}
