// Mods from the disk, from memory and from zips.
import assert from "node:assert/strict";
import { readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { create, MemoryFiles } from "namegen";
import { fails, folderOf, native, output, ROOT } from "./support.js";

async function nextReport(ng) {
  for (;;) {
    const report = ng.poll();
    if (report) return report;
    await setTimeout(10);
  }
}

test("a mod with a script gives the program's names, from the disk and from a zip", async () => {
  const expected = native("--mods", `${ROOT}/mods`, "name", "clockwork", "20", "--seed", "1");
  output("zip", ["-r", resolve("clockwork.zip"), "clockwork"], `${ROOT}/mods`);
  const fs = new MemoryFiles({ "mods/clockwork.zip": readFileSync("clockwork.zip") });
  for (const [ng, folder] of [
    [await create(), `${ROOT}/mods`],
    [await create({ fs }), "./mods/"],
  ]) {
    assert.deepEqual(ng.loadMods(folder).errors, []);
    ng.seed(1);
    assert.deepEqual(ng.generateMany("clockwork", 20), expected);
  }
});

test("paths in any script work, and give the program's names", async () => {
  const [ng, folder] = [await create(), `${ROOT}/tests/cross/моды`];
  assert.deepEqual(ng.loadMods(folder).loaded, ["北方"]);
  assert.deepEqual(ng.mods(folder)[0].optionalDepends, []);
  ng.seed(1);
  assert.deepEqual(
    ng.generateMany("村", 5),
    native("--mods", folder, "name", "村", "5", "--seed", "1"),
  );
});

test("a file whose name isn't UTF-8 isn't passed over in silence", async () => {
  const folder = folderOf({ "m/names/a.txt": "Ann" });
  writeFileSync(Buffer.from(`${folder}/m/names/k\xf6nige.txt`, "latin1"), "Otto");
  const { problems } = (await create()).check(folder);
  assert.match(problems[0].text, /UTF-8/);
});

test("a link can't leave its mod, unless the game allows it", async () => {
  const folder = folderOf({ "secret.txt": "Hush", "mods/m/names/a.txt": "Ann" });
  symlinkSync("../../../secret.txt", `${folder}/mods/m/names/b.txt`);
  const ng = await create();
  for (const each of [ng, ng.newInstance()]) {
    assert.match(each.loadMods(`${folder}/mods`).errors[0], /leads outside/);
  }
  ng.load(`${folder}/mods/m`, { followLinks: true, name: "trusted" });
  assert.equal(ng.generate("b"), "Hush");
});

test("a hostile script fails alone, and its problem comes as data", async () => {
  const fs = new MemoryFiles({
    "mods/deep/names.lua": 'local function f() ("x"):gsub("x", f) end f()',
    "mods/endless/names.lua": "\nwhile true do end",
    "mods/greedy/names.lua": 'local s = "x" while true do s = s .. s end',
    "mods/nested/names.lua": `return ${"(".repeat(5000)}`,
    "mods/sound/names/a.txt": "Ann",
  });
  const { loaded, problems } = (await create({ fs })).loadMods("mods");
  assert.deepEqual([loaded, problems.length], [["sound"], 4]);
  const { text, ...place } = problems[1];
  assert.match(text, /passed its limit/);
  const file = "mods/endless/names.lua";
  assert.deepEqual(place, { code: "limit", severity: "error", file, line: 2 });
});

test("poll sees an edit on the disk that keeps the size and the time", async () => {
  const path = `${folderOf({ "a.txt": "One" })}/a.txt`;
  utimesSync(path, 1000, 1000);
  const ng = await create();
  ng.load(path);
  assert.equal(ng.poll(), undefined);
  writeFileSync(path, "Two");
  utimesSync(path, 1000, 1000);
  assert.deepEqual((await nextReport(ng)).ids, ["a"]);
  assert.equal(ng.generate("a"), "Two");
});

test("edits in memory reach callbacks, until those are cancelled", async () => {
  const fs = new MemoryFiles([["mods/m/names/a.txt", "One"]]);
  const ng = await create({ fs });
  ng.loadMods("mods");
  const seen = [];
  const cancel = ng.onReload(async ({ loaded }) => seen.push([loaded, ng.generate("a")]));
  fs.set("mods/m/names/a.txt", "Two");
  assert.deepEqual((await nextReport(ng)).errors, []);
  cancel();
  ng.onReload(() => assert.fail("a slip"));
  assert.equal(fs.delete("mods/m"), true);
  const { removed, errors } = ng.reload();
  assert.deepEqual([seen, removed], [[[["m"], "Two"]], ["m"]]);
  assert.match(errors[0], /a slip/);
});

test("files in memory hide the disk, and lose nothing to a clash", async () => {
  const fs = new MemoryFiles({ "a/b.txt": "B" });
  fails("io", /a is a folder/, () => fs.set("a", "A"));
  fails("io", /b.txt is a file/, () => fs.set("a/b.txt/c", "C"));
  fails("misuse", /expected/, () => fs.set("c.txt", new Blob([])));
  const ng = await create({ fs });
  fails("io", /./, () => ng.load(`${ROOT}/mods/wyrms`));
});

test("what a game's file system throws is an io failure", async () => {
  const fs = new MemoryFiles({ "a.txt": "A" });
  const ng = await create({ fs: { list: () => [], stat: (path) => fs.stat(path), read } });
  function read() {
    return ng.generate("elf");
  }
  fails("io", /its own 'fs'/, () => ng.load("a.txt"));
});
