// Puts files where the library can read them, and asks what it makes of them.
import type { MemoryFiles, Mod as ModInfo, Namegen, Problem } from "namegen";
import type { Files } from "../mod/mod";

const TRIAL = "trial";

export class Folders {
  private readonly library: Namegen;
  private readonly fs: MemoryFiles;

  constructor(library: Namegen, fs: MemoryFiles) {
    this.library = library;
    this.fs = fs;
  }

  clear(folder: string): void {
    this.fs.delete(folder);
    this.fs.addFolder(folder);
  }

  write(folder: string, files: Files): void {
    this.fs.addFolder(folder);
    for (const [path, bytes] of files) this.fs.set(`${folder}/${path}`, bytes);
  }

  /** Undefined unless a folder with this name and these files is a mod. */
  modOf(name: string, files: Files): ModInfo | undefined {
    const path = `${TRIAL}/${name}`;
    return this.try(path, files, () => this.library.mods(TRIAL).find((mod) => mod.path === path));
  }

  /** Whether a mod of these files gives any generator, or fails to. */
  holdsNames(files: Files): boolean {
    const { ids, errors } = this.try(TRIAL, files, () => this.library.check(TRIAL));
    return ids.length + errors.length > 0;
  }

  /** Why a game would pass over some of a zip in its folder of mods. */
  unreadIn(name: string, zip: Uint8Array): Problem[] {
    const ng = this.library.newInstance({ fs: this.fs, builtin: false });
    const scan = () => ng.loadMods(TRIAL, { only: [] });
    const { problems } = this.try(TRIAL, new Map([[name, zip]]), scan);
    ng.close();
    return problems.map((problem) => ({ ...problem, file: problem.file?.slice(TRIAL.length + 1) }));
  }

  private try<Answer>(folder: string, files: Files, question: () => Answer): Answer {
    try {
      this.write(folder, files);
      return question();
    } finally {
      this.fs.delete(TRIAL);
    }
  }
}
