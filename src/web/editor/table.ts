// A table file as rows of cells. A row is a line, so an edit leaves the other lines as they were.
import type { ChangeSpec, Text } from "@codemirror/state";
import { dsvFormat } from "d3-dsv";
import { extensionOf } from "../mod/mod";
import { COMMENT } from "./syntax";

/** In the order that the library looks for them. */
const SEPARATORS = ["\t", ";", ","];
const SEPARATOR_LINE = /^"?sep=([\t;,])"?$/i;
const QUOTED_CELL = /(?<=^|[\t;,])"[^"]*(""[^"]*)*"(?=$|[\t;,])/g;

export function isTable(path: string): boolean {
  return ["csv", "tsv"].includes(extensionOf(path));
}

function isRow(line: string): boolean {
  return line.trim() !== "" && !COMMENT.test(line) && !SEPARATOR_LINE.test(line);
}

export class Table {
  /** The number of the first row's line. */
  readonly header: number;
  /**
   * Whether the library is sure to see the same cells. It has more rules than these: for titles
   * above the header, for cells of several lines, and for quotes inside a cell.
   */
  readonly isPlain: boolean;
  private readonly doc: Text;
  private readonly separator: string;

  constructor(path: string, doc: Text) {
    const lines = doc.toJSON();
    const rows = lines.filter(isRow).map((line) => line.replace(QUOTED_CELL, ""));
    const given = SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
    const found = SEPARATORS.find((mark) => rows.some((row) => row.includes(mark)));
    const splitsFirstRow = found === undefined || rows[0]?.includes(found) === true;
    const hasOddQuote = rows.some((row) => /(^|[\t;,])\s*"/.test(row));
    this.header = lines.findIndex(isRow) + 1 || lines.length;
    this.isPlain = (given !== undefined || splitsFirstRow) && !hasOddQuote;
    this.doc = doc;
    this.separator = given ?? found ?? (extensionOf(path) === "tsv" ? "\t" : ",");
  }

  /** Lines count from 1. One past the end has no cells. */
  cells(line: number): string[] {
    const text = line <= this.doc.lines ? this.doc.line(line).text : "";
    return COMMENT.test(text) ? [text] : (dsvFormat(this.separator).parseRows(text)[0] ?? []);
  }

  /** The changes that put a block of cells at that line and column, and leave the table plain. */
  write(line: number, column: number, block: string[][]): ChangeSpec {
    const { doc, header } = this;
    const rows = block.map((written, i) => {
      const cells = this.cells(line + i);
      for (const [offset, cell] of written.entries()) cells[column + offset] = cell;
      return cells.slice(0, cells.findLastIndex(Boolean) + 1);
    });
    const titles = this.cells(header);
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), titles.length);
    const last = line + block.length - 1;
    const from = line <= doc.lines ? doc.line(line).from : doc.length;
    const to = last <= doc.lines ? doc.line(last).to : doc.length;
    const before = "\n".repeat(Math.max(0, line - doc.lines));
    const text = rows.map((row) => this.format(row, width)).join("\n");
    const changes = [{ from, to, insert: before + text + (last >= doc.lines ? "\n" : "") }];
    if (titles.length > 0 && width > titles.length && (header < line || header > last)) {
      const { from, to } = doc.line(header);
      changes.push({ from, to, insert: this.format(titles, width) });
    }
    return changes;
  }

  /** A cell is quoted too if it holds a mark that the library would prefer as the separator. */
  private format(cells: string[], width: number): string {
    const [first = ""] = cells;
    if (cells.length === 0 || (cells.length === 1 && COMMENT.test(first))) return first;
    const marks = SEPARATORS.slice(
      0,
      width > 1 ? SEPARATORS.indexOf(this.separator) + 1 : undefined,
    );
    const quoted = (cell = "") =>
      [...marks, '"'].some((mark) => cell.includes(mark))
        ? `"${cell.replaceAll('"', '""')}"`
        : cell;
    return Array.from({ length: width }, (_, i) => quoted(cells[i])).join(this.separator);
  }
}

/** Spreadsheets copy cells with tabs between them. */
export function pastedCells(text: string): string[][] {
  const rows = dsvFormat("\t").parseRows(text);
  return rows.map((cells) => cells.map((cell) => cell.replace(/\s*[\r\n]\s*/g, " ")));
}

export function columnsOf(path: string, doc: Text): string[] {
  const table = new Table(path, doc);
  const cells = table.cells(table.header).map((cell) => cell.trim());
  return cells.filter((cell) => cell && !/^(name|weight)$/i.test(cell));
}
