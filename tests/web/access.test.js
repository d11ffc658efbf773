// The keyboard, a phone's width, and light and dark.
import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const MAX_TABS = 100;

async function tabTo(user, control) {
  for (let i = 0; i < MAX_TABS; i++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await user.page.keyboard.press("Tab");
  }
  assert.fail(`Tab never reaches ${control}`);
}

scenario("a mod is made and downloaded from the keyboard alone", async (user) => {
  const { keyboard } = user.page;
  const press = async (control) => {
    await tabTo(user, control);
    await keyboard.press("Enter");
    await user.settle();
  };
  await press(user.button("New mod"));
  await press(user.button("Add file"));
  await keyboard.type("inn.grammar");
  await press(user.field("Path"));
  await tabTo(user, user.editor);
  await keyboard.press("Control+a");
  await keyboard.type("main = The Key");
  assert.deepEqual(await user.differentNames(), ["The Key"]);

  await press(user.button("The Key").first());
  await press(user.button("The Key names/inn.grammar:1"));
  assert.equal(await user.selection(), "main = The Key");

  const download = user.page.waitForEvent("download");
  await press(user.button("Download"));
  assert.equal((await download).suggestedFilename(), "my_mod.zip");
});

scenario(
  "nothing is wider than a phone",
  async (user) => {
    const overflow = () =>
      user.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    assert.equal(await overflow(), 0);
    await user.start({ "names/a.csv": `name,b,c,d,e,f\n${"W".repeat(200)},1,2,3,4,5\n` });
    await user.page.getByText("Settings and filters").click();
    await user.page.locator(".names button").first().click();
    await user.button("Console").click();
    assert.equal(await overflow(), 0);

    for (const name of ["ants", "zebras"]) {
      await user.button("New faction").click();
      await user.page.keyboard.type(`${name}\n`);
    }
    const open = await user.page.locator('[title*="zebras"][aria-current="true"]').boundingBox();
    const tree = await user.page.locator(".tree").boundingBox();
    assert.ok(open.y >= tree.y - 1 && open.y + open.height <= tree.y + tree.height + 1);
  },
  { viewport: { width: 360, height: 640 } },
);

scenario(
  "on a phone, some names and the sign of work stay in view while typing",
  async (user) => {
    const glance = user.page.locator(".glance");
    await user.write("main = The Small Inn");
    await user.settle();
    assert.match(await glance.textContent(), /^The Small Inn · /);
    await user.page.keyboard.insertText("\na = {oops");
    await user.settle();
    assert.match(await glance.textContent(), /^Old: The Small Inn/);

    // As a browser does, to bring the editor's last line above the keyboard.
    const { y } = await glance.boundingBox();
    assert.ok(y < 400, `it is at ${y}`);
    await user.page.evaluate((distance) => scrollBy(0, distance), y + 100);
    assert.equal((await glance.boundingBox()).y, 0);

    await user.page.workers()[0].evaluate(() => {
      setTimeout(() => {
        for (;;);
      });
    });
    await user.page.keyboard.type("}");
    const sign = await glance.evaluate((element) => getComputedStyle(element, "::after").content);
    assert.equal(sign, '"Working…"');
  },
  { viewport: { width: 360, height: 640 } },
);

function brightness(colour) {
  const [red, green, blue] = colour.match(/\d+/g).map(Number);
  return (red + green + blue) / 3 / 255;
}

scenario("the colours follow the system's light and dark", async (user) => {
  const contrast = async (colorScheme) => {
    await user.page.emulateMedia({ colorScheme });
    const [ink, paper] = await user.page.locator(".output").evaluate((element) => {
      const { color, backgroundColor } = getComputedStyle(element);
      return [color, backgroundColor];
    });
    return brightness(paper) - brightness(ink);
  };
  assert.ok((await contrast("light")) > 0.6);
  assert.ok((await contrast("dark")) < -0.6);
});
