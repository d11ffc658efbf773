// A mod's files, and the differences between two versions of them.

/** From a path in the mod to the file's bytes. */
export type Files = ReadonlyMap<string, Uint8Array>;
/** The same, with undefined for a file that has gone. */
export type Changes = ReadonlyMap<string, Uint8Array | undefined>;

export function changesBetween(before: Files, after: Files): Changes {
  const paths = new Set([...before.keys(), ...after.keys()]);
  const changed = [...paths].filter((path) => before.get(path) !== after.get(path));
  return new Map(changed.map((path) => [path, after.get(path)]));
}

export function withChanges(files: Files, changes: Changes): Files {
  const result = new Map(files);
  for (const [path, bytes] of changes) {
    if (bytes) result.set(path, bytes);
    else result.delete(path);
  }
  return result;
}
