// A table file as rows of cells. A row is a line, so an edit leaves the other lines as they were.
import type { ChangeSpec, Text } from "@codemirror/state";
import { dsvFormat } from "d3-dsv";
import { extensionOf } from "../mod/paths";
import { COMMENT } from "./syntax";

/** In the order that the library looks for them. */
const SEPARATORS = ["\t", ";", ","];
const SEPARATOR_LINE = /^"?sep=([\t;,])"?$/i;
const QUOTED_CELL = /(?<=^|[\t;,])"[^"]*(""[^"]*)*"(?=$|[\t;,])/g;
const ODD_QUOTE = /(^|[\t;,])\s*"/;
const NOTE_MARK = /^\s*(#\s|\/\/)/;
/** A spreadsheet quotes and pads a note as it does any other cell. */
const QUOTED_NOTE = /^"\s*(#\s|\/\/)[^"]*(""[^"]*)*"[\t;,]*$/;

export interface Cell {
  line: number;
  column: number;
}

export function isTable(path: string): boolean {
  return ["csv", "tsv"].includes(extensionOf(path));
}

function isNote(line: string): boolean {
  return COMMENT.test(line) || QUOTED_NOTE.test(line);
}

function isRow(line: string): boolean {
  return line.trim() !== "" && !isNote(line) && !SEPARATOR_LINE.test(line);
}

function markOf(text = ""): string {
  return NOTE_MARK.exec(text)?.[0] ?? "";
}

function quote(cell: string): string {
  return `"${cell.replaceAll('"', '""')}"`;
}

function withFirst(cells: string[], change: (first: string) => string): string[] {
  return [change(cells[0] ?? ""), ...cells.slice(1)];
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
  private readonly width: number;

  constructor(path: string, doc: Text) {
    const lines = doc.toJSON();
    const rows = lines.filter(isRow).map((line) => line.replace(QUOTED_CELL, ""));
    const given = SEPARATOR_LINE.exec(lines[0] ?? "")?.[1];
    const telling = rows.length > 0 ? rows : lines;
    const found = SEPARATORS.find((sign) => telling.some((row) => row.includes(sign)));
    const splitsFirstRow = found === undefined || rows[0]?.includes(found) !== false;
    const hasOddQuote = rows.some((row) => ODD_QUOTE.test(row));
    this.header = lines.findIndex(isRow) + 1 || lines.length;
    this.isPlain = (given !== undefined || splitsFirstRow) && !hasOddQuote;
    this.doc = doc;
    this.separator = given ?? found ?? (extensionOf(path) === "tsv" ? "\t" : ",");
    this.width = this.split(doc.line(this.header).text).length;
  }

  /** Lines count from 1. One past the end has no cells. */
  cells(line: number): string[] {
    return this.read(this.text(line));
  }

  isNote(line: number): boolean {
    return isNote(this.text(line));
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

  addRow(after: number): ChangeSpec {
    return { from: this.doc.line(after).to, insert: "\n" };
  }

  deleteRow(line: number): ChangeSpec {
    const { from, to } = this.doc.line(line);
    return { from, to: Math.min(to + 1, this.doc.length) };
  }

  addColumn(after: number): ChangeSpec {
    return this.changeRows((cells) => cells.toSpliced(after + 1, 0, ""));
  }

  deleteColumn(column: number): ChangeSpec {
    return this.changeRows((cells) => cells.toSpliced(column, 1));
  }

  /** Rows that a note's mark has switched off change too, and stay off. Other notes stay. */
  private changeRows(change: (cells: string[]) => string[]): ChangeSpec {
    const width = change(this.cells(this.header)).length;
    return this.doc.toJSON().flatMap((text, index) => {
      const cells = this.read(text);
      if (isNote(text) ? !cells.slice(1).some(Boolean) : !isRow(text)) return [];
      const mark = markOf(text);
      const changed = change(withFirst(cells, (first) => first.slice(mark.length)));
      const marked = withFirst(changed, (first) => mark + first);
      const { from, to } = this.doc.line(index + 1);
      return { from, to, insert: this.format(marked, width) };
    });
  }

  private text(line: number): string {
    return line <= this.doc.lines ? this.doc.line(line).text : "";
  }

  private split(text: string): string[] {
    return dsvFormat(this.separator).parseRows(text)[0] ?? [];
  }

  /** A row keeps its cells behind a note's mark, so that taking the mark away restores it. */
  private read(text: string): string[] {
    const mark = markOf(text);
    const rest = text.slice(mark.length);
    const cells = this.split(rest);
    if (!mark) return cells;
    const isSentence = cells.length !== this.width && cells.slice(1).some((c) => c.startsWith(" "));
    const isProse = cells.length < 2 || isSentence || ODD_QUOTE.test(rest.replace(QUOTED_CELL, ""));
    return isProse ? [text] : withFirst(cells, (first) => mark + first);
  }

  /** The line that `read` gives these cells for. */
  private format(cells: string[], width: number): string {
    const [first = "", ...others] = cells;
    const isAlone = !others.some(Boolean);
    if (isAlone && (first === "" || COMMENT.test(first))) {
      return this.read(first).length > 1 ? quote(first) : first;
    }
    // A cell is quoted too if it holds a sign that the library would prefer as the separator.
    const preferred = SEPARATORS.slice(0, SEPARATORS.indexOf(this.separator) + 1);
    const signs = ['"', ...(width > 1 ? preferred : SEPARATORS)];
    const safe = (cell = "") => (signs.some((sign) => cell.includes(sign)) ? quote(cell) : cell);
    const mark = markOf(first);
    const bare = [first.slice(mark.length), ...others];
    const length = Math.max(width, cells.findLastIndex(Boolean) + 1);
    return mark + Array.from({ length }, (_, i) => safe(bare[i])).join(this.separator);
  }
}

/**
 * Spreadsheets copy cells with tabs between them. They put quotes around a cell only if it holds a
 * tab, a line break or a quote, so any others are part of a name.
 */
export function pastedCells(text: string): string[][] {
  const unquote = (cell: string) => {
    const inside = cell.slice(1, -1);
    if (!/["\t\n]/.test(inside)) return cell;
    return inside.replaceAll('""', '"').replace(/ ?[\t\n]\s*/g, " ");
  };
  const lines = text
    .replace(/\r\n?/g, "\n")
    .replace(/(?<=^|[\t\n])"[^"]*(""[^"]*)*"(?=$|[\t\n])/g, unquote)
    .replace(/\n$/, "");
  return lines.split("\n").map((line) => line.split("\t"));
}

export function columnsOf(path: string, doc: Text): string[] {
  const table = new Table(path, doc);
  const cells = table.cells(table.header).map((cell) => cell.trim());
  return cells.filter((cell) => cell && !/^(name|weight)$/i.test(cell));
}
