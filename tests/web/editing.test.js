// The tree of files, the editor and the grid.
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

scenario("patterns are highlighted", async (user) => {
  await user.start({ "names/a.grammar": "# Note\nmain = {human | upper} {1-9}" });
  await user.text();
  const marked = (kind) => user.page.locator(`.syntax-${kind}`).allTextContents();
  assert.deepEqual(await marked("comment"), ["# Note"]);
  assert.deepEqual(await marked("reference"), ["human"]);
  assert.deepEqual(await marked("step"), ["upper"]);
  assert.deepEqual(await marked("variable"), ["1-9"]);
});

scenario("ids and steps are completed", async (user) => {
  await user.start({ "names/a.txt": "x", "names/beast.txt": "wolf" });
  for (const [typed, offered] of [
    ["{bea", "beast"],
    [" | plu", "plural"],
  ]) {
    await user.editor.focus();
    await user.page.keyboard.press("End");
    await user.page.keyboard.type(typed);
    await user.page.locator(".cm-completionLabel", { hasText: offered }).click();
  }
  await user.page.keyboard.type("}");
  assert.equal(await user.text(), "x{beast | plural}");
  assert.deepEqual(await user.differentNames(), ["xwolves"]);
});

scenario("a table is a grid, which takes a spreadsheet's cells", async (user) => {
  await user.start({ "names/pet.csv": "name;weight\r\nCat;1\r\n" });
  await user.field("Line 2, weight").fill("0");
  await user.page.evaluate(() => navigator.clipboard.writeText("Fox; red\t0,5\r\nOwl\t2\r\n"));
  await user.field("Line 3, name").focus();
  await user.page.keyboard.press("Control+v");
  assert.equal(await user.field("Line 4, weight").inputValue(), "2");
  assert.deepEqual(await user.differentNames(), ["Fox; red", "Owl"]);

  await user.button("Edit as text").click();
  assert.equal(await user.text(), 'name;weight\nCat;0\n"Fox; red";0,5\nOwl;2\n');
  await user.editor.press("Control+z");
  assert.equal(await user.text(), "name;weight\nCat;0\n");
});

scenario("a long table is shown a page at a time", async (user) => {
  const rows = Array.from({ length: 150 }, (_, i) => `Unit${i + 2},1\n`);
  await user.start({ "names/unit.csv": `name,weight\n${rows.join("")}` });
  await user.button("Later").click();
  assert.equal(await user.field("Line 140, name").inputValue(), "Unit140");
  assert.equal(await user.field("Line 40, name").count(), 0);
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

scenario("a paste replaces the template's rows, and Tab goes along a row", async (user) => {
  await user.addFile("Table, with weights and columns");
  await user.page.evaluate(() => navigator.clipboard.writeText("name\nFox\n"));
  await user.field("Line 1, name").press("Control+v");
  await user.field("Line 3, name").focus();
  await user.page.keyboard.type("Owl, the Wise");
  await user.page.keyboard.press("Tab");
  await user.page.locator('[aria-label="Line 3, column 2"]:focus').fill("5");
  await user.button("Edit as text").click();
  assert.equal(await user.text(), 'name,\nFox\n"Owl, the Wise",5\n');
});

scenario("a table that a grid could misread is shown as text", async (user) => {
  const tables = {
    "names/lines.csv": 'name,note\nRat,"small\nand grey"\n',
    "names/title.csv": "My pets, all\nname;weight\nRat;0,5\n",
    "names/column.csv": "name\nLeif, the Red\n",
    "names/quote.csv": 'name,weight\n"Doc" Holliday,1\n',
  };
  await user.start({ ...tables, "names/note.csv": "// Pets, all\nname;weight\nRat;0,5\n" });
  for (const [path, text] of Object.entries(tables)) {
    await user.page.getByTitle(path).click();
    await user.page.locator(`.cm-content[aria-label="${path}"]`).waitFor();
    assert.equal(await user.text(), text);
  }
  await user.page.getByTitle("names/note.csv").click();
  assert.equal(await user.field("Line 3, weight").inputValue(), "0,5");
});
