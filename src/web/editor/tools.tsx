// The grid's buttons for rows and columns.
import { isolateHistory, undo, undoDepth } from "@codemirror/commands";
import type { ChangeSpec, Text } from "@codemirror/state";
import type { JSX } from "preact";
import { OnceButton } from "../button";
import { tell } from "../state/notices";
import { view } from "./document";
import type { Cell, Table } from "./table";

const NO_NAME_COLUMN =
  'No column is called "name" now, so the names may come from another. ' +
  "Give that title to the right one, or press Undo above the table.";

interface ToolsProps {
  doc: Text;
  table: Table;
  cursor: Cell;
  moveTo(place: Cell): void;
}

/** Each works at the cursor, and then gives the keys back to the grid. */
export function Tools({ doc, table, cursor, moveTo }: ToolsProps): JSX.Element {
  const { line, column } = cursor;
  const apply = (changes: ChangeSpec, next: Cell) => {
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
    moveTo(next);
  };
  const deleteColumn = () => {
    const titles = table.cells(table.header).map((title) => title.trim().toLowerCase());
    const mayHoldNames = titles[column] === "name" || !titles.includes("name");
    apply(table.deleteColumn(column), cursor);
    if (mayHoldNames) tell(NO_NAME_COLUMN);
  };
  const tool = (label: string, isPossible: boolean, change: () => ChangeSpec, next = cursor) => (
    <OnceButton disabled={!isPossible} onPress={() => apply(change(), next)}>
      {label}
    </OnceButton>
  );
  const isInRows = line <= doc.lines && doc.line(line).from < doc.length;
  const isInColumns = column < table.cells(table.header).length;
  const below = { line: line + 1, column: 0 };
  const nextTitle = { line: table.header, column: column + 1 };
  return (
    <div class="bar tools">
      {tool("Add row", isInRows, () => table.addRow(line), below)}
      {tool("Delete row", isInRows, () => table.deleteRow(line))}
      {tool("Add column", isInColumns, () => table.addColumn(column), nextTitle)}
      <OnceButton disabled={!isInColumns} onPress={deleteColumn}>
        Delete column
      </OnceButton>
      <button
        type="button"
        aria-label="Undo edit"
        disabled={undoDepth(view.state) === 0}
        onClick={() => undo(view)}
      >
        Undo
      </button>
    </div>
  );
}
