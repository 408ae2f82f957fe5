import { expect, test } from "vitest";
import { bar, table, widthOf, wrapped } from "./layout.ts";
import { styleOf } from "./style.ts";

test("colour and accents take no room, and wide letters take two columns", () => {
  expect([styleOf(true).good("yes"), "Zoe\u0308", "武士"].map(widthOf)).toEqual([3, 3, 4]);
});

test("text breaks at spaces only", () => {
  expect(wrapped("one two\u00a0three four", 11, "  ")).toBe("  one\n  two\u00a0three\n  four");
});

test("a table aligns its columns and leaves out an empty one", () => {
  const rows = [
    ["a", "", "1", "x"],
    ["bbb", "", "100", ""],
  ];
  expect(table(rows, { right: [2] })).toBe("a      1  x\nbbb  100");
});

test("the last column wraps in place, or goes below where there is no room", () => {
  const rows = [["name", "one two three"]];
  expect(table(rows, { width: 14, narrowest: 8 })).toBe("name  one two\n      three");
  expect(table(rows, { width: 14, narrowest: 9 })).toBe("name\n      one two\n      three");
});

test("a bar is empty only for nothing", () => {
  expect([0, 1e-9, 0.5, 1].map((share) => bar(share, 3))).toEqual(["", "▏", "█▌", "███"]);
});
