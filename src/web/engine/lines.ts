/** Where a line of a text is after an edit. Undefined if it has gone. Lines count from 1. */
export function movedLine(before = "", after = "", line: number): number | undefined {
  const [old = [], now = []] = [before, after].map((text) => text.split(/\r\n?|\n/));
  const shift = now.length - old.length;
  const index = line - 1;
  if (old.slice(0, line).every((text, i) => text === now[i])) return line;
  if (old.slice(index).every((text, i) => text === now[index + i + shift])) return line + shift;
  const placesIn = (lines: string[]) => lines.flatMap((text, i) => (text === old[index] ? i : []));
  const twin = placesIn(now)[placesIn(old).indexOf(index)];
  if (twin !== undefined) return twin + 1;
  // It has been changed, and is where it was unless others have come or gone.
  return shift === 0 ? line : undefined;
}
