// What the page of 1.1 stored, and the links that it gave, open whole. Never change these values.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { scenario } from "./playground.js";

const FILES = {
  "mod.conf": Buffer.from("name = kings\n"),
  "names/könig.grammar": Buffer.from("main = {$given} of {$realm}\ngiven = {vorname}\n"),
  "names/vorname.txt": Buffer.from("Jörg\r\nOtto\r\n", "latin1"),
  "languages/ru/names/vorname.txt": Buffer.from("Йорг\nОтто\n"),
  "notes/cover.png": Buffer.from([137, 80, 0, 255]),
};

const HEADER = {
  id: "1-2",
  name: "könige",
  files: undefined,
  openPath: "names/vorname.txt",
  target: { kind: "generator", id: "könig" },
  options: {
    seed: "a b",
    language: "ru",
    settings: [["realm", "A=B"]],
    startsWith: "",
    unique: false,
  },
};

async function assertWhole(user) {
  assert.deepEqual(await user.differentNames(), ["Йорг of A=B", "Отто of A=B"]);
  assert.equal(await user.field("Seed").inputValue(), "a b");
  const zipped = unzipSync(readFileSync(join(await user.download(), "mods/könige.zip")));
  const files = Object.entries(zipped).map(([path, bytes]) => [
    path.replace("könige/", ""),
    Buffer.from(bytes),
  ]);
  assert.deepEqual(Object.fromEntries(files), FILES);
}

scenario("a link of 1.1 opens whole", async (user, visit) => {
  const fragment = readFileSync(join(import.meta.dirname, "link-1.1.txt"), "utf8").trim();
  await assertWhole(await visit(user.page.url() + fragment));
});

scenario("a mod that 1.1 stored opens whole", async (user) => {
  const files = Object.entries(FILES).map(([path, bytes]) => [path, [...bytes]]);
  const store = ([header, files]) =>
    new Promise((resolve) => {
      indexedDB.open("namegen-playground").onsuccess = ({ target }) => {
        const records = target.result.transaction("mods", "readwrite").objectStore("mods");
        for (const [path, bytes] of files) records.put(new Uint8Array(bytes), [header.id, path]);
        records.put(header, header.id);
        localStorage.setItem("namegen-playground", header.id);
        records.transaction.oncomplete = () => resolve();
      };
    });
  await user.page.evaluate(store, [HEADER, files]);
  await user.reload();
  assert.equal(await user.text(), "Jörg\nOtto\n");
  await assertWhole(user);
});
