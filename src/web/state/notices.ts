// The one line of news at the foot of the page, and what can be undone.
import { signal } from "@preact/signals";

interface Notice {
  text: string;
  isError?: boolean;
  canUndo?: boolean;
}

interface Undoable {
  /** Such as "the deletion of a.txt". */
  what: string;
  undo(): void;
}

export const notice = signal<Notice | undefined>();
export const undoables = signal<readonly Undoable[]>([]);

export function tell(text: string): void {
  notice.value = { text };
}

/** News is old once the user has gone on to something else. An error stays until it is dismissed. */
export function dropNews(): void {
  if (!notice.peek()?.isError) notice.value = undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function complain(what: string, error: unknown): void {
  notice.value = { text: `${what}: ${messageOf(error)}.`, isError: true };
}

export function tellUndoable(text: string, undoable: Undoable): void {
  undoables.value = [...undoables.value, undoable];
  notice.value = { text, canUndo: true };
}

export function undoLast(): void {
  const last = undoables.value.at(-1);
  if (!last) return;
  undoables.value = undoables.value.slice(0, -1);
  tell(`Undid ${last.what}.`);
  last.undo();
}
