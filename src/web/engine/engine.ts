// All that the page asks of the library. It runs in a worker.
import {
  type Answer,
  type MemoryFiles,
  type Mod as ModInfo,
  type Namegen,
  NamegenError,
  type Piece,
} from "namegen";
import { type Changes, type Files, idOf, type Mod, withChanges } from "../mod/mod";
import { diagnosticOf } from "./diagnostics";
import { settingsOf } from "./request";
import { sample } from "./sample";
import {
  type Build,
  type Catalog,
  MODS,
  type Name,
  type Options,
  type Sample,
  type Target,
} from "./types";

/** Holds the mods that the open one may depend on. */
const SHELF = "shelf";

interface Version {
  ng: Namegen;
  catalog: Catalog;
  isSound: boolean;
}

/** The console's own instance, which follows edits as a game would. */
interface Game {
  ng: Namegen;
  isStale: boolean;
  language: string;
}

export class Engine {
  /** It loads nothing itself. */
  private readonly library: Namegen;
  private readonly fs: MemoryFiles;
  private folder = "";
  private files: Files = new Map();
  private shelved: ModInfo[] = [];
  private serving?: Version;
  private game?: Game;

  /** The library reads these files. */
  constructor(library: Namegen, fs: MemoryFiles) {
    this.library = library;
    this.fs = fs;
  }

  stockFiles(): Map<string, string> {
    return this.library.editor.stockFiles();
  }

  /** Undefined if the bytes are no text. */
  decode(bytes: Uint8Array): string | undefined {
    return this.library.editor.decode(bytes);
  }

  /** Starts on an empty mod. Of others with one name, the first counts. */
  open(name: string, others: Pick<Mod, "name" | "files">[]): void {
    this.serving?.ng.close();
    this.game?.ng.close();
    this.serving = this.game = undefined;
    this.folder = `${MODS}/${name}`;
    this.files = new Map();
    this.fs.delete(SHELF);
    this.fs.addFolder(SHELF);
    const taken = new Set([name]);
    for (const other of others) {
      if (!taken.has(other.name)) this.write(`${SHELF}/${other.name}`, other.files);
      taken.add(other.name);
    }
    this.shelved = this.library.mods(SHELF);
  }

  edit(changes: Changes): Build {
    this.files = withChanges(this.files, changes);
    this.fs.delete(MODS);
    this.write(this.folder, this.files);
    this.installDependencies();
    if (this.game) this.game.isStale = true;
    const ng = this.library.newInstance({ fs: this.fs });
    const { problems } = ng.check(MODS);
    const { errors, ids } = ng.loadMods(MODS);
    const isOld = errors.length > 0 && this.serving?.isSound === true;
    if (isOld) {
      ng.close();
    } else {
      this.serving?.ng.close();
      this.serving = { ng, catalog: this.catalogOf(ng, ids), isSound: errors.length === 0 };
    }
    return { catalog: this.served().catalog, diagnostics: problems.map(diagnosticOf), isOld };
  }

  sample(target: Target, options: Options): Sample {
    return sample(this.served().ng, target, options);
  }

  /** A name's pieces, or why they can't be told. */
  explain(name: Name, options: Options): Piece[] | string {
    try {
      return this.served().ng.explain(name.id, name.text, { with: settingsOf(options) });
    } catch (error) {
      if (error instanceof NamegenError) return error.message;
      throw error;
    }
  }

  /** The page's language is passed on when it changes, so the console can choose its own too. */
  command(line: string, language: string): Answer {
    const game = this.currentGame();
    if (language !== game.language) game.ng.language(language || false);
    game.language = language;
    return game.ng.command(line, { admin: true });
  }

  complete(line: string): string[] {
    return this.currentGame().ng.complete(line);
  }

  private served(): Version {
    if (!this.serving) throw new Error("no mod is open");
    return this.serving;
  }

  private currentGame(): Game {
    if (!this.game) {
      this.game = { ng: this.library.newInstance({ fs: this.fs }), isStale: false, language: "" };
      this.game.ng.loadMods(MODS);
    }
    if (this.game.isStale) this.game.ng.reload();
    this.game.isStale = false;
    return this.game;
  }

  private catalogOf(ng: Namegen, loadedIds: string[]): Catalog {
    // A report has the ids of the stock packs that came with the mod too.
    const stock = ng.packs().flatMap((pack) => /^stock\.(.+)/.exec(pack)?.[1] ?? []);
    const written = new Set([...this.files.keys()].map(idOf));
    const isStock = (id: string) => stock.some((name) => id.startsWith(`${name}.`));
    return {
      ids: ng.list(),
      factions: ng.factions(),
      ownIds: loadedIds.filter((id) => written.has(id) || !isStock(id)),
      languages: ng.languages(),
      steps: ng.editor.steps(),
    };
  }

  private write(folder: string, files: Files): void {
    this.fs.addFolder(folder);
    for (const [path, bytes] of files) this.fs.set(`${folder}/${path}`, bytes);
  }

  private copy(from: string, to: string): void {
    const type = this.fs.stat(from)?.type;
    if (type === "file") this.fs.set(to, this.fs.read(from));
    if (type !== "directory") return;
    for (const name of this.fs.list(from)) this.copy(`${from}/${name}`, `${to}/${name}`);
  }

  /** Puts beside the mod those that it depends on, however indirectly, and no others. */
  private installDependencies(): void {
    const installed = new Set(this.library.mods(MODS));
    for (const mod of installed) {
      for (const name of [...mod.depends, ...mod.optionalDepends]) {
        const isNamed = (other: ModInfo) => other.name.toLowerCase() === name.toLowerCase();
        const found = [...installed].some(isNamed) ? undefined : this.shelved.find(isNamed);
        if (!found) continue;
        this.copy(found.path, found.path.replace(SHELF, MODS));
        installed.add(found);
      }
    }
  }
}
