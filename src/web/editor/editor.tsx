// The open file, as text or as a grid.
import { EditorView } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { openPath, wantedLine } from "../state/files";
import { generatorOf, results } from "../state/results";
import { update } from "../state/workspace";
import { shown, view } from "./document";
import { Grid } from "./grid";
import { isTable } from "./table";

const prefersText = signal(false);

function TextView(): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(view.dom), []);
  const wanted = wantedLine.value;
  useLayoutEffect(() => {
    if (wanted === undefined) return;
    wantedLine.value = undefined;
    const { from, to } = view.state.doc.line(Math.min(wanted, view.state.doc.lines));
    const effects = EditorView.scrollIntoView(from, { y: "center" });
    view.dispatch({ selection: { anchor: from, head: to }, effects });
    view.focus();
    holder.current?.scrollIntoView({ block: "nearest" });
  }, [wanted]);
  return <div class="text" ref={holder} />;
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
  if (!isTable(file.path) || prefersText.value) return <TextView />;
  return <Grid key={file.path} path={file.path} doc={file.doc} />;
}

export function Editor(): JSX.Element {
  const path = openPath.value ?? "";
  return (
    <section class="editor" aria-label="Editor">
      <div class="bar">
        <h2 class="path">{path}</h2>
        <ShowNames path={path} />
        {isTable(path) && (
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
      <Body />
    </section>
  );
}
