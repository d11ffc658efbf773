// Offers what can come next: ids and steps inside braces, and a rewrite's places after its slash.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  pickedCompletion,
} from "@codemirror/autocomplete";
import { type Extension, Text } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { baseName, extensionOf } from "../mod/paths";
import { results } from "../state/results";
import { mod } from "../state/workspace";
import { COMMENT, LETTER_CLASS } from "./syntax";
import { columnsOf, isTable } from "./table";

const HEADER_BYTES = 2000;

const WORD = /[^\s{}|$=<>,]*/;

/** The steps that take more, and how that starts. */
const OPEN_STEPS = [
  ["for", "for ", "the same pick for the same text"],
  ["not", "not $", "the same as a variable"],
  ["alliterates", "alliterates $", "with a variable"],
] as const;
const COMPARISONS = [
  ["=", "is"],
  ["<", "is under"],
  ["<=", "is at most"],
  [">", "is over"],
  [">=", "is at least"],
] as const;

/** It closes an open brace too. The cursor goes past that, unless the text needs more. */
function inserting(text: string): Completion["apply"] {
  return (view: EditorView, completion: Completion, from: number, to: number) => {
    const rest = view.state.sliceDoc(to, view.state.doc.lineAt(to).to);
    const isClosed = /^[^{]*\}/.test(rest);
    const insert = isClosed ? text : `${text}}`;
    view.dispatch({
      changes: { from, to: isClosed ? to + (WORD.exec(rest)?.[0].length ?? 0) : to, insert },
      selection: { anchor: from + (needsMore(text) ? text : insert).length },
      annotations: pickedCompletion.of(completion),
      userEvent: "input.complete",
      scrollIntoView: true,
    });
  };
}

/** A completion has closed the brace that many go on to close by habit. */
const skipSpareBrace = EditorView.inputHandler.of((view, from, to, typed) => {
  if (typed !== "}" || from !== to) return false;
  const { text } = view.state.doc.lineAt(from);
  if (text.split("{").length !== text.split("}").length) return false;
  if (view.state.sliceDoc(from, from + 1) !== "}")
    return view.state.sliceDoc(from - 1, from) === "}";
  view.dispatch({ selection: { anchor: from + 1 } });
  return true;
});

function needsMore(text: string): boolean {
  return /[ $]$/.test(text);
}

function offer(labels: Iterable<string>, detail: string, boost: number): Completion[] {
  return [...new Set(labels)].map((label) => ({ label, detail, boost, apply: inserting(label) }));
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

function columns(): string[] {
  return [...mod.peek().files]
    .filter(([path]) => isTable(path))
    .flatMap(([path, bytes]) => {
      const start = new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES));
      return columnsOf(path, Text.of(start.split(/\r\n?|\n/)));
    });
}

function steps(): Completion[] {
  const modifiers = [...mod.peek().files.keys()]
    .filter((path) => extensionOf(path) === "modifier")
    .map((path) => baseName(path).replace(/\.[^.]*$/, ""));
  const builtIn = results.peek()?.build.catalog.steps ?? [];
  return [
    ...offer(columns(), "column", 1),
    ...offer([...modifiers, ...builtIn], "step", 0),
    ...OPEN_STEPS.map(([label, text, detail]) => ({ label, detail, apply: inserting(text) })),
  ];
}

/** What can follow this text, which starts at a brace. */
function optionsAfter(before: string, doc: Text): Completion[] {
  if (/\|\s*$/.test(before)) return steps();
  if (/(\{\s*|\$|\|\s*for\s+([^|]*,\s*)?)$/i.test(before)) return sources(doc);
  const step = /\|\s*(\S+)\s+$/.exec(before)?.[1]?.toLowerCase();
  if (!columns().some((column) => column.toLowerCase() === step)) return [];
  return COMPARISONS.map(([label, detail], index) => ({
    label,
    detail,
    boost: -index,
    apply: inserting(`${label} `),
  }));
}

function completePattern(context: CompletionContext): CompletionResult | null {
  const braces = context.matchBefore(/\{[^{}]*/);
  const word = context.matchBefore(WORD);
  if (!braces || !word) return null;
  const options = optionsAfter(braces.text.slice(0, word.from - braces.from), context.state.doc);
  return { from: word.from, options, validFor: new RegExp(`^${WORD.source}$`) };
}

function completeRewrite({ state, pos }: CompletionContext): CompletionResult | null {
  const line = state.doc.lineAt(pos);
  if (pos < line.to || COMMENT.test(line.text) || !/^[^=~]*>[^=~]* \/ $/.test(line.text))
    return null;
  const above = state.doc.toJSON().slice(0, line.number);
  const classes = new Set(above.flatMap((text) => LETTER_CLASS.exec(text)?.[1] ?? []));
  const options = [
    { label: "# _", detail: "at the start of a word" },
    { label: "_ #", detail: "at the end of a word" },
    ...[...classes].flatMap((name) => [
      { label: `${name} _`, detail: `after ${name}` },
      { label: `_ ${name}`, detail: `before ${name}` },
      { label: `${name} _ ${name}`, detail: `between two of ${name}` },
    ]),
  ];
  return { from: pos, options, filter: false };
}

export function completionFor(path: string): Extension {
  const extension = extensionOf(path);
  // CodeMirror's timers outlive the file that set them, and fail if the next has no completion.
  if (!["txt", "csv", "tsv", "grammar", "modifier"].includes(extension))
    return autocompletion({ override: [] });
  const completion = autocompletion({
    override: [extension === "modifier" ? completeRewrite : completePattern],
    activateOnCompletion: ({ label }) => OPEN_STEPS.some(([step]) => step === label),
    icons: false,
  });
  return extension === "modifier" ? completion : [completion, skipSpareBrace];
}
