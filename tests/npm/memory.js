// node --expose-gc memory.js JOB: prints the memory in use after a tenth of the job, and after all.
import { setTimeout } from "node:timers/promises";
import { create } from "namegen";

const ng = await create();
ng.use("culture");

function work(instance) {
  instance.onReload(() => instance.generate("elf"));
  instance.generate("human");
  return instance;
}

function call(i) {
  if (i % 10 > 0) ng.generate(i % 10 === 1 ? "culture.english" : "human");
  else if (i % 1000 > 0) ng.generate("elf", { key: i, parts: true });
  else ng.command("name nobody");
}

const [count, step] = {
  calls: [1_000_000, call],
  "dropped instances": [1000, async () => work(await create())],
  "closed instances": [1000, () => work(ng.newInstance()).close()],
  "dropped streams": [20_000, () => ng.stream({ unique: true }).generate("elf")],
}[process.argv[2]];

const sizes = [];
for (let i = 1; i <= count; i++) {
  await step(i);
  if (i % (count / 10) > 0) continue;
  for (let round = 0; round < 2; round++) {
    gc();
    await setTimeout(0);
  }
  const { heapUsed, external } = process.memoryUsage(); // The second has WebAssembly's.
  sizes.push(heapUsed + external);
}
console.log(JSON.stringify([sizes[0], sizes.at(-1)]));
