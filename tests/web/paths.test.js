// The main paths from end to end. These run in Firefox too.
import assert from "node:assert/strict";
import { join } from "node:path";
import { native, nativeLua, scenario } from "./playground.js";

scenario("an example is edited, mended, kept and shared", async (user, visit) => {
  assert.deepEqual(
    await user.names(),
    native("--mods", "mods", "name", "tavern", "20", "--seed", "1"),
  );
  await user.write("main = {inn}\n\ninn = {twon}");
  await user.settle();
  await user.page.locator(".problems .error").first().click();
  assert.equal(await user.selection(), "inn = {twon}");
  await user.write("main = The {town} Arms");
  const names = await user.names();
  assert.match(names[0], /^The .* Arms$/);

  await user.reload();
  assert.deepEqual(await user.names(), names);
  assert.deepEqual(await (await visit(await user.copy("Share"))).names(), names);
});

scenario("a faction is made, downloaded and opened again", async (user) => {
  await user.button("New mod").click();
  await user.button("New faction").click();
  await user.page.keyboard.type("goblins\n");
  await user.page.getByTitle("names/goblins/hats.csv").click();
  await user.field("Line 3, name").click();
  await user.button("Delete row").click();
  await user.page.keyboard.type("bucket");
  await user.show("goblins", "team");
  const names = await user.names();
  const hats = await user.page.locator(".names .hat").allTextContents();
  assert.deepEqual([...new Set(hats)], ["leader", "bucket"]);

  const game = await user.download();
  assert.deepEqual(nativeLua(await user.copy("Copy the Lua"), game), names);
  await user.button("Delete mod").click();
  await user.choose("Open files", join(game, "mods/my_mod.zip"));
  assert.deepEqual(await user.names(), names);

  await user.button("Console").click();
  await user.field("Console command").fill("name goblins.leader --seed 1");
  await user.page.keyboard.press("Enter");
  assert.deepEqual(
    [await user.page.locator(".log .answer").textContent()],
    native("--mods", join(game, "mods"), "name", "goblins.leader", "--seed", "1"),
  );
});
