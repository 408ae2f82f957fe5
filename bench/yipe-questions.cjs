// The questions that @yipe/dice can answer. Prints the answer to one, and the time spent computing it.
const { createRequire } = require("node:module");
const { join } = require("node:path");

const [folder, name] = process.argv.slice(2);
const { d, roll } = createRequire(join(folder, "package.json"))("@yipe/dice/builder");
const questions = { sum: () => roll(100, 100), keep: () => d(20).keepHighest(100, 50) };

const began = performance.now();
const pmf = questions[name]().toPMF(0);
const answer = { chances: Object.fromEntries(pmf.support().map((total) => [total, pmf.pAt(total)])) };
console.log(JSON.stringify({ ms: performance.now() - began, answer }));
