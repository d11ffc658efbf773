// The mods that the open one may depend on.
import type { Mod as ModInfo } from "namegen";
import type { Files } from "../mod/files";
import type { Mod } from "../mod/mod";
import { freeName } from "../mod/numbering";
import type { Folders } from "./folders";
import { type Build, MODS } from "./types";

export type Shelved = Pick<Mod, "id" | "name" | "files">;

function isNamed(info: ModInfo | undefined, name: string): boolean {
  return info?.name.toLowerCase() === name.toLowerCase();
}

export class Shelf {
  private readonly folders: Folders;
  private readonly mods: (Shelved & { info?: ModInfo })[];

  /** Of mods with one name, the first counts. */
  constructor(folders: Folders, mods: Shelved[]) {
    this.folders = folders;
    this.mods = mods.map((mod) => ({ ...mod, info: folders.modOf(mod.name, mod.files) }));
  }

  /** Fills the folder of mods with this one and those that it depends on, however indirectly. */
  install(folder: string, files: Files): Pick<Build, "name" | "dependencies" | "namesakeIds"> {
    this.folders.clear(MODS);
    this.folders.write(`${MODS}/${folder}`, files);
    const own = this.folders.modOf(folder, files);
    const installed = new Map([[folder, own]]);
    const dependencies: string[] = [];
    for (const info of installed.values()) {
      for (const name of info ? [...info.depends, ...info.optionalDepends] : []) {
        const found = this.mods.find((other) => isNamed(other.info, name));
        if (!found || [...installed.values()].some((other) => isNamed(other, name))) continue;
        const place = freeName(found.name, (tried) => installed.has(tried));
        this.folders.write(`${MODS}/${place}`, found.files);
        installed.set(place, found.info);
        dependencies.push(found.name);
      }
    }
    const name = own?.name ?? folder;
    const namesakeIds = this.mods.filter(({ info }) => isNamed(info, name)).map(({ id }) => id);
    return { name, dependencies, namesakeIds };
  }
}
