// What gives names: an instance, or a stream.
import type { Handle } from "./lua.js";
import type {
  ManyOptions,
  MaybeParts,
  NameOptions,
  NameRecord,
  NameWithParts,
  Parts,
  Team,
  TeamOptions,
  WithParts,
} from "./types.js";

export function named([name, parts]: [string, Parts?]): string | NameWithParts {
  return parts ? { name, parts: { ...parts } } : name;
}

export abstract class Sequence {
  /** @internal */
  protected readonly handle: Handle;

  /** @internal */
  constructor(handle: Handle) {
    this.handle = handle;
  }

  /** One name. The id may be a faction's, or a pattern such as `"{elf} of {town}"`. */
  generate(id: string, options: NameOptions & WithParts): NameWithParts;
  generate(id: string, options?: NameOptions & { parts?: false }): string;
  generate(id: string, options?: NameOptions & MaybeParts): string | NameWithParts;
  generate(id: string, options?: object): string | NameWithParts {
    return this.draw(id, options);
  }

  /** The names that `count` calls of `generate` would give. */
  generateMany(id: string, count: number, options: ManyOptions & WithParts): NameWithParts[];
  generateMany(id: string, count: number, options?: ManyOptions & { parts?: false }): string[];
  generateMany(
    id: string,
    count: number,
    options?: ManyOptions & MaybeParts,
  ): (string | NameWithParts)[];
  generateMany(id: string, count: number, options?: object): (string | NameWithParts)[] {
    const [names, parts] = this.call<[string[], Parts[]?]>("generate_many", id, count, options);
    return parts ? names.map((name, i) => named([name, parts[i]])) : names;
  }

  /** A record to store, and its name. Given a record, it gives that person after a change. */
  record(id: string, options?: NameOptions): { record: NameRecord; name: string } {
    const [record, name] = this.call<[NameRecord, string]>("record", id, options);
    return { record, name };
  }

  /** A team of that faction, or of any. */
  team(faction?: string, options?: TeamOptions): Team;
  team(options: TeamOptions): Team;
  team(faction?: string | TeamOptions, options?: TeamOptions): Team {
    return this.call<[Team]>("team", faction, options)[0];
  }

  /** Gives up its memory without waiting for JavaScript's collector. Later calls throw. */
  close(): void {
    this.handle.lua.release(this.handle);
  }

  /** @internal */
  protected draw(id: string, options?: object): string | NameWithParts {
    return named(this.call("generate", id, options));
  }

  /** @internal */
  protected call<Results extends unknown[]>(name: string, ...args: unknown[]): Results {
    return this.handle.call(name, ...args);
  }
}

/** A sequence of names of its own. */
export class Stream extends Sequence {
  /** Marks a name as taken in a unique stream. */
  reserve(name: string): void {
    this.call("reserve", name);
  }

  /** Frees a taken name. */
  release(name: string): void {
    this.call("release", name);
  }

  /** Whether a unique stream has that name, or one that is nearer to it than its distance. */
  isTaken(name: string): boolean {
    return this.call<[boolean]>("is_taken", name)[0];
  }

  /** The stream's whole state as printable ASCII, for `restore`. */
  save(): string {
    return this.call<[string]>("save")[0];
  }

  /** @internal */
  protected override call<Results extends unknown[]>(name: string, ...args: unknown[]): Results {
    return this.handle.call(name, this.handle, ...args);
  }
}
