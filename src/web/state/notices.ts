// The one line of news at the foot of the page, and what can be undone.
import { signal } from "@preact/signals";

interface Notice {
  text: string;
  isError?: boolean;
  canUndo?: boolean;
  /** For trouble that outlasts an edit: whether it is still so. */
  holds?(): boolean;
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

/** News is old once the user has edited something, or opened another mod. */
export function dropNews(): void {
  if (!notice.peek()?.holds?.()) notice.value = undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function complain(what: string, error: unknown, holds?: () => boolean): void {
  notice.value = { text: sentence(`${what}: ${messageOf(error)}`), isError: true, holds };
}

export function tellUndoable(text: string, undoable: Undoable): void {
  undoables.value = [...undoables.value, undoable];
  notice.value = { text, canUndo: true };
}

export function undoLast(): void {
  const last = undoables.value.at(-1);
  if (!last) return;
  const earlier = undoables.value.slice(0, -1);
  undoables.value = earlier;
  last.undo();
  if (undoables.value === earlier) tell(`Undid ${last.what}.`); // Else it has told of a new loss.
}
