// Measures every speed and memory target, and prints Markdown. Words given as arguments pick rows.
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { cards, scaling } from "./analysis.ts";
import { commands, refusals } from "./commands.ts";
import { icepool, yipe } from "./peers.ts";
import { BARE_NODE, repeated, run } from "./processes.ts";
import { median, millis, printSection, type Section } from "./report.ts";

const PEERS = { ICEPOOL_DIR: icepool, YIPE_DIR: yipe };

const words = process.argv.slice(2).map((word) => word.toLowerCase());

function filtered(section: Section): Section {
  const rows = section.rows.filter(({ name }) =>
    words.every((word) => `${section.title} ${name}`.toLowerCase().includes(word)),
  );
  return { ...section, rows };
}

const peers = Object.entries(PEERS).flatMap(([setting, compare]) => {
  const folder = process.env[setting];
  if (!folder) console.error(`${setting} is not set, so that peer is left out: see docs/performance.md.`);
  return folder ? [compare(folder)] : [];
});
const sections = [commands, refusals, cards, scaling, ...peers]
  .map(filtered)
  .filter(({ rows }) => rows.length > 0);

if (sections.length === 0) {
  console.error(`No row of the benchmark matches "${words.join(" ")}".`);
  process.exit(2);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
const bare = millis(median(repeated(() => run(BARE_NODE).ms)));
console.log(
  `Measured on ${machine}, ${type()}, Node ${process.versions.node}. A bare \`node -e 0\` takes ${bare}.`,
);

const missed = sections.map(printSection).reduce((total, count) => total + count);
if (missed > 0) console.error(`\nTargets missed: ${missed}.`);
process.exitCode = missed > 0 ? 1 : 0;
