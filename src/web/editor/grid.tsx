// A table as a grid of cells, a page at a time.
import { redo, undo } from "@codemirror/commands";
import { Text } from "@codemirror/state";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { severityOf } from "../engine/diagnostics";
import { TABLE } from "../mod/templates";
import { wantedCell, wantedLine } from "../state/files";
import { openDiagnostics, view } from "./document";
import { type Cell, pastedCells, Table } from "./table";
import { Tools } from "./tools";

const PAGE_LINES = 100;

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

/** In an untouched template, a header replaces its header, and rows below it replace its rows. */
function placeOfPaste(doc: Text, cursor: Cell, block: string[][]): Cell {
  const isRows = cursor.column === 0 && block.flat().length > 1;
  if (!isRows || !doc.eq(Text.of(TABLE.text.split("\n")))) return cursor;
  if (block[0]?.some((cell) => /^\s*(name|weight)s?\s*$/i.test(cell)))
    return { line: 1, column: 0 };
  return cursor.line < doc.lines ? cursor : { line: 2, column: 0 };
}

/** The template's rows are only there to be replaced, so pasted rows clear them from there down. */
function paste(path: string, cursor: Cell, block: string[][]): void {
  const { state } = view;
  const { line, column } = placeOfPaste(state.doc, cursor, block);
  const lines = state.doc.toJSON();
  const sample = TABLE.text.split("\n");
  const kept = lines.findLastIndex((text, i) => text !== sample.at(i - lines.length)) + 1;
  const isRows = column === 0 && block.flat().length > 1;
  const first = Math.max(line, kept + 1);
  const from = isRows && first <= lines.length ? state.doc.line(first).from : state.doc.length;
  const clearing = state.changes({ from, to: state.doc.length });
  const changes = new Table(path, clearing.apply(state.doc)).write(line, column, block);
  view.dispatch({ changes: clearing, userEvent: "input.paste" }, { changes, sequential: true });
}

function findWantedCell(table: Table, line: number): Cell {
  const { text, title } = wantedCell.peek() ?? {};
  const titles = table.cells(table.header).map((cell) => cell.trim().toLowerCase());
  const columns = table.cells(line).flatMap((cell, index) => (cell.trim() === text ? index : []));
  return { line, column: columns.find((index) => titles[index] === title) ?? columns[0] ?? 0 };
}

export function Grid({ path, doc, table }: { path: string; doc: Text; table: Table }): JSX.Element {
  const [cursor, setCursor] = useState<Cell>({ line: 1, column: 0 });
  // The header is on every page, so the cursor alone can't tell which page is shown.
  const [pageLine, setPageLine] = useState(1);
  const wantsFocus = useRef(false);
  const element = useRef<HTMLTableElement>(null);

  const { header } = table;
  // There is always an empty line and an empty column to type in.
  const lineCount = doc.lines + Number(doc.line(doc.lines).length > 0);
  const line = Math.min(cursor.line, lineCount);
  const first = Math.floor((Math.min(pageLine, lineCount) - 1) / PAGE_LINES) * PAGE_LINES + 1;
  const page = range(first, Math.min(PAGE_LINES, lineCount - first + 1));
  const lines = header < first ? [header, ...page] : page;
  const columns = range(0, Math.max(...lines.map((number) => table.cells(number).length)) + 1);
  const column = Math.min(cursor.column, columns.length - 1);
  const titles = table.cells(header);

  const moveTo = (place: Cell) => {
    wantsFocus.current = true;
    setPageLine(Math.max(1, place.line));
    setCursor({ line: Math.max(1, place.line), column: Math.max(0, place.column) });
  };
  const wanted = wantedLine.value;
  useLayoutEffect(() => {
    if (wanted !== undefined) moveTo(findWantedCell(table, wanted));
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
      onFocus={() => setCursor(place)}
      onInput={(event) => type(place, event.currentTarget.value)}
      onPaste={(event) => {
        const pasted = event.clipboardData?.getData("text/plain") ?? "";
        if (!/[\t\r\n]/.test(pasted)) return;
        event.preventDefault();
        paste(path, place, pastedCells(pasted));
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
    const problems = openDiagnostics.value.filter((problem) => problem.line === number);
    return (
      <tr
        key={number}
        class={number === header ? "header" : table.isNote(number) ? "note" : undefined}
      >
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
    <>
      <Tools doc={doc} table={table} cursor={{ line, column }} moveTo={moveTo} />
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
    </>
  );
}
