// Adding, renaming and deleting files.
import assert from "node:assert/strict";
import { scenario } from "./playground.js";

scenario("files are added, renamed and deleted", async (user) => {
  await user.start({ "names/cat.txt": "Tibbs\n" });
  await user.addFile("List of names", "names/dog.txt");
  await user.write("Rex");
  assert.deepEqual(await user.differentNames(), ["Rex"]);

  await user.button("Rename file").click();
  await user.field("New name").fill("names/CAT.txt");
  await user.page.getByText("names/cat.txt is in the way.").waitFor();
  assert.ok(await user.button("Rename").isDisabled());
  await user.field("New name").fill("names/pets/hound.txt");
  await user.button("Rename").click();
  assert.deepEqual(await user.files(), ["names/cat.txt", "names/pets/hound.txt"]);
  await user.show("pets.hound");
  assert.deepEqual(await user.differentNames(), ["Rex"]);

  await user.button("Delete file").click();
  assert.deepEqual(await user.files(), ["names/cat.txt"]);
  assert.deepEqual(await user.differentNames(), ["Tibbs"]);
});

scenario("every template loads with no problem", async (user) => {
  await user.button("Add file").click();
  const kinds = await user.choice("Kind").locator("option").allTextContents();
  await user.button("Cancel").click();
  assert.ok(kinds.length > 10);

  await user.start({ "names/crew/default.txt": "Ann\n" });
  for (const kind of kinds) {
    await user.addFile(kind);
    assert.deepEqual(await user.problems(), [], kind);
    assert.notDeepEqual(await user.names(), [], kind);
  }
});

scenario("a new file's kind follows its path, and a translation starts as a copy", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  for (const path of ["lair.grammar", "\\names\\pet.csv", "mod.conf", "languages/de/names/a.txt"]) {
    await user.button("Add file").click();
    await user.page.keyboard.type(`${path}\n`);
    assert.deepEqual(await user.problems(), [], path);
  }
  assert.equal(await user.text(), "Ann");
  assert.deepEqual((await user.files()).slice(0, 3), [
    "names/a.txt",
    "names/lair.grammar",
    "names/pet.csv",
  ]);
});

scenario("a double click or a held key deletes one thing, and undoes one", async (user) => {
  await user.start({ "names/a.txt": "Ann" }, "first");
  await user.start(Object.fromEntries([..."abcd"].map((name) => [`names/${name}.txt`, name])));
  await user.button("Delete file").dblclick();
  assert.equal(await user.notice.textContent(), "Deleted names/a.txt.");
  await user.button("Delete file").focus();
  for (let i = 0; i < 3; i++) await user.page.keyboard.down("Enter");
  await user.page.keyboard.up("Enter");
  assert.deepEqual(await user.files(), ["names/c.txt", "names/d.txt"]);
  await user.button(/^Undo the deletion/).dblclick();
  assert.deepEqual(await user.files(), ["names/b.txt", "names/c.txt", "names/d.txt"]);

  await user.button("Delete mod").dblclick();
  await user.button("New mod").dblclick();
  assert.deepEqual(await user.ownMods(), ["first", "my_mod"]);
});

scenario("a renamed file keeps its folder and ending, unless others are typed", async (user) => {
  await user.start({ "names/gob/hats.txt": "cap" });
  for (const [typed, path] of [
    ["hats.csv", "names/gob/hats.csv"],
    ["caps", "names/gob/caps.csv"],
    ["orc\\caps.txt", "names/orc/caps.txt"],
    ["/caps.txt", "names/caps.txt"],
    ["mod.conf", "mod.conf"],
    ["notes.md", "notes.md"],
  ]) {
    await user.button("Rename file").click();
    await user.page.keyboard.type(typed);
    await user.page.getByText(`Its path will be ${path}`).waitFor();
    await user.page.keyboard.press("Enter");
    assert.deepEqual(await user.files(), [path]);
  }
});

scenario("after New mod or Add, typing goes to the end of the new file", async (user) => {
  await user.button("New mod").click();
  await user.page.keyboard.type("Old Tom");
  assert.match(await user.text(), /^# One name.*\nOld Tom$/s);
  await user.addFile("Table, with weights and columns");
  await user.page.keyboard.type("Old Owl");
  assert.equal(await user.field("Line 5, name").inputValue(), "Old Owl");
  await user.addFile("List of names");
  await user.page.keyboard.type("Old Meg");
  assert.match(await user.text(), /^# One name.*\nOld Meg$/s);
  assert.deepEqual(await user.ownMods(), ["my_mod"]);
});

scenario("a new faction has a team with one leader, and replaces nothing", async (user) => {
  await user.start({ "names/orcs/hats.txt": "cap" });
  await user.button("New faction").click();
  await user.field("Name").fill("Orcs");
  await user.page.getByText("names/orcs/hats.txt is in the way.").waitFor();
  await user.field("Name").fill("Sea Goblins");
  await user.button("Add").click();
  assert.deepEqual(await user.problems(), []);
  assert.equal(await user.choice("Names of").inputValue(), "team Sea Goblins");
  const hats = await user.page.locator(".names .hat").allTextContents();
  assert.equal(hats.lastIndexOf("leader"), 0);
  assert.match((await user.names())[1], /^Captain /);
});
