import { execSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { build as buildPage } from "vite";

function filesEnding(folder: string, ending: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.filter((file) => file.endsWith(ending)).map((file) => join(folder, file));
}

rmSync("dist", { recursive: true, force: true });

await build({
  entryPoints: ["src/index.ts"],
  outdir: "dist",
  bundle: true,
  format: "esm",
  platform: "browser",
  target: "es2023",
});

// Bundled, the command line starts in a third of the time. Lazy imports become chunks of their own.
await build({
  entryPoints: ["src/cli/main.ts", ...filesEnding("src", ".thread.ts")],
  entryNames: "[name]",
  outdir: "dist/cli",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  external: ["libsql"],
  loader: { ".test.ts": "empty" },
  logOverride: { "empty-glob": "silent" },
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
chmodSync("dist/cli/main.js", 0o755);

for (const configFile of filesEnding("src", "vite.config.ts"))
  await buildPage({ configFile, logLevel: "warn" });

// Last, since scripts/ready.js takes this output as the mark of a finished build.
execSync("tsc --project tsconfig.types.json", { stdio: "inherit" });
