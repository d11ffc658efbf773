// Numbers a name that is taken.

/** The first of `nameFor(1)`, `nameFor(2)` and so on that isn't taken. */
export function firstFree(
  nameFor: (number: number) => string,
  isTaken: (name: string) => unknown,
): string {
  let number = 1;
  while (isTaken(nameFor(number))) number++;
  return nameFor(number);
}

/** The first of `name`, `name_2` and so on that isn't taken. */
export function freeName(name: string, isTaken: (name: string) => unknown): string {
  return firstFree((number) => (number > 1 ? `${name}_${number}` : name), isTaken);
}
