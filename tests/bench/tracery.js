// node tracery.js PATH KEY COUNT: prints the best time, in seconds, that tracery-grammar takes to
// expand the key so many times. Without arguments it only shows that the package is there.
import { readFileSync } from "node:fs";
import tracery from "tracery-grammar";

const ROUNDS = 8; // The first few warm up Node's compiler.

function seconds(body) {
  const [used, start] = [process.cpuUsage(), performance.now()];
  body();
  const { user, system } = process.cpuUsage(used);
  // Processor time counts Node's other threads, and the clock counts other programs.
  return Math.min((user + system) / 1e6, (performance.now() - start) / 1e3);
}

const [path, key, count] = process.argv.slice(2);
if (path) {
  const json = JSON.parse(readFileSync(path, "utf8"));
  const rules = json.grammar ?? json;
  if (!(key in rules)) throw new Error(`${path} has no key ${key}`);
  const grammar = tracery.createGrammar(rules);
  grammar.addModifiers(tracery.baseEngModifiers);
  const [rule, names] = [`#${key}#`, Number(count)];
  const expand = () => {
    for (let i = 0; i < names; i++) grammar.flatten(rule);
  };
  console.log(Math.min(...Array.from({ length: ROUNDS }, () => seconds(expand))));
}
