// The frozen names of tests/instance/determinism.c, whose data and hashes are read from that file.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { create, MemoryFiles } from "namegen";
import { ROOT } from "./support.js";

const SOURCE = readFileSync(`${ROOT}/tests/instance/determinism.c`, "utf8");
const RUN = 500;

/** One of the file's arrays of strings. C's literals there are JSON's, once they are joined. */
function table(name) {
  const [, body] = new RegExp(` ${name}\\[\\](?:\\[2\\])? = (\\{.*?\\});\\n`, "s").exec(SOURCE);
  const json = body.replace(/"(?:\\.|[^"\\])*"(?:\s*"(?:\\.|[^"\\])*")*|[{}]/g, (token) =>
    token[0] === '"' ? token.replace(/"\s*\n\s*"/g, "") : { "{": "[", "}": "]" }[token],
  );
  const rows = JSON.parse(json.replace(/,\s*\]$/, "]"));
  assert.ok(rows.length > 0);
  return rows;
}

/** One of the file's strings. */
function text(name) {
  const [, literals] = new RegExp(` ${name}\\[\\] =\\s*(".*?");\\n`, "s").exec(SOURCE);
  return JSON.parse(literals.replace(/"\s*\n\s*"/g, ""));
}

function frozen(what) {
  return new RegExp(`"${what}", (?:\\w+, COUNT_OF\\(\\w+\\), )?"([0-9a-f]{16})"`).exec(SOURCE)[1];
}

class Run {
  constructor(ng) {
    this.ng = ng;
    this.restart();
  }

  restart() {
    this.ng.seed(42);
    this.texts = [];
  }

  note(...texts) {
    this.texts.push(...texts.map((text) => text ?? ""));
    return texts[0];
  }

  name(id, options) {
    return this.note(this.ng.generate(id, options));
  }

  names(id, count, options) {
    for (let i = 0; i < count; i++) this.name(id, options);
  }

  keys(id, count, options) {
    for (let key = 1; key <= count; key++) this.name(id, { ...options, key });
  }

  withParts({ name, parts }) {
    const keys = Object.keys(parts).sort((a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b)));
    this.note(name, ...keys.flatMap((key) => [key, parts[key]]));
  }

  teams(count, options, faction = undefined, source = this.ng) {
    for (let i = 0; i < count; i++) {
      const team = source.team(faction, options);
      this.note(team.faction, team.name);
      for (const { name, hat, slot } of team.members) this.note(name, hat, slot);
    }
  }

  parts(id, count, options) {
    const made = this.ng.generateMany(id, count, { parts: true, ...options });
    for (const each of made) this.withParts(each);
  }

  record(id, options) {
    const { record, name } = this.ng.record(id, options);
    return this.note(record, name);
  }

  dynasty(id, part, tag, rule) {
    let last = this.record(id);
    for (let i = 0; i < RUN / 10; i++) {
      const heir = this.record(id, i % 8 ? { inherit: { [part]: [last, part] } } : {});
      last = this.record(heir, i % 2 ? { with: { gender: "male" } } : {});
      for (const language of [false, tag]) {
        this.withParts(this.ng.recall(last, { language, rule, parts: true }));
      }
    }
  }

  /** FNV-1a. Each text is followed by a zero. */
  expect(what, expected = frozen(what)) {
    let hash = 0xcbf29ce484222325n;
    for (const byte of Buffer.from(`${this.texts.join("\0")}\0`)) {
      hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
    assert.equal(hash.toString(16).padStart(16, "0"), expected, what);
    this.restart();
  }

  generators(rows) {
    for (const [id, hash, first] of rows) {
      assert.equal(this.name(id), first);
      this.names(id, RUN);
      for (let i = 1; i <= RUN; i++) {
        this.name(id, { key: i % 2 ? i : `unit ${String(i).padStart(7, "0")}` });
      }
      this.expect(id, hash);
    }
  }
}

test("every format, filters, teams, streams and unique keys", async () => {
  const ng = await create({ builtin: false });
  for (const [name, text] of table("FILES")) ng.loadString(text, name);
  ng.define("alias", "words");
  const run = new Run(ng);
  run.generators(table("KINDS"));

  run.names("pattern", RUN, { minLength: 5, maxLength: 20 });
  run.names("words", RUN, { startsWith: "é" });
  run.expect("filters");
  run.names("rare", RUN / 5, { minLength: 49 });
  run.expect("the walk");
  run.teams(RUN / 5);
  run.teams(2, { size: 50 }, "blues");
  run.expect("teams");

  const stream = ng.stream({ seed: "Ærø", unique: true });
  stream.reserve("ZOË");
  run.teams(1, undefined, "blues", stream);
  for (const id of ["generic", "words", "markov", "set"]) {
    const drain = () => {
      for (;;) run.note(stream.generate(id));
    };
    assert.throws(drain, { code: "exhausted" });
  }
  run.expect("a unique stream");
  run.note(stream.save());
  run.expect("its saved text");

  run.keys("generic", 7, { unique: true });
  run.keys("words", 960, { unique: true });
  run.keys("grammar", RUN, { unique: true, minLength: 9 });
  run.expect("unique keys");
  ng.block(["SS", "rida"]);
  run.names("pattern", RUN);
  run.expect("blocked text");
  assert.equal(ng.fingerprint(), frozen("the fingerprint"));
});

test("the built-in data", async () => {
  const run = new Run(await create());
  run.generators(table("BUILTIN"));
  run.teams(RUN / 5);
  run.expect("built-in teams");
  assert.equal(run.ng.fingerprint(), frozen("the built-in fingerprint"));
});

test("mods with tables, variables, steps, modifiers and JSON", async () => {
  const ng = await create({ builtin: false, fs: new MemoryFiles(table("MODS")) });
  const row = (i) => `\nRow ${i},${1 + Math.floor(90000 / i)},${i % 7}`;
  const rows = Array.from({ length: 3000 }, (_, i) => row(i + 1));
  ng.loadString(`name,weight,kind${rows.join("")}`, "large.csv");
  assert.deepEqual(ng.loadMods("mods").errors, []);
  const run = new Run(ng);
  for (const [, what, name] of SOURCE.matchAll(/check_group\(r, "(.*?)", (\w+),/g)) {
    run.generators(table(name));
    for (const [id] of table(name)) run.keys(id, RUN / 5, { stable: true });
    run.expect(what);
  }
  assert.equal(ng.fingerprint(), frozen("the mods' fingerprint"));

  for (const overflow of ["{$name} {$number | roman}", "{$name} {letter}{1-99}"]) {
    run.parts("given", RUN / 5, { unique: true, overflow });
  }
  run.parts("word", 72, { unique: true, overflow: "New {$name}" });
  run.expect("overflow");

  run.names("long", 8, { startsWith: "zquz" });
  run.keys("long", 8, { minLength: 26 });
  run.expect("the exact search of a list");
  run.names("chant", 8, { minLength: 60, maxLength: 62 });
  run.names("chant", 8, { startsWith: "ум-z-qu" });
  run.expect("the exact search of a grammar");
  run.names("clan", 8, { minLength: 19 });
  run.expect("the exact search of a set");
});

test("translated picks, forms and records", async () => {
  const ng = await create({ builtin: false, fs: new MemoryFiles(table("COURT")) });
  assert.deepEqual(ng.loadMods("mods").errors, []);
  const run = new Run(ng);
  ng.language("de");
  run.names("ruler", RUN);
  run.keys("ruler", RUN / 5, { stable: true });
  run.keys("ruler", RUN / 5, { unique: true });
  run.names("ruler", RUN / 5, { with: { gender: "female" } });
  run.parts("ruler", RUN / 5, { with: { gender: "female", given: "Maria" } });
  run.names("ruler", RUN / 25, { startsWith: "Hugo 17." });
  run.teams(RUN / 50);
  run.expect("translated picks");

  for (const language of [false, "de"]) {
    ng.language(language);
    run.names("{ruler | full}", RUN / 5);
    run.names("{$ruler.seat}: {$ruler}", RUN / 5);
    run.keys("{ruler | house | upper}", RUN / 5, { stable: true });
  }
  run.expect("forms");

  for (const language of [false, "de"]) {
    ng.language(language);
    run.dynasty("ruler", "house", "de", "full");
    const team = ng.team({ records: true });
    run.note(team.record, ...team.members.map((member) => member.record));
  }
  run.expect("records");
  const first = ng.recall(text("FIRST_RECORD"), { rule: "full" });
  assert.equal(first, "Maria von Salzfurt zu Krack der Elbrun, nach Hugo");
});

test("conditions", async () => {
  const ng = await create({ builtin: false });
  ng.loadString(text("NICKNAMES"), "nick.csv");
  const run = new Run(ng);
  for (const [i, age] of table("AGES").entries()) {
    const settings = { age, trait: ["brave", i % 2 ? "cruel" : "child"] };
    run.names("nick", RUN / 10, { with: { age } });
    run.keys("nick", RUN / 10, { with: settings });
    run.keys("nick", RUN / 10, { with: settings, stable: true });
  }
  run.expect("conditions");
  run.names("{nick | rank < 2.5} {nick | rank >= $nick.rank} {$nick}", RUN / 5);
  run.names("{$nick} {nick | alliterates $nick}", RUN / 5);
  run.expect("comparisons and alliteration");
});

test("the stock packs", async () => {
  const ng = await create({ builtin: false });
  for (const pack of ["culture", "fantasy", "scifi"]) ng.use(pack);
  const parts = ["native", "short", "formal", "full", "citizen", "ruler", "registry"];
  const run = new Run(ng);
  for (const [parent, hash, first] of table("STOCK")) {
    assert.equal(run.name(parent), first);
    for (const id of ng.list().filter((id) => `${id}.`.startsWith(`${parent}.`))) {
      run.names(id, RUN / 5);
      run.names(id, RUN / 25, { with: { gender: "female" } });
      run.keys(id, RUN / 25);
      run.keys(id, RUN / 25, { stable: true });
      run.parts(id, RUN / 25, { parts });
    }
    run.expect(parent, hash);
  }
  assert.equal(ng.fingerprint(), frozen("the stock packs' fingerprint"));
});

test("languages and records", async () => {
  const ng = await create({ builtin: false });
  ng.use("culture");
  const run = new Run(ng);
  for (const [id, tag] of table("PEOPLES")) {
    ng.language(tag);
    run.names(id, RUN / 5);
  }
  run.expect("peoples in their own writing");
  ng.language(false);
  for (const [id, tag] of table("PEOPLES")) run.dynasty(id, "surname", tag, "main");
  run.expect("their records");
});
