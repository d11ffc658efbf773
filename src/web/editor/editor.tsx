// The open file, as text or as a grid.
import { EditorView } from "@codemirror/view";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openPath, wantedLine } from "../state/files";
import { generatorOf, results } from "../state/results";
import { update } from "../state/workspace";
import { shown, view } from "./document";
import { Grid } from "./grid";
import { isTable, Table } from "./table";

const prefersText = signal(false);
const openTable = computed(() => {
  const file = shown.value;
  const isEditable = file && "doc" in file && !file.isGuessed;
  return isEditable && isTable(file.path) ? new Table(file.path, file.doc) : undefined;
});

function TextView(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(view.dom), []);
  const wanted = wantedLine.value;
  useLayoutEffect(() => {
    if (wanted === undefined) return;
    wantedLine.value = undefined;
    const { doc } = view.state;
    const { from, to } =
      wanted > doc.lines ? { from: doc.length, to: doc.length } : doc.line(wanted);
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    view.dispatch({ selection: { anchor: from, head: to }, effects });
    view.focus();
    holder.current?.scrollIntoView({ block: "nearest" });
  }, [wanted]);
  // Once someone types here, a table that becomes plain mustn't turn into a grid under their hands.
  const stay = () => {
    if (openTable.value) prefersText.value = true;
  };
  return <div class="text" ref={holder} onFocusIn={stay} />;
}

function ShowNames({ path }: { path: string }): JSX.Element | null {
  const { build, target } = results.value ?? {};
  const id = build && generatorOf(build.catalog, path);
  if (!id || (target?.kind === "generator" && target.id === id)) return null;
  return (
    <button type="button" onClick={() => update({ target: { kind: "generator", id } })}>
      Show its names
    </button>
  );
}

function Body(): JSX.Element {
  const file = shown.value;
  if (openPath.value === undefined) return <p class="empty">This mod has no files. Add one.</p>;
  if (!file) return <p class="empty">Opening…</p>;
  if ("refusal" in file) return <p class="empty">{file.refusal}</p>;
  const table = openTable.value;
  if (!table?.isPlain || prefersText.value) return <TextView />;
  return <Grid key={file.path} path={file.path} doc={file.doc} table={table} />;
}

/** The children stand between the bar and the file. */
export function Editor({ children }: { children: ComponentChildren }): JSX.Element {
  const path = openPath.value ?? "";
  return (
    <section class="editor" aria-label="Editor">
      <div class="bar">
        <h2 class="path">{path}</h2>
        <ShowNames path={path} />
        {openTable.value?.isPlain === false && (
          <span class="hint">This table's layout doesn't fit a grid.</span>
        )}
        {openTable.value?.isPlain && (
          <button
            type="button"
            onClick={() => {
              prefersText.value = !prefersText.value;
            }}
          >
            {prefersText.value ? "Edit as a grid" : "Edit as text"}
          </button>
        )}
      </div>
      {children}
      <Body />
    </section>
  );
}
