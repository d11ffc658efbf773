// The open file as text. The text view and the grid both edit it, and share its history.
import { acceptCompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Text } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { computed, effect, signal } from "@preact/signals";
import { run } from "../engine/client";
import { openPath, ownPath, writeFile } from "../state/files";
import { problems } from "../state/problems";
import { results } from "../state/results";
import { mod } from "../state/workspace";
import { completionFor } from "./completion";
import { syntaxFor } from "./syntax";

/** Each keystroke stores the file and has the library read it. */
const MAX_EDITED_BYTES = 4 * 1024 * 1024;

type Shown = { path: string; doc: Text; isGuessed: boolean } | { path: string; refusal: string };

/** Undefined while no file is ready. */
export const shown = signal<Shown | undefined>();
export const view = new EditorView();

export const openDiagnostics = computed(() => {
  return problems.value.filter(({ path }) => path && ownPath(path) === shown.value?.path);
});

/** By the bytes that each stands for, so a file keeps its history and its cursor until it changes. */
const states = new WeakMap<Uint8Array, { path: string; state: EditorState }>();
const openBytes = computed(() => mod.value.files.get(openPath.value ?? ""));

function keep(path: string, state: EditorState): void {
  const bytes = mod.peek().files.get(path);
  if (bytes) states.set(bytes, { path, state });
}

/** An edit saves UTF-8, which would make a wrong guess at the encoding last for good. */
function newState(path: string, text: string, isGuessed: boolean): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      EditorState.readOnly.of(isGuessed),
      lineNumbers(),
      lintGutter(),
      history(),
      highlightActiveLine(),
      syntaxFor(path, text),
      completionFor(path),
      keymap.of([{ key: "Tab", run: acceptCompletion }, ...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": path }),
      EditorView.updateListener.of(({ state, docChanged }) => {
        if (docChanged) {
          const bytes = new TextEncoder().encode(state.doc.toString());
          states.set(bytes, { path, state }); // First, or the new bytes would be opened afresh.
          writeFile(path, bytes);
        }
        keep(path, state);
      }),
    ],
  });
}

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function showState(path: string, state: EditorState): void {
  if (view.state !== state) view.setState(state);
  shown.value = { path, doc: state.doc, isGuessed: state.readOnly };
}

async function show(path: string, bytes: Uint8Array): Promise<void> {
  const known = states.get(bytes);
  if (known?.path === path) return showState(path, known.state);
  if (bytes.length > MAX_EDITED_BYTES) {
    shown.value = { path, refusal: "This file is too large to edit here. It stays in the mod." };
    return;
  }
  shown.value = undefined;
  const isWide = bytes.includes(0);
  const plain = isWide ? undefined : asUtf8(bytes);
  // Only the library knows the other encodings.
  const text = await (plain ?? run(({ engine }) => engine.decode(bytes)).catch(() => undefined));
  if (openBytes.peek() !== bytes || openPath.peek() !== path) return;
  if (text !== undefined)
    return showState(path, newState(path, text, !isWide && plain === undefined));
  shown.value = {
    path,
    refusal: "This file is not text, so it can't be edited. It stays in the mod.",
  };
}

/** Only once they are for the text as it is now. Until then, the old marks move with the edits. */
function markDiagnostics(): void {
  const file = shown.value;
  if (!file || !("doc" in file) || results.value?.mod.files !== mod.value.files) return;
  const marks = openDiagnostics.value.map(({ line = 1, isError, message }) => {
    const { from, to } = file.doc.line(Math.min(line, file.doc.lines));
    return { from, to, message, severity: isError ? ("error" as const) : ("warning" as const) };
  });
  queueMicrotask(() => {
    if (view.state.doc === file.doc) view.dispatch(setDiagnostics(view.state, marks));
  });
}

export function followOpenFile(): void {
  effect(() => {
    const [path, bytes] = [openPath.value, openBytes.value];
    if (path !== undefined && bytes) void show(path, bytes);
    else shown.value = undefined;
  });
  effect(markDiagnostics);
}
