import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as yaml from "yaml";
import { Refusal } from "../base/refusal.ts";
import { byName, group, list, optional, text, toggle, whole } from "../engine/fields.ts";
import { effort } from "../games/effort/index.ts";
import { writeSheetFile } from "./new-files.ts";
import { readSheetFile, updateSheetFile } from "./sheet-file.ts";
import { YAML_STYLE } from "./written.ts";

const open = (game, text) => readSheetFile(game, { name: "hero.yaml", text });

/** The text after a change to its first character. */
function saved(text, change) {
  const file = open(effort, text);
  return updateSheetFile(file, file.characters.with(0, { ...file.characters[0], ...change }));
}

describe("a save changes only what play changed", () => {
  const claim = { motive: "Home", impact: "risk", decision: "Stayed" };

  test("comments, spelling, order and unknown keys stay", () => {
    const before =
      "# Zoë\r\n\r\nPlayer: 'Sam'\r\nEFFORT:    +5   # earned\nBirth Month: June\r\ngear: [rope,lamp]";
    expect(saved(before, { effort: 2 })).toBe(before.replace("+5", "2"));
    expect(saved(before, {})).toBe(before);
  });

  test.each([
    [
      "a key that had its default",
      "name: A # me\n# end\n",
      { effort: 1 },
      "name: A # me\neffort: 1\n# end\n",
    ],
    ["a blank value", "birth-month: # soon\n", { birthMonth: 2 }, "birth-month: 2 # soon\n"],
    ["a first entry", "ambitions: [] # few\r\n", { ambitions: ["x"] }, "ambitions: # few\r\n  - x\r\n"],
    ["a last entry", "ambitions: # few\n- x\nname: A", { ambitions: [] }, "ambitions: [] # few\nname: A"],
    ["a list in brackets", "ambitions: [x, y]", { ambitions: ["y", "a, b"] }, 'ambitions: [y, "a, b"]'],
    [
      "the middle of a list",
      "ambitions:\n  - x # one\n  - y # two\n  # three\n  - z\n",
      { ambitions: ["x", "z"] },
      "ambitions:\n  - x # one\n  # two\n  # three\n  - z\n",
    ],
    ["tabs", "gifts:\n\tA: 1\n", { gifts: { A: 2, B: 3 } }, "gifts:\n\tA: 2\n\tB: 3\n"],
    ["four spaces", "gifts:\n    A: 1\n", { ambitions: ["x"] }, "gifts:\n    A: 1\nambitions:\n    - x\n"],
    [
      "the unknown keys of an entry that moves up",
      "claims:\n- {motive: Old, impact: risk}\n- {motive: Home, impact: risk, decision: Stayed, night: 2}",
      { claims: [claim] },
      "claims:\n- {motive: Home, impact: risk, decision: Stayed, night: 2}",
    ],
    [
      "a value that another character shares",
      "- name: A\n  effort: &same 5\n- name: B\n  effort: *same\n",
      { effort: 1 },
      "- name: A\n  effort: &same 1\n- name: B\n  effort: 5\n",
    ],
    [
      "a merged value",
      "base: &b {effort: 5}\n<<: *b\n",
      { effort: 0 },
      "base: &b {effort: 5}\n<<: *b\neffort: 0\n",
    ],
  ])("%s", (_, before, change, after) => {
    expect(saved(before, change)).toBe(after);
  });

  test.each([undefined, 2, 4, "\t"])("JSON indented by %j stays so", (indent) => {
    const sheet = { Name: "A", effort: 5, ambitions: ["x"], hp: 1.5 };
    const after = saved(JSON.stringify(sheet, undefined, indent), {
      effort: 2,
      ambitions: [],
      claims: [claim],
    });
    const expected = JSON.stringify(
      { ...sheet, effort: 2, ambitions: [], claims: [claim] },
      undefined,
      indent,
    );
    expect(indent ? after : after.replaceAll(" ", "")).toBe(expected);
  });

  test("a change that would break an alias is refused", () => {
    expect(() => saved("ambitions:\n  - &a x\nmotto: *a", { ambitions: [] })).toThrow(
      "hero.yaml is left as it was",
    );
  });
});

const nested = {
  ...effort,
  sheet: () => ({
    hitPoints: whole("Hit points", { min: -9, default: 0 }),
    note: optional(text("Note")),
    dice: byName("Dice", group("Die", { worn: toggle("Worn"), marks: list("Marks", whole("Mark")) })),
    costs: list("Costs", group("Cost", { words: text("Words"), tags: byName("Tags", text("Tag")) })),
    grid: list("Grid", list("Row", text("Cell"))),
  }),
};
const words = fc.constantFrom(
  "a",
  "b c",
  "x: y",
  "# no",
  "null",
  "1",
  "- z",
  "[é], {}",
  '"',
  "*",
  "it's",
  "<<",
  "// x",
);
const few = (of) => fc.array(of, { maxLength: 3 });
const named = (of) => fc.dictionary(words, of, { maxKeys: 3, noNullPrototype: true });
const sheet = (name) =>
  fc.record({
    name: fc.constant(name),
    hitPoints: fc.integer({ min: -2, max: 2 }),
    note: fc.option(words, { nil: undefined }),
    dice: named(fc.record({ worn: fc.boolean(), marks: few(fc.nat(3)) })),
    costs: few(fc.record({ words, tags: named(words) })),
    grid: few(few(words)),
  });
const party = fc.tuple(sheet("A"), sheet("B"));
const stringify = (value, style) => yaml.stringify(value, { ...YAML_STYLE, ...style });
const STYLES = {
  starter: (characters) => writeSheetFile(nested, {}, characters),
  json: (characters) => JSON.stringify({ party: characters }),
  "json with tabs": (characters) => JSON.stringify(characters, undefined, "\t"),
  flow: (characters) => stringify({ party: characters }, { collectionStyle: "flow" }),
  "unindented lists": (characters) => stringify({ party: characters }, { indentSeq: false }).trimEnd(),
  "tabs and CRLF": (characters) => stringify(characters).replaceAll("  ", "\t").replaceAll("\n", "\r\n"),
  "a comment on each line": (characters) =>
    stringify(characters, { indent: 4 }).replaceAll("\n", " # mine\n"),
};

test.each(Object.keys(STYLES))("any change to a file written as %s reads back", (style) => {
  fc.assert(
    fc.property(party, party, (before, after) => {
      const text = updateSheetFile(open(nested, STYLES[style](before)), after);
      expect(open(nested, text).characters).toEqual(after);
      if (style.startsWith("json")) JSON.parse(text);
    }),
    { numRuns: 40 },
  );
});

test("a mangled file is read and saved, or cleanly refused", () => {
  const scrap = fc.constantFrom(
    ..."\n\t\r :-#,[]{}\"'&*!|>?%~\u00a0\ufeff",
    "",
    "\n  ",
    "&a ",
    "*a",
    "<<: ",
    "? ",
    "---\n",
    "!!set ",
    "toString: ",
  );
  const slips = fc.array(fc.tuple(fc.nat(), fc.nat(4), scrap), { minLength: 1, maxLength: 3 });
  let saves = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(STYLES)),
      party,
      slips,
      sheet("A"),
      (style, before, all, changed) => {
        const mangled = all.reduce(
          (text, [at, cut, put]) =>
            text.slice(0, at % text.length) + put + text.slice((at % text.length) + cut),
          style(before),
        );
        try {
          const file = open(nested, mangled);
          const wanted = file.characters.with(0, { ...changed, name: file.characters[0].name });
          expect(open(nested, updateSheetFile(file, wanted)).characters).toEqual(wanted);
          saves++;
        } catch (error) {
          if (!(error instanceof Refusal) || error.code === "rule-fault") throw error;
          expect(error.message).toMatch(/^hero\.yaml[^\p{Cc}]+[.?]$/u);
        }
      },
    ),
    { numRuns: 400 },
  );
  expect(saves).toBeGreaterThan(20);
});
