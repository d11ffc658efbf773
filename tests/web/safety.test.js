// The page loses no work, never hangs, and shows users' text as text.
import assert from "node:assert/strict";
import { strToU8, zipSync } from "fflate";
import { scenario } from "./playground.js";

scenario("work is kept through a reload, and other tabs follow it", async (user, visit) => {
  await user.write("main = The Kept Inn");
  await user.field("Seed").fill("9");
  await user.reload();
  assert.equal(await user.text(), "main = The Kept Inn");
  assert.equal(await user.field("Seed").inputValue(), "9");

  const tab = await visit(undefined, user.page.context());
  await tab.write("main = The Other Tab");
  await user.button("The Other Tab").first().waitFor();
  assert.equal(await user.text(), "main = The Other Tab");
});

scenario("opening an example, a link or a zip keeps the work", async (user) => {
  const link = await user.copy("Share");
  await user.write("main = Mine");
  await user.openMod("taverns");
  assert.notEqual(await user.text(), "main = Mine");
  await user.noticeOf(() => user.page.goto(link));
  await user.openFiles({
    "taverns.zip": zipSync({ "taverns/names/tavern.txt": strToU8("Theirs") }),
  });
  assert.deepEqual(await user.ownMods(), ["taverns", "taverns_2", "taverns_3"]);
  await user.openMod("taverns", "Yours");
  assert.equal(await user.text(), "main = Mine");
});

scenario("deleting or replacing a file, and deleting a mod, can be undone", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  const losses = [
    () => user.button("Delete file").click(),
    () => user.openFiles({ "A.txt": "Bea" }),
    () => user.button("Delete mod").click(),
  ];
  for (const lose of losses) {
    await lose();
    assert.notDeepEqual(await user.differentNames(), ["Ann"]);
    await user.button("Undo").click();
    assert.deepEqual(await user.differentNames(), ["Ann"]);
    assert.deepEqual(await user.files(), ["names/a.txt"]);
  }
  await user.reload();
  assert.equal(await user.text(), "Ann");
});

scenario("a runaway script gets its message, and the page goes on", async (user) => {
  await user.start({ "names.lua": "", "names/a.txt": "Ann" });
  const scripts = {
    "while true do end": /too long|endless|instructions/,
    "local function f() return f() + 1 end f()": /stack overflow|memory/,
    'local function f() string.gsub("a", ".", f) end f()': /stack overflow/,
    "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e6) .. i end": /passed its limit/,
  };
  for (const [script, message] of Object.entries(scripts)) {
    await user.write(script);
    assert.match((await user.problems())[0], message, script);
  }
  await user.write('require "namegen".define("a", { "Bea" })');
  assert.deepEqual(await user.differentNames(), ["Bea"]);
});

scenario("deep nesting gets its message", async (user) => {
  const chain = Array.from({ length: 5000 }, (_, i) => `r${i} = a{r${i + 1}}\n`);
  await user.start({ "names/a.json": `${"[".repeat(100_000)}${"]".repeat(100_000)}` });
  assert.match((await user.problems())[0], /deep.*names\/a\.json/);
  await user.start({ "names/b.grammar": `main = {r0}\n${chain.join("")}r5000 = z\n` });
  assert.match((await user.problems())[0], /depth.*names\/b\.grammar/);
});

scenario("a huge file or zip gets its message", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  await user.openFiles({ "huge.txt": Buffer.alloc(70 << 20, "Name\n") });
  assert.match((await user.problems())[0], /MiB.*huge\.txt/);
  await user.page.getByText("too large to edit").waitFor();
  await user.button("Undo").click();

  const bomb = zipSync({ "names/b.txt": new Uint8Array(129 << 20) }, { level: 1 });
  assert.match(await user.openFiles({ "bomb.zip": bomb }), /over the limit of 64 MiB/);
  assert.deepEqual(await user.differentNames(), ["Ann"]);
});

scenario("a library that never answers is stopped, and started again", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  await user.page.clock.install();
  await user.page.workers()[0].evaluate(() => {
    setTimeout(() => {
      for (;;);
    });
  });
  await user.write("Bea");
  await user.page.locator('.output[aria-busy="true"]').waitFor();
  await user.page.clock.fastForward(31_000);
  await user.settle();
  assert.match(await user.banner.textContent(), /The library stopped.*Your files are safe/);
  await user.write("Cy");
  assert.deepEqual(await user.differentNames(), ["Cy"]);
});

scenario("markup in names, file names and messages stays text", async (user) => {
  const markup = "<img src=x onerror=alert(1)>";
  await user.start({
    "names/a.txt": markup,
    "names/&lt;b&gt;.md": "",
    "names.lua": "",
  });
  assert.deepEqual(await user.differentNames(), [markup]);
  assert.equal(await user.button(/^&lt;b&gt;\.md/).count(), 1);
  await user.button(markup).first().click();
  await user.button(`${markup} names/a.txt:1`).waitFor();

  await user.page.getByTitle("names.lua").click();
  await user.write(`error "${markup}"`);
  assert.ok((await user.problems())[0].includes(markup));
  await user.button("Console").click();
  await user.field("Console command").fill(`name "${markup}"`);
  await user.page.keyboard.press("Enter");
  await user.page.locator(".log .error").waitFor();
  assert.equal(await user.page.locator("img[src=x], b").count(), 0);
});

scenario("a mod follows what another tab does to one that it depends on", async (user, visit) => {
  await user.start({ "names/base.txt": "Old" }, "first");
  await user.start({ "mod.conf": "depends = first", "names/a.txt": "Sir {base}" }, "second");
  await user.show("a");
  const tab = await visit(undefined, user.page.context());
  await tab.openMod("first", "Yours");
  await tab.write("New");
  await user.button("Sir New").first().waitFor();
});
