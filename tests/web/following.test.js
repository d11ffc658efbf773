// The names on show follow the work, and open to show more.
import assert from "node:assert/strict";
import { join } from "node:path";
import { folderOf, scenario } from "./playground.js";

async function onShow(user) {
  await user.settle();
  return user.choice("Names of").inputValue();
}

async function rename(user, path) {
  await user.button("Rename file").click();
  await user.field("New name").fill(path);
  await user.button("Rename").click();
}

scenario("names follow what was dropped, added, renamed or translated", async (user) => {
  await user.start({ "names/a.txt": "Ann", "names/b.txt": "Bo" });
  await user.openFiles({ "cat.txt": "Tom" });
  assert.equal(await onShow(user), "generator cat");
  await rename(user, "names/pet.txt");
  assert.equal(await onShow(user), "generator pet");
  await user.openFiles({ "b.txt": "Bea" });
  assert.deepEqual(await user.differentNames(), ["Bea"]);

  await user.addFile("List of names", "languages/de/names/pet.txt");
  await user.page.locator('[aria-label="languages/de/names/pet.txt"]').waitFor();
  await user.write("Kater");
  assert.deepEqual(await user.differentNames(), ["Kater"]);

  await user.openFiles({ "names.lua": 'require("namegen").define("zebra", { "Zed" })' });
  assert.equal(await onShow(user), "generator zebra");
});

scenario("a broken file is followed once it is mended", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  await user.openFiles({ "b.txt": "{oops" });
  assert.equal(await onShow(user), "generator a");
  await user.write("Bo");
  assert.equal(await onShow(user), "generator b");
});

scenario("a faction's team stays up while its files change", async (user) => {
  await user.start({ "names/gob/team_names.txt": "The Mob", "names/gob/default.txt": "Grub" });
  await user.addFile("List of names", "names/gob/hats.txt");
  assert.equal(await onShow(user), "team gob");
  await user.write("boss");
  await user.addFile("List of names", "names/gob/chief.txt");
  await rename(user, "names/gob/boss.txt");
  assert.equal(await onShow(user), "team gob");
});

scenario("a large drop shows its progress", async (user) => {
  const files = Array.from({ length: 300 }, (_, i) => [`big/names/n${i}.txt`, "Ann"]);
  const shares = new Set();
  await user.page.exposeFunction("noteShare", (share) => shares.add(share));
  await user.page.evaluate(() => {
    const note = () => noteShare(document.querySelector("progress")?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await user.drop(join(folderOf(Object.fromEntries(files)), "big"));
  await user.settle();
  assert.ok(shares.has(0.5));
  assert.equal(await user.page.locator("progress").count(), 0);
});

scenario("a name opens to show its forms, its meaning and its languages", async (user) => {
  const rules = "short = {$given}\nmeaning = {$given.sense}\ngiven = {first}\n";
  await user.start({
    "names/a.grammar": `main = Queen {$given}\n${rules}`,
    "names/b.txt": "{a}",
    "names/first.csv": "name,sense\nMary,Beloved\n",
    "languages/de/names/a.grammar": `main = Königin {$given}\n${rules}`,
    "languages/de/names/first.csv": "name,sense\nMaria,Geliebte\n",
    "languages/fr/names/other.txt": "Autre",
  });
  for (const id of ["a", "b"]) {
    await user.show(id);
    await user.settle();
    await user.button("Queen Mary").first().click();
    await user.page.locator(".forms").waitFor();
    const rows = await user.page
      .locator(".forms tr")
      .evaluateAll((all) => all.map(({ cells }) => [...cells].map((cell) => cell.textContent)));
    assert.deepEqual(rows, [
      ["", "Original", "de"],
      ["name", "Queen Mary", "Königin Maria"],
      ["meaning", "Beloved", "Geliebte"],
      ["short", "Mary", "Maria"],
    ]);
  }

  await user.openMod("invented_tongue");
  const [, meaning] = /\((.*)\)/.exec((await user.names())[0]);
  await user.page.locator(".names .name").first().click();
  await user.page.getByRole("row", { name: `meaning ${meaning}` }).waitFor();
  assert.equal(await user.page.locator(".parts dl").isVisible(), false);
  assert.equal(await user.page.locator(".panel .empty").textContent(), "No problems found.");
});
