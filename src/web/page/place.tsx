import type { ComponentChildren, JSX } from "preact";
import { type CellHint, openFile, ownPath } from "../state/files";

interface PlaceProps {
  /** As the library gives it. */
  path?: string;
  line?: number;
  cell?: CellHint;
  class?: string;
  children: ComponentChildren;
}

/** Something with the file and line that it comes from. It leads there, if the mod has that file. */
export function Place({ path, line, cell, class: kind = "", children }: PlaceProps): JSX.Element {
  const own = ownPath(path);
  const content = (
    <>
      <span class="what">{children}</span>
      {path && <span class="where">{[own ?? path, line].filter(Boolean).join(":")}</span>}
    </>
  );
  if (own === undefined) return <div class={`place ${kind}`}>{content}</div>;
  return (
    <button type="button" class={`place ${kind}`} onClick={() => openFile(own, line ?? 1, cell)}>
      {content}
    </button>
  );
}
