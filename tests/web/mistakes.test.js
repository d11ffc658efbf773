// A mistake leads to its line, and some come with their remedy.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { scenario } from "./playground.js";

async function downloaded(user, path) {
  const files = unzipSync(readFileSync(join(await user.download(), "mods/mine.zip")));
  return Buffer.from(files[`mine/${path}`]);
}

scenario("a misspelt variable keeps the old names, and has a message at its line", async (user) => {
  const [names, text] = [await user.names(), await user.text()];
  await user.write(text.replace("{$mood}", "{$mod}"));
  assert.deepEqual(await user.names(), names);
  assert.match(await user.banner.textContent(), /These names are old/);
  const [problem, ...others] = await user.problems();
  assert.match(problem, /"mod".*did you mean "mood".*names\/tavern\.grammar:3/);
  assert.deepEqual(others, []);
});

scenario("an input that nothing sets has its line, and a field", async (user) => {
  await user.start({ "names/a.grammar": "main = Port {place}\n\nplace = {$river}" });
  assert.match((await user.problems())[0], /"river".*nothing sets it.*a\.grammar:3/);
  await user.field("Input $river").pressSequentially("Old Ouse", { delay: 30 });
  assert.deepEqual([await user.differentNames(), await user.problems()], [["Port Old Ouse"], []]);

  await user.start({ "names/a.txt": "Al", "names/b.grammar": "main = Sir {$rnak}" });
  await user.show("a");
  await user.settle();
  assert.match(await user.page.locator(".panel .empty").textContent(), /\$rnak for b/);
  await user.page.getByTitle("names/b.grammar").click();
  assert.match((await user.problems())[0], /"rnak".*b\.grammar:1/);
  assert.match(await user.noticeOf(() => user.download()), /no name unless.*\$rnak for b/);
});

scenario("a part leads to its own row, wherever that is now", async (user) => {
  await user.start({ "names/a.csv": "name,weight\nAda,0\nBo,0\nAda,1\n" });
  await user.button("Ada").first().click();
  await user.button("Ada names/a.csv:4").waitFor();

  await user.start({ "names/b.grammar": "main = {x}\nx = Cy\n" });
  await user.write("# One\n# Two\nmain = {x}\nx = Cy\ny = {oops\n");
  await user.settle();
  await user.button("Cy").first().click();
  await user.button("Cy names/b.grammar:4").click();
  assert.equal(await user.selection(), "x = Cy");
});

scenario("a weight's error selects the weight", async (user) => {
  await user.start({ "names/a.csv": "name,kind,weight\nAda,x,1\nlots,y,lots\n" });
  const [panel, notice] = await Promise.all(
    [".panel", ".notice"].map((part) => user.page.locator(part).boundingBox()),
  );
  assert.ok(panel.y + panel.height <= notice.y, "the notice covers Problems");
  await user.page.locator(".problems .place").click();
  const focused = user.page.locator(".grid input:focus");
  assert.equal(await focused.getAttribute("aria-label"), "Line 3, weight");
});

scenario("a header of hats gives one leader, or a warning", async (user) => {
  await user.start({
    "names/gob/team_names.txt": "The Mob",
    "names/gob/default.txt": "{human}",
    "names/gob/hats.csv": "hat,exactly\nboss,1\ncap,\n",
  });
  assert.equal(await user.page.locator(".hat", { hasText: "boss" }).count(), 1);
  await user.start({
    "names/gob/team_names.txt": "The Mob",
    "names/gob/default.txt": "{human}",
    "names/gob/hats.csv": "name,exacly\nboss,1\ncap,\n",
  });
  assert.match((await user.problems())[0], /did you mean "exactly".*hats\.csv:1/);
});

scenario("a setting is trimmed, keeps its row, and is told if it does nothing", async (user) => {
  await user.start({ "names/a.grammar": "main = {$father}sdottir\nfather = Ulf" });
  await user.page.getByText("Settings and filters").click();
  await user.choice("Setting 1").fill("x");
  await user.choice("Setting 2").fill("father");
  await user.field("Text of setting 2").fill("Odd ");
  assert.deepEqual(await user.differentNames(), ["Oddsdottir"]);

  await user.choice("Setting 1").press("End");
  await user.page.keyboard.press("Backspace");
  await user.page.keyboard.type("mother");
  await user.field("Text of setting 1").fill("Asa");
  assert.deepEqual(await user.differentNames(), ["Oddsdottir"]);
  const [hint, ...others] = await user.page.locator(".idle").allTextContents();
  assert.deepEqual([/"mother" does nothing/.test(hint), others], [true, []]);
});

scenario("files that weren't checked aren't called sound", async (user) => {
  await user.start({ "names/a.txt": "Ann" });
  await user.page.clock.install();
  await user.page.workers()[0].evaluate(() => {
    setTimeout(() => {
      for (;;);
    });
  });
  await user.write("{oops");
  const verdict = user.page.locator(".panel .empty");
  await verdict.getByText("Checking…").waitFor();
  await user.page.clock.fastForward(31_000);
  await user.settle();
  assert.match(await verdict.textContent(), /haven't been checked/);
});

scenario("a button adds the line that keeps a file as it is", async (user) => {
  const list = "1. Zoë\r\n2. Bo\r\n3. Cy";
  for (const bytes of [Buffer.from(list), Buffer.from(`\ufeff${list}`, "utf16le")]) {
    await user.start({ "names/a.txt": bytes });
    await user.button("Add # keep numbers").click();
    await user.button("1. Zoë").first().waitFor();
    assert.deepEqual(await user.problems(), []);
    assert.equal(await user.text(), "1. Zoë\n2. Bo\n3. Cy\n# keep numbers\n");
  }

  await user.start({ "names/a.txt": list, "names/b.txt": list });
  await user.button("Dismiss").click();
  await user.button("Add # keep numbers").first().hover();
  for (const clickCount of [1, 2]) {
    await user.page.mouse.down({ clickCount });
    await user.page.mouse.up({ clickCount });
    await user.page.locator(".badge").getByText("1", { exact: true }).waitFor();
    await user.button("Add # keep numbers").hover();
  }
  assert.match(await user.notice.textContent(), /to names\/a\.txt/);
  assert.match((await user.problems()).join(), /names\/b\.txt/);
});

scenario("a file is read again in the encoding that the user picks", async (user) => {
  const ivan = Buffer.from([0xc8, 0xe2, 0xe0, 0xed, 0x0a]);
  await user.start({ "names/a.txt": ivan });
  await user.editor.press("x");
  await user.editor.press("Control+z");
  await user.button("Choose its encoding").click();
  await user.choice("Encoding").selectOption("windows-1251");
  assert.equal(await user.page.locator("dialog pre").textContent(), "Иван");
  await user.button("Save as UTF-8").click();
  assert.deepEqual([await user.differentNames(), await user.problems()], [["Иван"], []]);
  assert.deepEqual(await downloaded(user, "names/a.txt"), Buffer.from("Иван\n"));

  await user.button("Undo the change to names/a.txt").click();
  assert.deepEqual(await downloaded(user, "names/a.txt"), ivan);

  await user.button("Check them, to edit it").click();
  await user.button("Save as UTF-8").click();
  await user.button("Check them, to edit it").waitFor({ state: "detached" });
  await user.editor.press("x");
  assert.equal(await user.text(), "xÈâàí\n");
});
