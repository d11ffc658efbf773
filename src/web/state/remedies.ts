// What the page can do about a warning by itself.
import { run } from "../engine/client";
import type { Diagnostic } from "../engine/types";
import { changeUndoably } from "./files";
import { complain } from "./notices";
import { mod } from "./workspace";

const encoder = new TextEncoder();

/** The line that says that the file is meant as it is, if the warning has one. */
export function keepLineOf({ message }: Diagnostic): string | undefined {
  return /add this line: ((?:#|\/\/) keep [a-z, ]+)$/.exec(message)?.[1];
}

export function rewrite(path: string, bytes: Uint8Array, news: string): void {
  changeUndoably(new Map([[path, bytes]]), news, `the change to ${path}`);
}

/** At the end, so that no line moves. The other bytes stay, unless they are UTF-16. */
export async function addKeepLine(path: string, line: string): Promise<void> {
  const original = mod.value.files.get(path);
  if (!original) return;
  try {
    const bytes = original.includes(0)
      ? encoder.encode(await run(({ engine }) => engine.decode(original)))
      : original;
    if (mod.value.files.get(path) !== original) return;
    const end = bytes.includes(13) ? "\r\n" : "\n";
    const added = encoder.encode((bytes.at(-1) === 10 ? "" : end) + line + end);
    const whole = new Uint8Array(bytes.length + added.length);
    whole.set(bytes);
    whole.set(added, bytes.length);
    rewrite(path, whole, `Added "${line}" to ${path}.`);
  } catch (error) {
    complain("The line wasn't added", error);
  }
}
