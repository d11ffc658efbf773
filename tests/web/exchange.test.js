// Bringing files in, and taking a mod out as a zip or a link.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, unzipSync, zipSync } from "fflate";
import { folderOf, native, scenario } from "./playground.js";

const ENCODED = {
  "utf8.txt": Buffer.from("\ufeffZoë\r\n"),
  "utf16.txt": Buffer.from("\ufeffZoë\r\n", "utf16le"),
  "ansi.txt": Buffer.from("Zoë\r\n", "latin1"),
};

scenario("dropped files are read in any encoding, and leave as they came", async (user) => {
  await user.start({ "mod.conf": "" });
  const folder = folderOf(ENCODED);
  const notice = await user.drop(...Object.keys(ENCODED).map((name) => join(folder, name)));
  assert.equal(notice, "Added 3 files.");
  for (const name of Object.keys(ENCODED)) {
    await user.page.getByTitle(`names/${name}`).click();
    await user.show(name.replace(".txt", ""));
    assert.deepEqual(await user.differentNames(), ["Zoë"], name);
    assert.equal(await user.text(), "Zoë\n", name);
  }
  const zipped = unzipSync(readFileSync(join(await user.download(), "mods/mine.zip")));
  for (const [name, bytes] of Object.entries(ENCODED)) {
    assert.deepEqual(Buffer.from(zipped[`mine/names/${name}`]), bytes);
  }
});

scenario("a dropped folder and a dropped zip become mods", async (user) => {
  const zip = zipSync({
    "bats/names/bat.txt": strToU8("Flit\n"),
    "__MACOSX/bats/names/._bat.txt": strToU8("\0"),
  });
  const folder = folderOf({ "owls/names/night/owl.txt": "Hoot\n", "bats-1.2.zip": zip });
  await user.drop(join(folder, "owls"));
  assert.deepEqual(await user.files(), ["names/night/owl.txt"]);
  assert.deepEqual(await user.differentNames(), ["Hoot"]);
  await user.drop(join(folder, "bats-1.2.zip"));
  assert.deepEqual(await user.files(), ["names/bat.txt"]);
  assert.deepEqual(await user.differentNames(), ["Flit"]);
  assert.deepEqual(await user.ownMods(), ["bats-1.2", "owls"]);
});

scenario("a damaged zip gets a message, and changes nothing", async (user) => {
  const names = await user.names();
  assert.match(await user.openFiles({ "bad.zip": "PK no zip" }), /the zip is damaged/);
  assert.deepEqual(await user.names(), names);
});

scenario("the downloaded zip loads as it is", async (user) => {
  await user.start({ "names/русалка.txt": "Рада {human.surname}\n" }, "река");
  const mods = join(await user.download(), "mods");
  assert.deepEqual(
    await user.names(),
    native("--mods", mods, "name", "русалка", "20", "--seed", "1"),
  );
});

scenario("a link gives someone else the mod and its names", async (user, visit) => {
  await user.start({ "names/a.txt": "Ann", "names/b.txt": "Sir {human}" });
  await user.show("b");
  await user.field("Seed").fill("a & b");
  const link = await user.copy("Share");
  assert.equal(new URL(link).search, "");

  const friend = await visit(link);
  assert.deepEqual(await friend.files(), await user.files());
  assert.deepEqual(await friend.names(), await user.names());
  await friend.reload();
  assert.deepEqual(await friend.ownMods(), ["mine"]);

  const unlucky = await visit(link.slice(0, -30));
  assert.match(await unlucky.notice.textContent(), /cut short/);
});

scenario("a mod that is too large for a link says so", async (user) => {
  const hash = (i) => createHash("sha256").update(String(i)).digest("hex");
  await user.start({ "names/a.txt": Array.from({ length: 600 }, (_, i) => hash(i)).join("\n") });
  const notice = await user.noticeOf(() => user.button("Share").click());
  assert.match(notice, /too large for a link.*Download it/);
});

scenario("a faction's folder keeps its name", async (user) => {
  await user.start({ "team_names.txt": "The Horde", "default.txt": "Grub" }, "orcs");
  assert.deepEqual(await user.files(), ["names/orcs/default.txt", "names/orcs/team_names.txt"]);
});

scenario("a link carries the settings", async (user, visit) => {
  await user.start({ "names/a.txt": "Port {$river}" });
  await user.page.getByText("Settings and filters").click();
  await user.choice("Setting 1").fill("river");
  await user.field("Text of setting 1").fill("A=B");
  const friend = await visit(await user.copy("Share"));
  assert.deepEqual(await friend.differentNames(), ["Port A=B"]);
});

scenario("downloading a broken mod says that it isn't ready", async (user) => {
  await user.start({ "names/a.txt": "{oops" });
  assert.match(await user.noticeOf(() => user.download()), /not ready for a game/);
});
