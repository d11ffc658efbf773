// All that the page asks of the library. It runs in a worker.
import type { Answer, MemoryFiles, Namegen } from "namegen";
import { type Changes, type Files, withChanges } from "../mod/files";
import type { Mod } from "../mod/mod";
import { idOf } from "../mod/paths";
import { detailsOf } from "./details";
import { diagnosticOf } from "./diagnostics";
import { Folders } from "./folders";
import { movedLine } from "./lines";
import { sample } from "./sample";
import { inputUsesOf } from "./settings";
import { Shelf, type Shelved } from "./shelf";
import {
  type Build,
  type Catalog,
  type Details,
  MODS,
  type Name,
  type Options,
  type Sample,
  type Target,
} from "./types";
import { type Brought, Unpacker } from "./unpack";

const TRANSLATION = new RegExp(`^${MODS}/[^/]+/languages/([^/]+)/`, "i");

interface Version {
  ng: Namegen;
  files: Files;
  catalog: Catalog;
  /** For each error, the language that it is in, or "" for a mod's own text. */
  brokenLanguages: string[];
}

/** An error in "pt" touches "pt-BR" too, and one in own text touches all. */
function isSoundIn({ brokenLanguages }: Version, language: string): boolean {
  const key = (tag: string) => tag && `${tag.toLowerCase().replaceAll("_", "-")}-`;
  return !brokenLanguages.some((broken) => key(language).startsWith(key(broken)));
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
  private readonly folders: Folders;
  private shelf?: Shelf;
  private name = "";
  private latest?: Version;
  /** The last whose names came with no mistake. */
  private good?: Version;
  /** That of the last sample. */
  private shown?: Version;
  private game?: Game;

  /** The library reads these files. */
  constructor(library: Namegen, fs: MemoryFiles) {
    this.library = library;
    this.fs = fs;
    this.folders = new Folders(library, fs);
  }

  stockFiles(): Map<string, string> {
    return this.library.editor.stockFiles();
  }

  /** Undefined if the bytes are no text. */
  decode(bytes: Uint8Array): string | undefined {
    return this.library.editor.decode(bytes);
  }

  /** Sorts what was dropped, or says why it can't be taken. */
  unpack(dropped: Files): Brought | string {
    try {
      return new Unpacker(this.library, this.folders).unpack(dropped);
    } catch (error) {
      return (error as Error).message;
    }
  }

  /** The mod of a zip that the page wrote. Undefined if that is damaged. */
  unzipMod(zip: Uint8Array): Mod | undefined {
    try {
      return new Unpacker(this.library, this.folders).unzipMod(zip);
    } catch {
      return undefined;
    }
  }

  /** Starts on an empty mod. Of others with one name, the first counts. */
  open(name: string, others: Shelved[]): void {
    for (const holder of [this.latest, this.good, this.game]) holder?.ng.close();
    this.latest = this.good = this.shown = this.game = undefined;
    this.name = name;
    this.shelf = new Shelf(this.folders, others);
  }

  edit(changes: Changes): Build {
    if (!this.shelf) throw new Error("no mod is open");
    const files = withChanges(this.latest?.files ?? new Map(), changes);
    const standing = this.shelf.install(this.name, files);
    if (this.game) this.game.isStale = true;
    const ng = this.library.newInstance({ fs: this.fs });
    const diagnostics = ng.check(MODS).problems.map(diagnosticOf);
    const { problems, ids } = ng.loadMods(MODS);
    const brokenLanguages = problems
      .filter(({ severity }) => severity === "error")
      .map(({ file }) => TRANSLATION.exec(file ?? "")?.[1] ?? "");
    if (this.latest !== this.good) this.latest?.ng.close();
    this.shown = undefined;
    this.latest = { ng, files, catalog: this.catalogOf(ng, files, ids), brokenLanguages };
    const serving = this.versionFor("");
    const inputUses = inputUsesOf(ng, this.latest.catalog.ownIds);
    const isOld = serving !== this.latest;
    return { ...standing, catalog: serving.catalog, diagnostics, inputUses, isOld };
  }

  /** While a mistake spoils these names, they come from the last version without one. */
  sample(target: Target, options: Options): Sample {
    const version = this.versionFor(options.language);
    const result = sample(version.ng, target, options);
    this.shown = version;
    if (version !== this.latest) return { ...result, unset: [], isOld: true };
    const lacksInput = result.failure !== undefined && result.unset.length > 0;
    const old = lacksInput && this.good && sample(this.good.ng, target, options);
    if (old && !old.failure) {
      this.shown = this.good;
      return { ...old, inputs: result.inputs, unset: result.unset, isOld: true };
    }
    if (!lacksInput && version !== this.good && isSoundIn(version, options.language)) {
      this.good?.ng.close();
      this.good = version;
    }
    return result;
  }

  /** Of a name of the last sample, with lines as the files stand now. Undefined after an edit. */
  details(name: Name): Details | undefined {
    const { shown, latest } = this;
    if (!shown || !latest) return undefined;
    const details = detailsOf(shown.ng, name);
    for (const piece of details.pieces) {
      const path = piece.file?.replace(`${MODS}/${this.name}/`, "") ?? "";
      const [before, after] = [shown.files.get(path), latest.files.get(path)];
      if (!piece.line || !before || before === after) continue;
      piece.line = after && movedLine(this.decode(before), this.decode(after), piece.line);
    }
    return details;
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

  private versionFor(language: string): Version {
    const { latest, good } = this;
    if (!latest) throw new Error("no mod is open");
    if (!good || isSoundIn(latest, language)) return latest;
    return isSoundIn(good, language) || !isSoundIn(latest, "") ? good : latest;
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

  private catalogOf(ng: Namegen, files: Files, loadedIds: string[]): Catalog {
    // A report has the ids of the stock packs that came with the mod too.
    const stock = ng.packs().flatMap((pack) => /^stock\.(.+)/.exec(pack)?.[1] ?? []);
    const written = new Set([...files.keys()].map(idOf));
    const isStock = (id: string) => stock.some((name) => id.startsWith(`${name}.`));
    return {
      ids: ng.list(),
      factions: ng.factions(),
      ownIds: loadedIds.filter((id) => written.has(id) || !isStock(id)),
      languages: ng.languages(),
      steps: ng.editor.steps(),
    };
  }
}
