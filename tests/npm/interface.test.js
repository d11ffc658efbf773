// Each of Lua's functions, with JavaScript's values. Lua's own tests cover what the functions do.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { create, MemoryFiles } from "namegen";
import { fails, native, ROOT } from "./support.js";

test("has every function of Lua's, and the program's version", async () => {
  const ng = await create();
  const meta = readFileSync(`${ROOT}/lua/meta/namegen.lua`, "utf8");
  const functions = [...meta.matchAll(/^function (namegen|Stream)[.:](\w+)/gm)];
  assert.ok(functions.length > 40);
  for (const [, owner, name] of functions) {
    const method =
      name === "new" ? "newInstance" : name.replace(/_(.)/g, (_, c) => c.toUpperCase());
    assert.equal(typeof (owner === "Stream" ? ng.stream() : ng)[method], "function", method);
  }
  assert.ok(native("--version")[0].endsWith(` ${ng.version}`));
});

test("has a type for every field of Lua's tables", () => {
  const meta = readFileSync(`${ROOT}/lua/meta/namegen.lua`, "utf8");
  const types = ["types", "namegen"].map((name) => `node_modules/namegen/${name}.d.ts`);
  const declared = types.map((path) => readFileSync(path, "utf8")).join("");
  for (const [, name] of meta.matchAll(/^---@field (\w+)/gm)) {
    const field = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    assert.ok(new RegExp(`\\b${field}\\??[:(]`).test(declared), field);
  }
});

test("instances share nothing, and start at random", async () => {
  const first = await create();
  const [second, third] = [await create(), first.newInstance({ builtin: false })];
  first.define("pet", ["Rex"]);
  assert.deepEqual([second.has("pet"), third.list()], [false, []]);
  assert.notDeepEqual(first.generateMany("human", 9), second.generateMany("human", 9));
  fails("misuse", /./, () => first.configure({ builtin: false }));
});

test("a number, a bigint and their text are one seed", async () => {
  const ng = await create();
  const names = (seed) => ng.stream({ seed }).generateMany("human", 3);
  assert.deepEqual(names(7), native("name", "human", "3", "--seed", "7"));
  assert.deepEqual(names(2n ** 64n + 1n), names("18446744073709551617"));
  assert.deepEqual(names(7n), ng.stream({ seed: "7" }).generateMany("human", 3n));
  assert.deepEqual(names(2 ** 60), names("1152921504606846976"));
});

test("text of any length and script is kept, with and without options", async () => {
  const ng = await create();
  const texts = ["A", "a".repeat(63), "b".repeat(64), "Zoë", "太郎 😀", "ж".repeat(500)];
  for (const text of texts) {
    ng.define(text, [text]);
    assert.deepEqual([ng.generate(text), ng.generate(text, {})], [text, text]);
  }
  ng.loadString(Uint8Array.of(0x5a, 0x6f, 0xeb), "notepad.txt");
  assert.equal(ng.generate("notepad"), "Zoë");
  ng.loadString(Array.from({ length: 400_000 }, (_, i) => `Name ${i}x`).join("\n"), "large.txt");
  assert.match(ng.generate("large"), /^Name \d+x$/); // The memory has grown.
});

test("options are in camel case, and the user's own keys stay as they are", async () => {
  const ng = await create();
  ng.define("my_town", { rows: [{ name: "Ash", river_name: "Dee", hillTop: "Tor" }] });
  assert.deepEqual(ng.info("my_town").columns, ["hilltop", "river_name"]);
  const options = { with: new Map([["oldKing", "Cole"]]), parts: true, minLength: 2 };
  const { name, parts } = ng.generate("{my_town} {$oldKing}", options);
  assert.deepEqual([name, parts["my_town.river_name"]], ["Ash Cole", "Dee"]);
  assert.equal(ng.generateMany("my_town", 1, { parts: true })[0].parts.my_town, "Ash");

  const chain = { markov: ["Anna", "Hanna", "Nanna"], order: 1, minLength: 6, maxLength: 6 };
  ng.addFaction("crew", { teamNames: ["Crew"], hats: ["top_hat"], names: { top_hat: chain } });
  const names = { top_hat: "crew.top_hat" };
  assert.deepEqual(ng.faction("crew"), { teamNames: "crew.team_names", hats: "crew.hats", names });
  const [member] = ng.team("crew", { size: 1, parts: true }).members;
  assert.equal(member.parts["crew.top_hat"].length, 6);
  ng.addFaction("bare");
  assert.deepEqual(ng.faction("bare").names, {});
  assert.equal(ng.team({ size: 2 }).members.length, 2);
  assert.equal(typeof ng.audit("elf", { count: 100 }).likelyRepeat, "number");
});

test("data is added, blocked, explained and taken out", async () => {
  const ng = await create({ builtin: false });
  const mod = ng.pack("pets");
  mod.define("pet", new Set(["Rex", "Łata"]));
  mod.extend("pet", ["Rat"]);
  mod.remove("pet", ["Rex"]);
  ng.block(["rat"], { words: true });
  assert.deepEqual([ng.isBlocked("A Rat"), ng.isBlocked("Pratt")], ["rat", false]);
  assert.deepEqual([mod.generate("pet"), ng.respell("Łata", "ascii")], ["Łata", "Lata"]);
  assert.equal(ng.explain("pet", "Łata")[0].pack, "pets");
  assert.equal(ng.explain(ng.record("pet").record)[0].text, "Łata");
  ng.language("de");
  assert.equal(ng.language(), "de");
  for (const none of [false, null, undefined]) {
    ng.language("de");
    ng.language(none);
    assert.equal(ng.language(), undefined);
  }
  assert.deepEqual(ng.unload("pets").removed, ["pets"]);
  assert.equal(mod.check, undefined);
});

test("a failure is thrown with its code, and takes no step", async () => {
  const ng = await create();
  ng.seed(1);
  fails("unknown", /did you mean "dwarf"/, () => ng.generate("dwraf"));
  fails("no_match", /./, () => ng.generate("elf", { startsWith: "qqq" }));
  fails("syntax", /./, () => ng.restore("damaged"));
  fails("io", /absent/, () => ng.load("absent"));
  fails("limit", /./, () => ng.generateMany("elf", 1e9));
  assert.deepEqual([ng.generate("elf")], native("name", "elf", "--seed", "1"));
});

test("a mistake in the calling code is misuse, in JavaScript's words", async () => {
  const ng = await create();
  const circle = {};
  circle.with = circle;
  for (const [message, action] of [
    [/^generate: string expected/, () => ng.generate(7)],
    [/^generateMany: .*nearest is 'minLength'/, () => ng.generateMany("elf", 1, { minLenght: 1 })],
    [/with\['a_b'\]/, () => ng.generate("elf", { with: { a_b: true } })],
    [/got -1$/, () => ng.generateMany("elf", -1)],
    [/holds undefined/, () => ng.define("x", ["A", undefined])],
    [/too deeply/, () => ng.generate("elf", circle)],
    [/promise/, () => ng.loadString(Promise.resolve("A"), "a.txt")],
    [/function expected/, () => ng.onReload()],
    [/unknown key 'ID'/, () => ng.generate("elf", { ID: 3 })],
    [/URL is no path/, () => ng.load(new URL("file:///mods"))],
    [/string expected, got object$/, () => ng.load({})],
    [/^newInstance: .* got array$/, () => ng.newInstance(["mods"])],
    [/unknown key .admn/, () => ng.addCommand("x", { run() {}, admn: true })],
  ]) {
    fails("misuse", message, action);
  }
  await assert.rejects(create({ biultin: false }), { code: "misuse" });
  await assert.rejects(create("mods"), { code: "misuse", message: /^create: .* got string$/ });
});

test("what is closed refuses calls, and leaves the rest working", async () => {
  const ng = await create();
  const [stream, other] = [ng.stream(), ng.newInstance()];
  const survivor = other.stream({ unique: true });
  for (const each of [stream, other, other]) each.close();
  for (const each of [stream, other]) fails("misuse", /closed/, () => each.generate("elf"));
  for (let i = 0; i < 50; i++) ng.newInstance().close();
  const name = survivor.generate("elf");
  assert.equal(ng.restore(survivor.save()).isTaken(name), true);
  survivor.release(name);
  assert.equal(survivor.isTaken(name), false);
});

test("the console runs a game's commands, which may call back in or throw", async () => {
  const ng = await create();
  ng.addCommand("greet", { run: ([who]) => ng.generate("Hail {$who}", { with: { who } }) });
  ng.addCommand("again", { run: () => ng.command("again").text });
  ng.addCommand("deny", {
    run() {
      throw new Error("not now");
    },
  });
  assert.deepEqual(ng.command("greet Ann"), { ok: true, text: "Hail Ann" });
  assert.equal(ng.command("deny").ok, false);
  assert.match(ng.command("deny").text, /not now/);
  assert.match(ng.command("again").text, /overflow/);
  assert.deepEqual(
    ng.complete("gre").map((line) => line.trim()),
    ["greet"],
  );
  assert.equal(ng.command("load x").ok, false);
  assert.deepEqual([ng.command("name elf --seed 1").text], native("name", "elf", "--seed", "1"));
});

test("a command may be a class's instance, and give lines", async () => {
  const ng = await create();
  class Roll {
    lines = ["a", "b"];
    admin = true;
    run() {
      return this.lines;
    }
  }
  ng.addCommand("roll", new Roll());
  assert.deepEqual(ng.command("roll", { admin: true }), { ok: true, text: "a\nb" });
  assert.equal(ng.command("roll").ok, false);
  for (const result of [{}, [{}], () => ""]) {
    ng.addCommand("odd", { run: () => result });
    assert.match(ng.command("odd").text, /must return its text/);
  }
});

test("whatever a callback throws, the instance goes on", async () => {
  const { proxy, revoke } = Proxy.revocable({}, {});
  revoke();
  const odd = Object.assign(new Error(), { message: Symbol("odd") });
  for (const thrown of [Object.create(null), proxy, odd, undefined]) {
    const run = () => {
      throw thrown;
    };
    const ng = await create({ fs: { list: run, read: run, stat: run } });
    ng.addCommand("x", { run });
    assert.equal(ng.command("x").ok, false);
    fails("io", /a.txt/, () => ng.load("a.txt"));
    assert.equal(ng.generate("{7-7}"), "7");
  }
});

test("a list of paths, and a zip as a string, are errors that say so", async () => {
  const fs = new MemoryFiles({ "mods/a/names/cat.txt": "Tom" });
  const ng = await create({
    fs: {
      list: (folder) => fs.list(folder).map((name) => `./${folder}/${name}`),
      read: (path) => fs.read(path),
      stat: (path) => fs.stat(path),
    },
  });
  fails("io", /bare names/, () => ng.loadMods("mods"));
  fails("io", /bare names/, () => ng.load("mods/a"));
  const zip = readFileSync(`${ROOT}/tests/fuzz/seeds/zip/deflated`);
  fails("syntax", /is a zip, .* file system/, () => ng.loadString(zip, "norse.zip"));
});

test("an editor gets a grammar's inputs, forms and settings", async () => {
  const ng = await create();
  ng.loadString(
    "main = {$given} {pet}\ngiven = Ada\npet = of {$River}\nshort = {$given}",
    "a.grammar",
  );
  assert.deepEqual(
    ng.editor.inputs("a").map(({ text, line }) => [text, line]),
    [["river", 3]],
  );
  assert.deepEqual(ng.editor.forms("a"), ["short"]);
  assert.deepEqual(
    ["PET", "gender"].map((key) => ng.editor.usesSetting("a", key)),
    [true, false],
  );
  assert.deepEqual(ng.editor.forms("missing"), []);
  assert.throws(() => ng.editor.unzip(Buffer.from("PK no zip")), { code: "io" });
});

test("an editor gets the library's reading of bytes, its stock files and its steps", async () => {
  const { editor } = await create();
  assert.equal(editor.decode(Buffer.from("\ufeffZoë", "utf16le")), "Zoë");
  const [path, text] = [...editor.stockFiles()].find(([path]) => path.includes("_"));
  assert.equal(text, readFileSync(`${ROOT}/data/stock/${path}`, "utf8"));
  assert.ok(["upper", "plural"].every((step) => editor.steps().includes(step)));
});
