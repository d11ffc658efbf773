// The page takes files as the game would, and promises only what the game will do.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { folderOf, native, nativeDiagnostics, nativeLua, scenario } from "./playground.js";

const TEAMS = {
  "Names/generic.txt": "Bob\n",
  "Names/sailor.txt": "Salt\nTar\n",
  "Names/tricorn.cfg": "sailor\n",
  "Names/types.ini": "Sea Dogs\n=====\ntricorn\n*END*\n",
};

/** As the program `zip` makes it, which doesn't mark names as UTF-8. */
function zipped(name, files, ...flags) {
  const folder = folderOf(files);
  execFileSync("zip", ["-qr", ...flags, name, "."], { cwd: folder });
  return join(folder, name);
}

scenario("a folder called Names is a mod of its own, and later files join it", async (user) => {
  await user.drop(join(folderOf(TEAMS), "Names"));
  assert.deepEqual(await user.differentNames(), ["Salt", "Sea Dogs", "Tar"]);
  assert.deepEqual(await user.problems(), []);

  await user.openFiles({ "cat.txt": "Tom" });
  await user.addFile("List of names");
  await user.addFile("List of names", "names/dog.txt");
  assert.deepEqual(await user.problems(), []);
  const files = await user.files();
  assert.deepEqual([files.length, files.filter((path) => !path.startsWith("Names/"))], [7, []]);
});

scenario("Names beside names gets the library's warning", async (user) => {
  await user.start({ "Names/a.txt": "Ann", "names/b.txt": "Bo" });
  assert.match((await user.problems())[0], /passed over.*letter case.*Names$/);
});

scenario("the library reads zips", async (user) => {
  await user.drop(zipped("reich.zip", { "reich/names/könige.txt": "Otto" }));
  assert.deepEqual(await user.files(), ["names/könige.txt"]);

  await user.drop(zipped("names.zip", { "names/a.txt": "Ann" }));
  assert.deepEqual([await user.differentNames(), await user.problems()], [["Ann"], []]);
  assert.deepEqual(native("--mods", join(await user.download(), "mods"), "name", "a"), ["Ann"]);

  const locked = zipped("locked.zip", { "names/a.txt": "Bea" }, "-P", "secret");
  const cause = /read: (.*)/.exec(nativeDiagnostics(locked)[0])[1];
  assert.equal(await user.drop(locked), `That can't be opened: locked.zip: ${cause}.`);
  assert.deepEqual(await user.ownMods(), ["my_names", "reich"]);

  const deep = zipped("deep.zip", { "download/owls/names/owl.txt": "Hoot" });
  assert.match(await user.drop(deep), /Took deep\.zip\/owls out.*one folder too deep/s);
  assert.deepEqual(await user.differentNames(), ["Hoot"]);
  const deeper = zipped("x.zip", { "x/y/m/names/a:b.txt": "Ann" });
  const mended = await user.drop(deeper);
  assert.match(mended, /Took x\.zip\/y\/m out.*Renamed \S*a:b\.txt to \S*a_b\.txt/);

  const misspelt = zipped("m.zip", { "m/name/a.txt": "Ann" });
  assert.match(await user.drop(misspelt), /did you mean "names"\?$/);
  assert.deepEqual(await user.files(), ["name/a.txt"]);
  assert.match((await user.problems()).join(), /did you mean "names"/);
  await user.start({ "mod.conf": "", "name/a.txt": "Ann" });
  assert.deepEqual(await user.files(), ["mod.conf", "name/a.txt"]);
  assert.match((await user.problems()).join(), /did you mean "names"/);
});

scenario("nothing that is dropped with a mod goes without a word", async (user) => {
  const folder = folderOf({
    "owls/names/owl.txt": "Hoot",
    "plain/cat.txt": "Tom",
    "all/bats.zip": zipSync({ "names/bat.txt": strToU8("Flit") }),
    "all/dog.txt": "Rex",
    "all/pictures/a.png": "",
  });
  const notice = await user.drop(...["owls", "plain", "all"].map((name) => join(folder, name)));
  assert.deepEqual(await user.ownMods(), ["all", "bats", "owls", "plain"]);
  assert.match(notice, /Left out a\.png of pictures/);
  await user.openMod("plain", "Yours");
  assert.deepEqual(await user.differentNames(), ["Tom"]);
  assert.match(notice, /Put the files of plain under names\//);

  const game = folderOf({
    "mods/a/names/a.txt": "Ann",
    "mods/b/names/b.txt": "{oops",
    "mods/c/names/c.txt": "Cy",
    "mods/c/mod.conf": "name = a",
  });
  const said = await user.drop(join(game, "mods"));
  const checked = nativeDiagnostics(join(game, "mods"));
  assert.equal(checked.length, 2);
  for (const line of checked) assert.ok(said.includes(line.replaceAll(`${game}/`, "")), said);
  assert.match((await user.problems())[0], /names\/b\.txt:1/);
  await user.openMod("c", "Yours");
  assert.match(await user.page.locator(".panel .empty").textContent(), /a is also called a/);
});

scenario("a file with no folder or ending is read, or gets a warning", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  await user.addFile("List of names", "goblins");
  await user.addFile("Table, with weights and columns", "pets");
  assert.deepEqual(await user.files(), ["names/a.txt", "names/goblins.txt", "names/pets.csv"]);
  await user.addFile("List of names", "elves.doc");
  await user.openFiles({ orcs: "Grub" });
  const passedOver = (await user.problems()).map(
    (text) => /passed over.*names\/(.*)/.exec(text)[1],
  );
  assert.deepEqual(passedOver, ["elves.doc", "orcs"]);
});

scenario("an error in a translation holds back only its language", async (user) => {
  await user.start({
    "names/a.txt": "Goose",
    "languages/de/names/a.txt": "Gans",
    "languages/fr/names/a.txt": "Oie",
  });
  await user.choice("Language").selectOption("de");
  await user.settle();
  await user.button("de").click();
  await user.page.locator(".folder", { hasText: "names" }).last().click();
  await user.page.getByTitle("languages/de/names/a.txt").click();
  await user.page.locator('[aria-label="languages/de/names/a.txt"]').waitFor();
  await user.write("Ente {oops");
  assert.deepEqual(await user.differentNames(), ["Gans"]);
  assert.match(await user.banner.textContent(), /old/);

  await user.choice("Language").selectOption("fr");
  await user.openFiles({ "a.txt": "Duck" });
  assert.deepEqual(await user.differentNames(), ["Oie"]);
  assert.equal(await user.banner.textContent(), "");
  await user.choice("Language").selectOption("");
  assert.deepEqual(await user.differentNames(), ["Duck"]);
});

scenario("a filter that few names pass shows those that are found", async (user) => {
  await user.openMod("culture", "Stock packs");
  await user.show("culture.russian");
  await user.page.getByText("Settings and filters").click();
  await user.page.getByLabel("Longest").fill("18");
  const names = await user.names();
  assert.notDeepEqual(names, []);
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), await user.download()), names);
});

scenario("a request that fails after some names shows those, and why it stopped", async (user) => {
  await user.start({
    "names/a.grammar": "main = {rank | level > $age}\nage = 1 | 2 | 3 | 4 | 5 | 6 | old",
    "names/rank.csv": "name,level\nEarl,9",
  });
  const names = await user.names();
  assert.ok(names.length > 0 && names.length < 20, `there are ${names.length}`);
  assert.match(await user.banner.textContent(), /^No more names: .*no number/);
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), await user.download()), names);
});

scenario("Download and Copy the Lua tell what the mod still needs", async (user) => {
  const tells = async (pattern) => {
    assert.match(await user.noticeOf(() => user.download()), pattern);
    await user.button("Copy the Lua").click();
    assert.match(await user.page.locator("dialog").textContent(), pattern);
    await user.button("Close").click();
  };
  await user.openMod("ship_rats");
  await tells(/needs ratfolk/);

  const files = { "mod.conf": "name = owls", "names/a.txt": "Ann", "names/b.csv": "name\nBo" };
  await user.start(files, "first");
  assert.match(await user.noticeOf(() => user.download()), /as it is/);
  await user.start(files, "second");
  await tells(/first is also called owls/);

  await user.openFiles({ "b.csv": "name,weight\nBo,x" });
  await user.show("a");
  await tells(/not ready for a game/);
  const [first] = nativeLua(await user.copy("Copy the Lua"), await user.download());
  assert.match(first, /b\.csv:2: /);
});

scenario("a link carries the filters", async (user, visit) => {
  await user.show("human");
  await user.page.getByText("Settings and filters").click();
  await user.field("Starts with").fill("M");
  await user.page.getByLabel("Shortest").fill("11");
  await user.page.getByLabel("Longest").fill("12");
  await user.page.getByLabel("No repeats").check();
  const friend = await visit(await user.copy("Share"));
  assert.equal(await friend.copy("Copy the Lua"), await user.copy("Copy the Lua"));
  assert.deepEqual(await friend.names(), await user.names());
});

scenario("no link or drop changes what the user's mods depend on", async (user, visit) => {
  const needing = { "mod.conf": "depends = base, taverns", "names/a.txt": "{base} {tavern}" };
  await user.start({ "names/base.txt": "Mine" }, "base");
  await user.start(needing, "top");
  await user.show("a");
  const names = await user.names();

  const sender = await visit();
  await sender.start({ "mod.conf": "name = base", "names/base.txt": "Theirs" }, "another");
  const links = [await sender.copy("Share")];
  await sender.start({ "names/tavern.txt": "Theirs" }, "taverns");
  links.push(await sender.copy("Share"));
  for (const link of links) await user.noticeOf(() => user.page.goto(link));
  await user.start({ "mod.conf": "name = base", "names/base.txt": "Dropped" }, "aab");
  assert.match(await user.page.locator(".panel .empty").textContent(), /also called base/);
  await user.reload();
  await user.openMod("top", "Yours");
  assert.deepEqual(await user.names(), names);
});
