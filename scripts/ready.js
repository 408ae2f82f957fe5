// Lets `npm start` and `npm test` run on a fresh clone. Plain JavaScript, since nothing is installed yet.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => number} */
const lastChangeIn = (folder) =>
  Math.max(...readdirSync(folder, { recursive: true }).map((file) => changedAt(join(folder, String(file)))));

/** @type {(command: string) => void} */
function run(command) {
  // Progress goes to standard error, so that the output of `npm start` is the program's own.
  const { status } = spawnSync(command, { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

// As `prepare`, this runs inside an install or a pack, and must not start another.
const mayInstall = process.env.npm_lifecycle_event !== "prepare";
const installedAt = changedAt("node_modules/.package-lock.json");
if (mayInstall && installedAt < changedAt("package-lock.json")) run("npm ci --include=dev --ignore-scripts");

const sourcesAt = Math.max(
  lastChangeIn("src"),
  lastChangeIn("scripts"),
  ...["package.json", "package-lock.json"].map(changedAt),
);
if (changedAt("dist/types/index.d.ts") < sourcesAt) run("npm run --silent build");
