// node tracery_cases.js COUNT: prints seeded random grammars with actions, each on one line, and
// after each a line with every text that tracery-grammar gives for it, and its odds.
import tracery from "tracery-grammar";

const KEYS = ["origin", "p", "q", "r", "s"]; // Each picks only those after it, so all finish.
const SET_KEYS = ["r", "s", "x", "y"];
const MOST_WAYS = 300;

let state = 1;
function below(count) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * count);
}

const oneOf = (items) => items[below(items.length)];
const several = (most, make) => Array.from({ length: 1 + below(most) }, make);
const letter = () => oneOf("abcde");
const keyAfter = (key) => oneOf([...KEYS.slice(KEYS.indexOf(key) + 1), "x", "y"]);
const pick = (key) => `#${keyAfter(key)}#`;

// tracery-grammar cuts an action at every colon and comma, so none is put inside another.
function action(key) {
  const text = () => oneOf([letter(), letter(), pick(key), letter() + pick(key), ""]);
  return oneOf([
    `[${oneOf(SET_KEYS)}:${text()}]`,
    `[${oneOf(SET_KEYS)}:${several(3, text)}]`,
    `[${oneOf(SET_KEYS)}:POP]`,
    `[${pick(key)}]`,
  ]);
}

function piece(key) {
  return oneOf([
    letter(),
    pick(key),
    pick(key),
    action(key),
    action(key),
    `#${several(2, () => action(key)).join("")}${keyAfter(key)}#`,
    `#${keyAfter(key)}.replace(${letter()},${oneOf(["", letter(), letter() + letter()])})#`,
  ]);
}

// A name is never empty, and x and y have no rules until an action gives them some.
function randomGrammar() {
  const rule = (key) => several(key === "s" ? 1 : 4, () => piece(key)).join("");
  const grammar = Object.fromEntries(KEYS.map((key) => [key, several(2, () => rule(key))]));
  grammar.origin = grammar.origin.map((text) => `[x:a][y:b,c]=${text}#r##s##x#`);
  return grammar;
}

// Takes each way through the choices in turn. Undefined if there are too many, or if one is an
// error in Tracery, which shows as ((key)).
function oddsOfTexts(rules) {
  const [odds, choices] = [new Map(), []];
  for (let ways = 0; ways < MOST_WAYS; ways++) {
    let made = 0;
    tracery.RuleSet.prototype.selectRule = function () {
      choices[made] ??= { index: 0, count: this.defaultRules.length };
      return this.defaultRules[choices[made++].index];
    };
    const grammar = tracery.createGrammar(rules);
    grammar.addModifiers({ replace: tracery.baseEngModifiers.replace });
    const text = grammar.flatten("#origin#");
    if (grammar.hasFailed) return undefined;
    odds.set(text, (odds.get(text) ?? 0) + choices.reduce((share, c) => share / c.count, 1));
    while (choices.length > 0 && ++choices.at(-1).index === choices.at(-1).count) choices.pop();
    if (choices.length === 0) return odds;
  }
  return undefined;
}

// An action or `replace` could hide such an error from the text.
const { selectRule } = tracery.Symbol.prototype;
tracery.Symbol.prototype.selectRule = function (node, errors) {
  this.grammar.hasFailed ||= this.stack.length === 0;
  return selectRule.call(this, node, errors);
};

for (let left = Number(process.argv[2]); left > 0; ) {
  const rules = randomGrammar();
  const odds = oddsOfTexts(rules);
  if (!odds) continue;
  console.log(JSON.stringify(rules));
  console.log([...odds].flat().join(" "));
  left--;
}
