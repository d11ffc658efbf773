// What the page says when the browser may not keep the work.
import assert from "node:assert/strict";
import { scenario } from "./playground.js";

/** Browsers decide by signs that a test can't give, such as a bookmark. */
async function answerPersist(user, answer) {
  await user.page.evaluate((isGranted) => {
    navigator.storage.persist = async () => {
      window.timesAsked = (window.timesAsked ?? 0) + 1;
      return isGranted;
    };
  }, answer);
}

scenario("the page asks once for persistent storage", async (user) => {
  await answerPersist(user, true);
  await user.write("main = One");
  await user.page.waitForFunction(() => window.timesAsked);
  await user.write("main = Two");
  await user.settle();
  assert.equal(await user.page.evaluate(() => window.timesAsked), 1);
  assert.equal(await user.page.getByText("Not downloaded").count(), 0);
});

scenario("if that is refused, a mod is marked until it is downloaded as it is", async (user) => {
  const mark = user.page.getByText("Not downloaded");
  const label = () => user.page.locator('optgroup[label="Yours"] option').getAttribute("label");
  await answerPersist(user, false);
  await user.write("main = One");
  await mark.waitFor();
  assert.equal(await label(), "• taverns");
  await user.download();
  await user.reload();
  assert.deepEqual([await mark.count(), await label()], [0, "taverns"]);
  await user.write("main = Two");
  await mark.waitFor();
});

scenario("an error's notice goes with the next edit, or with the mod", async (user) => {
  for (const goOn of [() => user.write("main = One"), () => user.openMod("ratfolk")]) {
    await user.openFiles({ "bad.zip": "PK no zip" });
    assert.equal(await user.page.locator(".notice.error").count(), 1);
    await goOn();
    assert.equal(await user.notice.count(), 0);
  }
});

scenario("a failed write is told of until the mod is stored", async (user) => {
  await user.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.isFull = true;
    IDBObjectStore.prototype.put = function (...record) {
      if (window.isFull) throw new DOMException("the disk is full", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await user.write("main = One");
  assert.match(await user.notice.textContent(), /can't keep this mod/);
  await user.openMod("ratfolk");
  assert.equal(await user.notice.count(), 1);

  await user.page.evaluate(() => {
    window.isFull = false;
  });
  await user.openMod("taverns", "Yours");
  await user.write("main = Two");
  await user.notice.waitFor({ state: "detached" });
});
