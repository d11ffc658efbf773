// All that the page asks of the library. It runs in a worker.
import type { Wasm } from "namegen-wasm";
import { type Changes, idOf, type Mod } from "../mod/mod";
import { diagnosticOf } from "./diagnostics";
import { Disk } from "./disk";
import { Instance, type ModInfo } from "./instance";
import { Failure, Lua, type Reference } from "./lua";
import { settingsOf } from "./request";
import { sample } from "./sample";
import {
  type Build,
  type Catalog,
  MODS,
  type Name,
  type Options,
  type Piece,
  type Sample,
  type Target,
} from "./types";

/** Holds the mods that the open one may depend on. */
const SHELF = "shelf";

interface Version {
  ng: Instance;
  catalog: Catalog;
  isSound: boolean;
}

/** The console's own instance, which follows edits as a game would. */
interface Game {
  ng: Instance;
  isStale: boolean;
  language: string;
}

export class Engine {
  private readonly lua: Lua;
  private readonly disk: Disk;
  private readonly bridge: Reference;
  private readonly module: Reference;
  /** It only lists mods. */
  private readonly lister: Instance;
  private folder = "";
  private readonly paths = new Set<string>();
  private shelved: ModInfo[] = [];
  private serving?: Version;
  private game?: Game;

  constructor(wasm: Wasm) {
    this.lua = new Lua(wasm);
    this.disk = new Disk(wasm.FS);
    this.bridge = this.lua.global("playground");
    this.module = this.lua.global("namegen");
    this.lister = new Instance(this.lua, this.module);
    this.disk.makeFolders(`${MODS}/`);
    this.disk.makeFolders(`${SHELF}/`);
  }

  stockFiles(): Record<string, string> {
    return this.lua.call<[Record<string, string>]>(this.bridge, "stock_files")[0];
  }

  /** Undefined if the bytes are no text. */
  decode(bytes: Uint8Array): string | undefined {
    return this.lua.call<[string?]>(this.bridge, "decode", bytes)[0];
  }

  /** Starts on an empty mod. Of others with one name, the first counts. */
  open(name: string, others: Pick<Mod, "name" | "files">[]): void {
    this.serving?.ng.close();
    this.game?.ng.close();
    this.serving = this.game = undefined;
    for (const folder of [MODS, SHELF]) {
      for (const entry of this.disk.list(folder)) this.disk.remove(`${folder}/${entry}`);
    }
    this.folder = `${MODS}/${name}`;
    this.paths.clear();
    this.disk.makeFolders(`${this.folder}/`);
    const taken = new Set([name]);
    for (const other of others) {
      if (!taken.has(other.name)) this.disk.apply(`${SHELF}/${other.name}`, other.files);
      taken.add(other.name);
    }
    [this.shelved] = this.lister.call("mods", SHELF);
  }

  edit(changes: Changes): Build {
    this.disk.apply(this.folder, changes);
    for (const [path, bytes] of changes) this.paths[bytes ? "add" : "delete"](path);
    this.installDependencies();
    if (this.game) this.game.isStale = true;
    const ng = new Instance(this.lua, this.module);
    const [{ problems }] = ng.call("check", MODS);
    const [{ errors, ids }] = ng.call("load_mods", MODS);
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
      return this.served().ng.call("explain", name.id, name.text, { with: settingsOf(options) })[0];
    } catch (error) {
      if (error instanceof Failure) return error.message;
      throw error;
    }
  }

  /** The page's language is passed on when it changes, so the console can choose its own too. */
  command(line: string, language: string): [isOk: boolean, text: string] {
    const game = this.currentGame();
    if (language !== game.language) game.ng.call("language", language || false);
    game.language = language;
    return game.ng.call("command", line, { admin: true });
  }

  complete(line: string): string[] {
    return this.currentGame().ng.call("complete", line)[0];
  }

  private served(): Version {
    if (!this.serving) throw new Error("no mod is open");
    return this.serving;
  }

  private currentGame(): Game {
    if (!this.game) {
      this.game = { ng: new Instance(this.lua, this.module), isStale: false, language: "" };
      this.game.ng.call("load_mods", MODS);
    }
    if (this.game.isStale) this.game.ng.call("reload");
    this.game.isStale = false;
    return this.game;
  }

  private catalogOf(ng: Instance, loadedIds: string[]): Catalog {
    // A report has the ids of the stock packs that came with the mod too.
    const stock = ng.call("packs")[0].flatMap((pack) => /^stock\.(.+)/.exec(pack)?.[1] ?? []);
    const written = new Set([...this.paths].map(idOf));
    const isStock = (id: string) => stock.some((name) => id.startsWith(`${name}.`));
    return {
      ids: ng.call("list")[0],
      factions: ng.call("factions")[0],
      ownIds: loadedIds.filter((id) => written.has(id) || !isStock(id)),
      languages: ng.call("languages")[0],
      steps: this.lua.call<[string[]]>(this.bridge, "steps")[0],
    };
  }

  /** Puts beside the mod those that it depends on, however indirectly, and no others. */
  private installDependencies(): void {
    for (const entry of this.disk.list(MODS)) {
      if (`${MODS}/${entry}` !== this.folder) this.disk.remove(`${MODS}/${entry}`);
    }
    const [own] = this.lister.call("mods", MODS);
    const installed = new Set(own);
    for (const mod of installed) {
      for (const name of [...mod.depends, ...mod.optional_depends]) {
        const isNamed = (other: ModInfo) => other.name.toLowerCase() === name.toLowerCase();
        const found = [...installed].some(isNamed) ? undefined : this.shelved.find(isNamed);
        if (!found) continue;
        this.disk.link(found.path.replace(SHELF, MODS), found.path);
        installed.add(found);
      }
    }
  }
}
