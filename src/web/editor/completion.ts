// Offers ids after a brace, and steps after a bar inside braces.
import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { Text } from "@codemirror/state";
import { baseName, extensionOf } from "../mod/mod";
import { results } from "../state/results";
import { mod } from "../state/workspace";
import { columnsOf, isTable } from "./table";

const HEADER_BYTES = 2000;

function offer(labels: Iterable<string>, detail: string, boost: number): Completion[] {
  return [...new Set(labels)].map((label) => ({ label, detail, boost }));
}

function sources(doc: Text): Completion[] {
  const { ids = [], ownIds = [] } = results.peek()?.build.catalog ?? {};
  const rules = doc.toString().matchAll(/^ *([^\s={}|#]+) *=/gm);
  const own = new Set(ownIds);
  return [
    ...offer(
      Array.from(rules, ([, name = ""]) => name),
      "rule",
      2,
    ),
    ...offer(own, "this mod", 1),
    ...offer(
      ids.filter((id) => !own.has(id)),
      "generator",
      0,
    ),
  ];
}

function steps(): Completion[] {
  const files = [...mod.peek().files];
  const modifiers = files
    .filter(([path]) => extensionOf(path) === "modifier")
    .map(([path]) => baseName(path).replace(/\.[^.]*$/, ""));
  const columns = files
    .filter(([path]) => isTable(path))
    .flatMap(([path, bytes]) => {
      const start = new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES));
      return columnsOf(path, Text.of(start.split(/\r\n?|\n/)));
    });
  const builtIn = results.peek()?.build.catalog.steps ?? [];
  return [...offer(columns, "column", 1), ...offer([...modifiers, ...builtIn, "not"], "step", 0)];
}

export function completePattern(context: CompletionContext): CompletionResult | null {
  const braces = context.matchBefore(/\{[^{}]*/);
  const word = context.matchBefore(/[^\s{}|$=]*/);
  if (!braces || !word) return null;
  const before = braces.text.slice(0, word.from - braces.from);
  const isStep = /\|\s*$/.test(before);
  if (!isStep && !/(\{\s*|\$)$/.test(before)) return null;
  const options = isStep ? steps() : sources(context.state.doc);
  return { from: word.from, options, validFor: /^[^\s{}|$=]*$/ };
}

export function hasPatterns(path: string): boolean {
  return ["txt", "csv", "tsv", "grammar"].includes(extensionOf(path));
}
