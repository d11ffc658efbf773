// The names on show, their parts, the problems and the console.
import assert from "node:assert/strict";
import { folderOf, native, nativeDiagnostics, nativeLua, scenario } from "./playground.js";

scenario("the seed holds still, so only an edit's effect shows", async (user) => {
  await user.start({ "names/a.txt": "{human} the Bold" });
  const before = await user.names();
  await user.write("{human} the Meek");
  const after = before.map((name) => name.replace(/Bold$/, "Meek"));
  assert.deepEqual(await user.names(), after);

  await user.button("Shuffle").click();
  assert.notDeepEqual(await user.names(), after);
  await user.field("Seed").fill("1");
  assert.deepEqual(await user.names(), after);
});

scenario("settings and filters apply, and the copied Lua gives the same names", async (user) => {
  await user.openMod("northfolk");
  await user.field("Seed").fill('a "long"\\seed');
  await user.page.getByText("Settings and filters").click();
  await user.choice("Setting 1").fill("father");
  await user.field("Text of setting 1").fill('Bj"ørn');
  await user.field("Starts with").fill("G");
  await user.page.getByLabel("Longest").fill("30");
  await user.page.getByLabel("No repeats").check();

  const names = await user.names();
  assert.equal(new Set(names).size, 20);
  for (const name of names) assert.match(name, /^(?=.{1,30}$)G\w+ Bj"ørns/u);
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), await user.download()), names);

  await user.field("Starts with").fill("Q");
  assert.deepEqual(await user.names(), []);
  assert.match(await user.banner.textContent(), /^No names: /);
});

scenario("a language gives the native translation", async (user) => {
  await user.choice("Language").selectOption("ru");
  const names = await user.names();
  assert.match(names[0], /\p{Script=Cyrillic}/u);
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), await user.download()), names);
});

scenario("a faction shows a team, with hats", async (user) => {
  await user.openMod("ratfolk");
  const names = await user.names();
  assert.equal(names.length, 13);
  assert.notEqual(await user.page.locator(".names .hat").count(), 0);
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), await user.download()), names);
});

scenario("the charts show the count, the lengths and the commonest names", async (user) => {
  await user.start({ "names/pet.csv": "name,weight\nOx,1\nOtter,90\nCat,9\n" });
  const charts = user.page.locator(".charts");
  assert.equal(await charts.locator("strong").textContent(), "Up to 3 combinations. ");
  assert.match(await charts.getByRole("img").getAttribute("aria-label"), /to 5 letters/);
  const commonest = await charts.locator(".commonest span").allTextContents();
  assert.deepEqual(commonest.slice(0, 2), ["Otter", "Cat"]);
});

scenario("each diagnostic of check is in the list and at its line", async (user) => {
  const files = {
    "names/a.txt": "Ann\n{humn}\n",
    "names/b.txt": "Ada\nBo, Cy, Di, Ed\nFay\nGus\n",
  };
  await user.start(files);
  const expected = nativeDiagnostics(folderOf(files));
  const problems = await user.problems();
  assert.deepEqual([problems.length, expected.length], [2, 2]);
  for (const [index, line] of expected.entries()) {
    const [, place, message] = /(names\/.*?:\d+): (.*?)(?: \[warning\])?$/.exec(line);
    assert.equal(problems[index].replace(/^\w+ /, ""), message + place);
  }

  await user.button(/b\.txt has warnings/).click();
  await user.page.locator(".cm-lintRange-warning").first().waitFor();
  await user.page.locator(".problems button").first().click();
  assert.equal(await user.page.locator(".cm-lintRange-error").textContent(), "{humn}");
  assert.equal(await user.selection(), "{humn}");
});

scenario("the last good names stay up, marked as old", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  await user.write("Bea {oops");
  assert.deepEqual(await user.differentNames(), ["Ann"]);
  assert.match(await user.banner.textContent(), /These names are old/);
  await user.write("Bea");
  assert.deepEqual(await user.differentNames(), ["Bea"]);
  assert.equal(await user.banner.textContent(), "");
});

scenario("a name shows its parts, and a part leads to its line", async (user) => {
  await user.start({
    "names/inn.grammar": "main = {mood} {beast}\n\nmood = Sly\n",
    "names/beast.csv": "name,weight\nOx,0\nFox,1\n",
  });
  await user.button("Sly Fox").first().click();
  await user.button("Sly names/inn.grammar:3").click();
  await user.editor.waitFor();
  assert.equal(await user.selection(), "mood = Sly");
  await user.button("Fox names/beast.csv:3").click();
  assert.equal(await user.page.locator(".grid input:focus").inputValue(), "Fox");
});

scenario("the console gives native names, completes, and follows edits", async (user) => {
  await user.button("Console").click();
  const line = user.field("Console command");
  let count = 0;
  const answer = async (text) => {
    if (text) await line.fill(text);
    await line.press("Enter");
    return user.page.locator(".log pre:not(.typed)").nth(count++).textContent();
  };
  await line.fill("name taver");
  await line.press("Tab");
  await user.page.waitForFunction(() => document.activeElement.value === "name tavern ");
  await line.pressSequentially("--seed 7");
  assert.deepEqual([await answer()], native("--mods", "mods", "name", "tavern", "--seed", "7"));

  await user.write("main = The New Inn");
  assert.equal(await answer("name tavern"), "The New Inn");
  assert.match(await answer("name tavren"), /tavern/);
});

scenario("without repeats, a small generator shows all that it has", async (user) => {
  await user.start({ "names/a.txt": "Ann\nBo\nCy\n" });
  await user.page.getByText("Settings and filters").click();
  await user.page.getByLabel("No repeats").check();
  const names = await user.names();
  assert.deepEqual(names.toSorted(), ["Ann", "Bo", "Cy"]);
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), await user.download()), names);
});

scenario("the console speaks the chosen language", async (user) => {
  await user.choice("Language").selectOption("ru");
  await user.button("Console").click();
  await user.field("Console command").fill("name tavern --seed 1");
  await user.page.keyboard.press("Enter");
  assert.equal(await user.page.locator(".log .answer").textContent(), (await user.names())[0]);
});
