// Names from Node, against person.fullName() of @faker-js/faker.
import { createRequire } from "node:module";
import { create } from "namegen";

const { faker } = createRequire(`${process.env.ROOT}/`)("@faker-js/faker/locale/en");

const [ROUNDS, NAMES, TARGET] = [20, 20_000, 2];

const ng = await create();
ng.use("culture");
const stream = ng.stream();
const jobs = {
  faker: () => faker.person.fullName(),
  "culture.english": () => ng.generate("culture.english"),
  "culture.english from a stream": () => stream.generate("culture.english"),
  "culture.english with a key": (key) => ng.generate("culture.english", { key }),
  human: () => ng.generate("human"),
};

function nanoseconds(job) {
  const [used, start] = [process.cpuUsage(), performance.now()];
  for (let i = 0; i < NAMES; i++) job(i);
  const { user, system } = process.cpuUsage(used);
  // Processor time counts Node's other threads, and the clock counts other programs.
  return Math.min((user + system) * 1e3, (performance.now() - start) * 1e6) / NAMES;
}

const best = {};
for (let round = 0; round < ROUNDS; round++) {
  for (const [name, job] of Object.entries(jobs)) {
    best[name] = Math.min(best[name] ?? Infinity, nanoseconds(job));
  }
}
const { faker: theirs, ...ours } = best;
for (const [name, time] of Object.entries(ours)) {
  const detail = `${time.toFixed(0)} ns against ${theirs.toFixed(0)} ns`;
  console.log(`${name.padEnd(32)}${(theirs / time).toFixed(1)} times as fast as faker, ${detail}`);
}
const isMet = theirs / ours["culture.english"] >= TARGET;
console.log(`culture.english at least ${TARGET} times: ${isMet ? "met" : "MISSED"}`);
