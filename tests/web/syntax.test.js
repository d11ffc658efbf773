// Highlighting and completion.
import assert from "node:assert/strict";
import { scenario } from "./playground.js";

const marked = (user, kind) => user.page.locator(`.syntax-${kind}`).allTextContents();

async function complete(user, typed, offered) {
  await user.page.keyboard.type(typed);
  await user.page
    .locator(`.cm-completionLabel`)
    .and(user.page.getByText(offered, { exact: true }))
    .click();
}

scenario("patterns are highlighted", async (user) => {
  const steps = '{rank | age <= 9 | home = sea} {root | for $a, town, "b|c" | alliterates $d}';
  await user.start({ "names/a.grammar": `# Note\nmain = {human | upper} {1-9} ${steps}` });
  await user.text();
  assert.deepEqual(await marked(user, "comment"), ["# Note"]);
  assert.deepEqual(await marked(user, "reference"), ["human", "rank", "root", "town"]);
  assert.deepEqual(await marked(user, "step"), ["upper", "age", "home", "for", "alliterates"]);
  assert.deepEqual(await marked(user, "variable"), ["1-9", "9", "$a", "$d"]);
});

scenario("rewrites are highlighted and completed", async (user) => {
  await user.start({ "names/a.modifier": '# Note\nV: a e\n*y = &s\n"#" > h / # _ V\n' });
  await user.editor.press("Control+End");
  assert.deepEqual(await marked(user, "comment"), ["# Note"]);
  assert.deepEqual(await marked(user, "heading"), ["V:"]);
  assert.deepEqual(await marked(user, "variable"), ["*", "&"]);
  assert.deepEqual(await marked(user, "step"), [">", "/", "#", "_"]);
  assert.deepEqual(await marked(user, "reference"), ["V"]);
  await complete(user, "t > d / ", "V _ V");
  assert.match(await user.text(), /\nt > d \/ V _ V$/);
  assert.deepEqual(await user.problems(), []);
});

scenario("a completion closes its brace, once", async (user) => {
  await user.start({ "names/a.txt": "x", "names/beast.txt": "wolf" });
  await user.editor.press("End");
  await complete(user, "{bea", "beast");
  assert.equal(await user.text(), "x{beast}");
  await user.page.keyboard.type("}");
  assert.equal(await user.text(), "x{beast}");
  await user.page.keyboard.press("ArrowLeft");
  await complete(user, " | plu", "plural");
  assert.equal(await user.text(), "x{beast | plural}");
  assert.deepEqual(await user.differentNames(), ["xwolves"]);
});

scenario("steps that take more are completed, and so is what they take", async (user) => {
  await user.start({ "names/a.txt": "x", "names/beast.csv": "name,age\nwolf,3\nworm,9\n" });
  await user.editor.press("End");
  await complete(user, "{beast | age ", "<=");
  await complete(user, "5 | fo", "for");
  await complete(user, "town, bea", "beast");
  await complete(user, " | allit", "alliterates");
  await complete(user, "bea", "beast");
  assert.equal(await user.text(), "x{beast | age <= 5 | for town, beast | alliterates $beast}");
  assert.deepEqual(await user.differentNames(), ["xwolf"]);
});
