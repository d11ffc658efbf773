// A table file as rows of cells. A row is a line, so an edit leaves the other lines as they were.
import type { ChangeSpec, Text } from "@codemirror/state";
import { dsvFormat } from "d3-dsv";
import { extensionOf } from "../mod/mod";

const SEPARATORS = [",", ";", "\t"];

export function isTable(path: string): boolean {
  return ["csv", "tsv"].includes(extensionOf(path));
}

export function isComment(line: string): boolean {
  return /^\s*#(\s|$)/.test(line);
}

/** The number of the first line that is neither blank, a comment nor Excel's `sep=`. */
export function headerLine(doc: Text): number {
  for (let number = 1; number < doc.lines; number++) {
    const { text } = doc.line(number);
    if (text.trim() && !isComment(text) && !/^"?sep=.?"?$/i.test(text)) return number;
  }
  return doc.lines;
}

export class Table {
  private readonly doc: Text;
  private readonly separator: string;

  constructor(path: string, doc: Text) {
    const header = doc.line(headerLine(doc)).text;
    const width = (separator: string) => dsvFormat(separator).parseRows(header)[0]?.length ?? 0;
    const widest = SEPARATORS.reduce((best, other) => (width(other) > width(best) ? other : best));
    this.doc = doc;
    this.separator = extensionOf(path) === "tsv" ? "\t" : widest;
  }

  /** Lines count from 1. One past the end has no cells. */
  cells(line: number): string[] {
    const text = line <= this.doc.lines ? this.doc.line(line).text : "";
    return isComment(text) ? [text] : (dsvFormat(this.separator).parseRows(text)[0] ?? []);
  }

  /** The change that puts a block of cells at that line and column, adding lines as needed. */
  write(line: number, column: number, block: string[][]): ChangeSpec {
    const { doc } = this;
    const width = this.cells(headerLine(doc)).length;
    const lines = block.map((written, i) => {
      const cells = this.cells(line + i);
      for (const [offset, cell] of written.entries()) cells[column + offset] = cell;
      const filled = Array.from(
        { length: Math.max(width, cells.length) },
        (_, c) => cells[c] ?? "",
      );
      while (filled.length > width && filled.at(-1) === "") filled.pop();
      if (filled.every((cell) => cell === "")) return "";
      const [first = ""] = filled;
      const isNote = isComment(first) && filled.slice(1).every((cell) => cell === "");
      return isNote ? first : dsvFormat(this.separator).formatRow(filled);
    });
    const last = line + block.length - 1;
    const from = line <= doc.lines ? doc.line(line).from : doc.length;
    const to = last <= doc.lines ? doc.line(last).to : doc.length;
    const before = "\n".repeat(Math.max(0, line - doc.lines));
    return { from, to, insert: before + lines.join("\n") + (last >= doc.lines ? "\n" : "") };
  }
}

/** Spreadsheets copy cells with tabs between them. */
export function pastedCells(text: string): string[][] {
  const rows = dsvFormat("\t").parseRows(text);
  return rows.map((cells) => cells.map((cell) => cell.replace(/\s*[\r\n]\s*/g, " ")));
}

export function columnsOf(path: string, doc: Text): string[] {
  const cells = new Table(path, doc).cells(headerLine(doc)).map((cell) => cell.trim());
  return cells.filter((cell) => cell && !/^(name|weight)$/i.test(cell));
}
