// What the tests share. They run in a folder where the package has been installed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { NamegenError } from "namegen";

export const { ROOT } = process.env;

/** A new folder that holds these files. */
export function folderOf(files) {
  const folder = mkdtempSync("files-");
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export function output(program, args, cwd) {
  return execFileSync(program, args, { cwd, encoding: "utf8" }).trimEnd();
}

export function native(...args) {
  return output(join(ROOT, "build/namegen"), args).split("\n");
}

export function fails(code, message, action) {
  assert.throws(action, (error) => {
    assert.ok(error instanceof NamegenError, error);
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });
}
