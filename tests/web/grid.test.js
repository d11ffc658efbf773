// A table as a grid of cells.
import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const TABLE = "Table, with weights and columns";

async function paste(user, cell, text) {
  await user.field(cell).focus();
  await user.paste(text);
}

async function textOfGrid(user) {
  await user.button("Edit as text").click();
  const text = await user.text();
  await user.button("Edit as a grid").click();
  return text;
}

scenario("a table is a grid, which takes a spreadsheet's cells", async (user) => {
  await user.start({ "names/pet.csv": "name;weight\r\nCat;1\r\n" });
  await user.field("Line 2, weight").fill("0");
  await paste(user, "Line 3, name", "Fox; red\t0,5\r\nOwl\t2\r\n");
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

scenario("a paste replaces the template's rows, and Tab goes along a row", async (user) => {
  await user.addFile(TABLE);
  await paste(user, "Line 1, name", "name\nFox\n");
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

scenario("a row that is made a note comes back whole", async (user) => {
  const text = 'name,weight,home\nCat,10,town\n"Leif, the Red",1,\n# Rare, so far\nOx,1,\n';
  await user.start({ "names/pet.csv": text });
  const pressAtStart = async (line, keys) => {
    await user.field(`Line ${line}, name`).press("Home");
    for (const key of keys) await user.page.keyboard.press(key);
  };
  for (const line of [2, 3]) await pressAtStart(line, ["#", "Space"]);
  assert.deepEqual(await user.differentNames(), ["Ox"]);
  assert.equal(await user.field("Line 4, name").inputValue(), "# Rare, so far");
  for (const line of [2, 3]) await pressAtStart(line, ["Delete", "Delete"]);
  assert.equal(await textOfGrid(user), text);

  await user.field("Line 6, name").pressSequentially('# One,two, "three"');
  assert.equal(await user.field("Line 6, name").inputValue(), '# One,two, "three"');
  assert.deepEqual(await user.problems(), []);
});

scenario("pasted quotes stay in their names", async (user) => {
  await user.start({ "names/a.csv": "name,weight\n" });
  await paste(user, "Line 2, name", '"Mad" Jack\t2\n"Doc"\n"""Red"" Meg"\n"Two\nLines"\t1\n');
  await user.page.getByText("Settings and filters").click();
  await user.page.getByLabel("No repeats").check();
  assert.deepEqual(await user.differentNames(), ['"Doc"', '"Mad" Jack', '"Red" Meg', "Two Lines"]);
  assert.equal(await user.field("Line 2, weight").inputValue(), "2");
});

scenario("pasted rows clear the template's below them, and none of the user's", async (user) => {
  await user.addFile(TABLE);
  await user.field("Line 1, home").fill("den");
  await paste(user, "Line 2, name", "Fox\nOwl\n");
  await user.field("Line 2, weight").fill("4");
  await user.field("Line 4, name").fill("Ox");
  await paste(user, "Line 2, name", "Elk\nEmu\n");
  assert.equal(await textOfGrid(user), "name,weight,den\nElk,4,\nEmu,,\nOx,,\n");

  const pastes = {
    "name\tweight\nOwl\t2": "name,weight\nOwl,2\n",
    "Owl\t2\n": "name,weight,home\nOwl,2,\n",
  };
  for (const [cells, text] of Object.entries(pastes)) {
    await user.addFile(TABLE);
    await user.page.locator(".grid input:focus").waitFor();
    await user.paste(cells);
    assert.equal(await textOfGrid(user), text);
  }
});

scenario("rows and columns are added and deleted at the cursor", async (user) => {
  await user.start({
    "names/a.csv": "id;name;weight\n# Pets\n# 1;Rat;5\n2;Cat;1\n3;Ox;2\n4;Elk;3",
  });
  await user.field("Line 4, id").click();
  await user.button("Delete column").dblclick();
  await user.button("Delete row").dblclick();
  await user.button("Add row").click();
  await user.page.keyboard.type("Emu");
  await user.button("Add column").click();
  await user.page.keyboard.type("home");
  const text = "name;home;weight\n# Pets\n# Rat;;5\nOx;;2\nEmu;;\nElk;;3";
  assert.equal(await textOfGrid(user), text);
  assert.deepEqual(await user.problems(), []);

  await user.button("Delete column").click();
  assert.match(await user.notice.textContent(), /No column is called "name"/);
  await user.button("Undo edit").click();
  assert.equal(await textOfGrid(user), text);
});
