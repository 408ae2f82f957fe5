import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const examples = ["README.md", "docs/library.md"].flatMap((page) =>
  [...readFileSync(page, "utf8").matchAll(/```js\n(.*?)```/gs)].map(([, code], index) => ({
    page,
    index,
    code,
  })),
);

describe("the examples in the docs", () => {
  it.each(examples)("$page, number $index, prints what it says", ({ code }) => {
    // Run from the package's root, "pushroll" is the built package itself.
    const printed = execFileSync(process.execPath, ["--input-type=module"], {
      input: code,
      encoding: "utf8",
    });
    const promised = [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
    expect(promised).not.toEqual([]);
    expect(printed.trimEnd().split("\n")).toEqual(promised);
  });
});
