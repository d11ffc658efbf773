// node peers.js COUNT faker, or COUNT tracery PATH KEY: prints the best time, in seconds, that the
// library takes for so many names. Without arguments it only shows that the packages are there.
import { readFileSync } from "node:fs";
import { faker } from "@faker-js/faker/locale/en";
import tracery from "tracery-grammar";

const ROUNDS = 8; // The first few warm up Node's compiler.

function seconds(body) {
  const [used, start] = [process.cpuUsage(), performance.now()];
  body();
  const { user, system } = process.cpuUsage(used);
  // Processor time counts Node's other threads, and the clock counts other programs.
  return Math.min((user + system) / 1e6, (performance.now() - start) / 1e3);
}

const PEERS = {
  faker: () => () => faker.person.fullName(),
  tracery(path, key) {
    const json = JSON.parse(readFileSync(path, "utf8"));
    const rules = json.grammar ?? json;
    if (!(key in rules)) throw new Error(`${path} has no key ${key}`);
    const grammar = tracery.createGrammar(rules);
    grammar.addModifiers(tracery.baseEngModifiers);
    const rule = `#${key}#`;
    return () => grammar.flatten(rule);
  },
};

const [count, peer, ...rest] = process.argv.slice(2);
if (peer) {
  const [name, names] = [PEERS[peer](...rest), Number(count)];
  const loop = () => {
    for (let i = 0; i < names; i++) name();
  };
  console.log(Math.min(...Array.from({ length: ROUNDS }, () => seconds(loop))));
}
