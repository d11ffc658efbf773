// The files that the library reads, in the worker's memory.
import type { Changes } from "../mod/mod";

export class Disk {
  private readonly fs: typeof FS;

  constructor(fs: typeof FS) {
    this.fs = fs;
  }

  /** Removals come first, since a file may take the name of a folder that has gone. */
  apply(folder: string, changes: Changes): void {
    for (const [path, bytes] of changes) {
      if (!bytes) this.removeFile(folder, path);
    }
    for (const [path, bytes] of changes) {
      if (!bytes) continue;
      this.makeFolders(`${folder}/${path}`);
      this.fs.writeFile(`${folder}/${path}`, bytes);
    }
  }

  /** Makes the folders that lead to the path. */
  makeFolders(path: string): void {
    for (const { index } of path.matchAll(/\//g)) {
      if (!this.exists(path.slice(0, index))) this.fs.mkdir(path.slice(0, index));
    }
  }

  link(path: string, target: string): void {
    this.fs.symlink(`/${target}`, path);
  }

  list(folder: string): string[] {
    return this.fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  /** It doesn't follow links. */
  remove(path: string): void {
    if (!this.fs.isDir(this.fs.lstat(path).mode)) {
      this.fs.unlink(path);
      return;
    }
    for (const name of this.list(path)) this.remove(`${path}/${name}`);
    this.fs.rmdir(path);
  }

  private exists(path: string): boolean {
    return this.fs.analyzePath(path).exists;
  }

  /** A mod is only its files, so the folders that this empties go too. */
  private removeFile(folder: string, path: string): void {
    const parts = path.split("/");
    do {
      this.remove([folder, ...parts].join("/"));
      parts.pop();
    } while (parts.length > 0 && this.list([folder, ...parts].join("/")).length === 0);
  }
}
