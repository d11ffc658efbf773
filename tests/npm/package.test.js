// The package as a whole: its size, its types, its manual and its memory.
import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { folderOf, native, output, ROOT } from "./support.js";

test("is at most 600 KB gzipped", (t) => {
  const { size } = statSync(process.env.TARBALL);
  t.diagnostic(`${size} bytes`);
  assert.ok(size <= 600_000, `it is ${size} bytes`);
});

test("has types that need no others", () => {
  const options = ["--strict", "--noEmit", "--lib", "es2022", "--target", "es2022"];
  for (const module of ["nodenext", "preserve"]) {
    output(`${ROOT}/node_modules/.bin/tsc`, [...options, "--module", module, "types.ts"]);
  }
});

test("runs the manual's examples", () => {
  const manual = readFileSync(`${ROOT}/docs/javascript.md`, "utf8");
  const files = [...manual.matchAll(/^```text file=(\S+)\n(.*?)^```/gms)];
  const folder = folderOf(Object.fromEntries(files.map(([, path, text]) => [path, text])));
  const printed = [...manual.matchAll(/^```js\n(.*?)^```/gms)].map(([, script]) => {
    writeFileSync(`${folder}/example.js`, script);
    const text = output("node", ["example.js"], folder);
    const promised = /console\.log.*; \/\/ (\w+)$/m.exec(script)?.[1];
    if (promised) assert.equal(text, promised);
    return text;
  });
  const [name] = native("--mods", `${folder}/mods`, "name", "pirate", "--seed", "1");
  assert.equal(printed[0], `${name} []`);
});

for (const job of ["calls", "dropped instances", "closed instances", "dropped streams"]) {
  test(`keeps its memory flat over many ${job}`, (t) => {
    const [early, late] = JSON.parse(output("node", ["--expose-gc", "memory.js", job]));
    t.diagnostic(`${early} bytes, and then ${late}`);
    assert.ok(late - early < 1_000_000);
  });
}
