// Puts files where the library can read them, and asks what it makes of them.
import type { MemoryFiles, Mod as ModInfo, Namegen, Problem, Report } from "namegen";
import type { Files } from "../mod/files";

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
    return this.withTrialFiles(path, files, () =>
      this.library.mods(TRIAL).find((mod) => mod.path === path),
    );
  }

  /** Whether a mod of these files gives any generator, or fails to. */
  holdsNames(files: Files): boolean {
    const { ids, errors } = this.withTrialFiles(TRIAL, files, () => this.library.check(TRIAL));
    return ids.length + errors.length > 0;
  }

  /** What `namegen check` says of one of the folders of these files, or of them all. */
  check(files: Files, folder?: string): Problem[] {
    const path = folder === undefined ? TRIAL : `${TRIAL}/${folder}`;
    return this.problemsOf(files, () => this.library.check(path));
  }

  /** Why a game would pass over some of these in its folder of mods. It reads no names. */
  scan(files: Files): Problem[] {
    const ng = this.library.newInstance({ fs: this.fs, builtin: false });
    const problems = this.problemsOf(files, () => ng.loadMods(TRIAL, { only: [] }));
    ng.close();
    return problems;
  }

  private problemsOf(files: Files, question: () => Report): Problem[] {
    return this.withTrialFiles(TRIAL, files, question).problems.map((problem) => ({
      ...problem,
      file: problem.file?.slice(TRIAL.length + 1),
      text: problem.text.replaceAll(` ${TRIAL}/`, " "),
    }));
  }

  private withTrialFiles<Answer>(folder: string, files: Files, question: () => Answer): Answer {
    try {
      this.write(folder, files);
      return question();
    } finally {
      this.fs.delete(TRIAL);
    }
  }
}
