import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of each package that one of these bundled files came from. */
export function licencesOf(bundledFiles: Iterable<string>): string {
  const folders = Array.from(bundledFiles).flatMap(
    (file) => /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/"))?.[0] ?? [],
  );
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  return ["# Packages bundled into pushroll", ...notices].join("\n\n");
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}
