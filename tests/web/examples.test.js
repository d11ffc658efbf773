// What the page starts from, and that its names are the native program's.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { native, ROOT, SITE, scenario } from "./playground.js";

const nativeNames = (id) => native("--mods", "mods", "name", id, "20", "--seed", "1");

test("the whole site is at most 800 KB gzipped", (t) => {
  const paths = readdirSync(SITE, { recursive: true }).map((path) => join(SITE, path));
  const files = paths.filter((path) => statSync(path).isFile());
  const size = files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  t.diagnostic(`${size} bytes`);
  assert.ok(files.some((path) => path.endsWith(".wasm")));
  assert.ok(size <= 800_000, `it is ${size} bytes`);
});

scenario("the first screen shows a small mod and its names", async (user) => {
  const source = readFileSync(join(ROOT, "mods/taverns/names/tavern.grammar"), "utf8");
  assert.equal(await user.text(), source);
  assert.deepEqual(await user.names(), nativeNames("tavern"));
  assert.deepEqual(await user.problems(), []);
});

scenario("each of the repository's mods opens with names and no problem", async (user) => {
  for (const name of readdirSync(join(ROOT, "mods"))) {
    await user.openMod(name);
    assert.notDeepEqual(await user.names(), [], name);
    assert.deepEqual(await user.problems(), [], name);
  }
});

scenario("each kind of generator gives the native names", async (user) => {
  const ids = { islanders: "islander", northfolk: "northfolk", traktir: "traktir" };
  for (const [name, id] of Object.entries(ids)) {
    await user.openMod(name);
    await user.show(id);
    assert.deepEqual(await user.names(), nativeNames(id), id);
  }
  for (const id of ["human", "elf", "town"]) {
    await user.show(id);
    assert.deepEqual(await user.names(), nativeNames(id), id);
  }
});

scenario("the trimmed Unicode tables still compose, and change case", async (user) => {
  await user.start({
    "names/word.txt": "e\u0301\u01c6\u00b5\u03c9\u044f\u1112\u1161\u11ab\u{10428}\n",
    "names/loud.txt": "{word | upper}\n",
  });
  await user.show("loud");
  assert.deepEqual(await user.differentNames(), ["\u00c9\u01c4\u039c\u03a9\u042f\ud55c\u{10400}"]);
});

scenario("a stock pack can be read, and an edit makes a copy of it", async (user) => {
  await user.openMod("fantasy", "Stock packs");
  await user.show("fantasy.tavern");
  const stock = native("--use", "fantasy", "name", "fantasy.tavern", "20", "--seed", "1");
  assert.deepEqual(await user.names(), stock);
  assert.deepEqual(await user.problems(), []);

  await user.button("tavern.grammar").click();
  await user.write("main = The Only Inn");
  assert.deepEqual(new Set(await user.names()), new Set(["The Only Inn"]));
  assert.deepEqual(await user.ownMods(), ["fantasy"]);

  await user.openMod("fantasy", "Stock packs");
  await user.show("fantasy.tavern");
  assert.deepEqual(await user.names(), stock);
});

scenario(
  "an invented tongue is among the first examples, and a button gives another",
  async (user) => {
    const listed = await user.page.locator('optgroup[label="Examples"] option').allTextContents();
    assert.deepEqual(listed.slice(0, 2), ["taverns", "invented_tongue"]);
    assert.equal(await user.button("Another tongue").count(), 0);
    await user.openMod("invented_tongue");
    const mods = join(await user.download(), "mods");
    const namesIn = (tongue, id = "place") =>
      native("--mods", mods, "name", id, "20", "--seed", "1", "--with", `tongue=${tongue}`);
    assert.deepEqual(await user.problems(), []);
    assert.deepEqual(await user.names(), namesIn("people 1"));
    await user.button("Another tongue").click();
    assert.deepEqual(await user.names(), namesIn("people 2"));

    await user.show("person");
    await user.field("Tongue").fill("elves");
    await user.button("Another tongue").click();
    assert.deepEqual(await user.names(), namesIn("elves 1", "person"));
  },
);
