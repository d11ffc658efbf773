// A table as a grid of cells, a page at a time.
import { redo, undo } from "@codemirror/commands";
import { Text } from "@codemirror/state";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { severityOf } from "../engine/diagnostics";
import { TABLE } from "../mod/templates";
import { wantedLine } from "../state/files";
import { openDiagnostics, view } from "./document";
import { COMMENT } from "./syntax";
import { pastedCells, Table } from "./table";

const PAGE_LINES = 100;

interface Cell {
  line: number;
  column: number;
}

function range(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => first + i);
}

/** Where a key leads from a cell. Left and right leave it only at the ends of its text. */
function moveFor(event: KeyboardEvent, input: HTMLInputElement, from: Cell): Cell | undefined {
  const { line, column } = from;
  if (event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  if (event.key === "Enter") return { line: line + (event.shiftKey ? -1 : 1), column };
  if (event.key === "Tab") return { line, column: column + (event.shiftKey ? -1 : 1) };
  if (event.shiftKey) return undefined;
  if (event.key === "ArrowDown") return { line: line + 1, column };
  if (event.key === "ArrowUp") return { line: line - 1, column };
  if (event.key === "ArrowLeft" && input.selectionEnd === 0) return { line, column: column - 1 };
  const isAtEnd = input.selectionStart === input.value.length;
  return event.key === "ArrowRight" && isAtEnd ? { line, column: column + 1 } : undefined;
}

function followHistoryKeys(event: KeyboardEvent): void {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  (key === "z" && !event.shiftKey ? undo : redo)(view);
}

/** The template's rows are only there to be replaced, so a paste at its first cell clears them. */
function paste(path: string, table: Table, { line, column }: Cell, block: string[][]): void {
  const { state } = view;
  let changes = table.write(line, column, block);
  if (line === 1 && column === 0 && state.doc.toString() === TABLE.text) {
    changes = [{ from: 0, to: state.doc.length }, new Table(path, Text.empty).write(1, 0, block)];
  }
  view.dispatch({ changes, userEvent: "input.paste" });
}

export function Grid({ path, doc, table }: { path: string; doc: Text; table: Table }): JSX.Element {
  const [cursor, setCursor] = useState<Cell>({ line: 1, column: 0 });
  const wantsFocus = useRef(false);
  const element = useRef<HTMLTableElement>(null);

  const { header } = table;
  // There is always an empty line and an empty column to type in.
  const lineCount = doc.lines + Number(doc.line(doc.lines).length > 0);
  const line = Math.min(cursor.line, lineCount);
  const first = line - ((line - 1) % PAGE_LINES);
  const page = range(first, Math.min(PAGE_LINES, lineCount - first + 1));
  const lines = header < first ? [header, ...page] : page;
  const columns = range(0, Math.max(...lines.map((number) => table.cells(number).length)) + 1);
  const column = Math.min(cursor.column, columns.length - 1);
  const titles = table.cells(header);

  const moveTo = (place: Cell) => {
    wantsFocus.current = true;
    setCursor({ line: Math.max(1, place.line), column: Math.max(0, place.column) });
  };
  const wanted = wantedLine.value;
  useLayoutEffect(() => {
    if (wanted !== undefined) moveTo({ line: wanted, column: 0 });
    else if (wantsFocus.current) {
      const input = element.current?.querySelector<HTMLInputElement>('[tabindex="0"]');
      input?.focus();
      input?.select();
      wantsFocus.current = false;
    }
    wantedLine.value = undefined;
  });

  const type = ({ line, column }: Cell, text: string) =>
    view.dispatch({ changes: table.write(line, column, [[text]]), userEvent: "input.type" });

  const cell = (place: Cell, text: string) => (
    <input
      value={text}
      spellcheck={false}
      tabIndex={place.line === line && place.column === column ? 0 : -1}
      aria-label={`Line ${place.line}, ${titles[place.column] || `column ${place.column + 1}`}`}
      onFocus={() => place.line >= first && setCursor(place)}
      onInput={(event) => type(place, event.currentTarget.value)}
      onPaste={(event) => {
        const pasted = event.clipboardData?.getData("text/plain") ?? "";
        if (!/[\t\r\n]/.test(pasted)) return;
        event.preventDefault();
        paste(path, table, place, pastedCells(pasted));
      }}
      onKeyDown={(event) => {
        followHistoryKeys(event);
        const next = moveFor(event, event.currentTarget, place);
        // At either end of a row, Tab leaves the grid.
        if (!next || (event.key === "Tab" && !columns.includes(next.column))) return;
        event.preventDefault();
        moveTo(next);
      }}
    />
  );

  const row = (number: number) => {
    const cells = table.cells(number);
    const isNote = cells.length === 1 && COMMENT.test(cells[0] ?? "");
    const problems = openDiagnostics.value.filter((problem) => problem.line === number);
    return (
      <tr key={number} class={number === header ? "header" : isNote ? "note" : undefined}>
        <th
          scope="row"
          class={severityOf(problems)}
          title={problems.map(({ message }) => message).join("\n") || undefined}
        >
          {number}
        </th>
        {columns.map((index) => (
          <td key={index}>{cell({ line: number, column: index }, cells[index] ?? "")}</td>
        ))}
      </tr>
    );
  };

  return (
    <div class="grid">
      <table ref={element} aria-label={path}>
        <tbody>{lines.map(row)}</tbody>
      </table>
      {lineCount > PAGE_LINES && (
        <p class="pager">
          <button
            type="button"
            disabled={first === 1}
            onClick={() => moveTo({ line: first - PAGE_LINES, column })}
          >
            Earlier
          </button>
          Lines {first} to {page.at(-1)} of {lineCount}
          <button
            type="button"
            disabled={first + PAGE_LINES > lineCount}
            onClick={() => moveTo({ line: first + PAGE_LINES, column })}
          >
            Later
          </button>
        </p>
      )}
    </div>
  );
}
