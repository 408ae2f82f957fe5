import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";

it("loads at most 150 KB of compressed script on the player's page", () => {
  const page = readFileSync("dist/web/table/index.html", "utf8");
  const scripts = Array.from(page.matchAll(/"(\/assets\/[^"]+\.js)"/g), ([, path]) =>
    readFileSync(`dist/web/table${path}`),
  );
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThanOrEqual(150_000);
});
