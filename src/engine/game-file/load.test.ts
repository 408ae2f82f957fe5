import { describe, expect, test } from "vitest";
import { quick, start } from "../../../test/support/play.ts";
import { effort } from "../../games/effort/index.ts";
import { readRules } from "../sheets.ts";
import { byName, done, group, list, pick, text, toggle, whole } from "../toolkit.ts";
import { gameFromModule, importGame } from "./load.ts";

const check = { start: () => ({ state: null }), step: () => done(["hit"]) };
const least = { id: "tiny-rule", tiers: ["near-miss", { id: "hit", win: true }], procedures: { check } };
const load = (parts = {}) => gameFromModule({ default: () => ({ ...least, ...parts }) }, "tiny.js", [effort]);
const withCheck = (parts) => ({ procedures: { check: { ...check, ...parts } } });

describe("what a game leaves out", () => {
  const sheet = {
    luck: whole("Luck", { max: 9, default: 0, typical: 4, resource: "asset" }),
    harm: whole("Harm", { max: 3, default: 0, resource: "burden" }),
    might: whole("Might", { typical: 2 }),
    cursed: toggle("Cursed", { typical: true }),
    kin: pick("Kin", { elf: "Elf", orc: "Orc" }, { default: "orc" }),
    skills: byName("Skills", whole("Rank")),
    debts: list("Debts", group("Debt", { to: text("To"), sum: whole("Sum") })),
  };

  test("is named after its ids", () => {
    const game = load(withCheck({ options: { spendLuck: {} } }));
    expect(game).toMatchObject({ title: "Tiny rule", gm: "GM", credit: "", houseRules: {} });
    expect(game.tiers[0]).toEqual({ id: "near-miss", label: "Near miss", win: false });
    expect(game.procedures.check).toMatchObject({
      label: "Check",
      options: { spendLuck: { label: "Spend luck" } },
    });
  });

  test("spells out its story costs as risks", () => {
    const { risks } = load({ storyCosts: { measures: ["scar"], values: ["light", "deep"] } }).procedures
      .check;
    expect(risks.map(({ text, happens }) => [text, happens({}, {}, { scar: "deep" })])).toEqual([
      ["this has a light cost", false],
      ["this has a deep cost", true],
    ]);
  });

  test("has samples of typical values, and given samples are filled in", () => {
    expect(load({ sheet }).samples).toHaveLength(3);
    expect(load({ sheet }).samples[0]).toMatchObject({ name: "Ada", luck: 4, might: 2, cursed: true });
    expect(load({ sheet, samples: [{ name: "Zed", might: 1 }] }).samples).toMatchObject([
      { name: "Zed", luck: 0 },
    ]);
  });

  test("has a layout that shows every field", () => {
    const game = load({ sheet });
    const zed = { ...game.samples[0], skills: { Climb: 2 }, debts: [{ to: "Ma", sum: 5 }] };
    expect(game.layout(zed, {})).toEqual([
      { kind: "pips", label: "Luck", field: ["luck"], value: 4, max: 9 },
      { kind: "track", label: "Harm", field: ["harm"], value: 0, max: 3 },
      { kind: "tags", tags: [{ label: "Cursed" }, { label: "Kin: Orc" }] },
      { kind: "ratings", label: "Ratings", rows: [{ label: "Might", value: 2 }] },
      { kind: "ratings", label: "Skills", rows: [{ label: "Climb", value: 2 }] },
      { kind: "list", label: "Debts", items: [{ text: "Ma, 5" }] },
    ]);
  });

  test("has inputs from the set-up and the sheet, with the rest from the first sample", () => {
    const setup = ({ sheet }) => ({
      skill: pick("Skill", Object.keys(sheet.skills)),
      about: text("About", { default: "" }),
    });
    const game = load({
      sheet,
      samples: [{ name: "Zed", might: 1, skills: { Climb: 2 } }],
      ...withCheck({ setup }),
    });
    expect(Object.keys(game.quick.inputs({}))).toEqual(["skill", "luck", "harm", "might", "cursed", "kin"]);
    expect(quick(game, { skill: "climb", might: 3 }).sheet).toMatchObject({
      luck: 0,
      might: 3,
      skills: { Climb: 2 },
    });
  });

  test("has inputs that follow the house rules", () => {
    const game = load({
      houseRules: { cap: whole("Cap", { default: 9 }) },
      sheet: ({ cap }) => ({ luck: whole("Luck", { max: cap, default: 0, typical: 4 }) }),
    });
    expect(game.quick.inputs(readRules(game, { cap: 2 })).luck.max).toBe(2);
    expect(quick(game, { luck: 1 }, { cap: 2 }).sheet.luck).toBe(1);
  });

  test("measures the result and the resources, unless it gives measures of its own", () => {
    expect(start(load({ sheet }), "check", { might: 1 }).measures).toEqual({
      result: "hit",
      luck: 0,
      harm: 0,
    });
    expect(quick(load(withCheck({ step: () => done(["hit"], { total: 7 }) })), {}).measures).toEqual({
      total: 7,
    });
  });
});

test.each([
  [{ id: undefined }, "id is missing: give a word of letters"],
  [
    { id: "my game" },
    'id must be a word of letters, digits and hyphens, such as "spend-luck", not "my game"',
  ],
  [{ id: "Effort" }, 'the id "Effort" belongs to a built-in game: choose another'],
  [{ tier: [] }, 'a game has no part called "tier": did you mean tiers?'],
  [{ tiers: [] }, "tiers must be a list of one entry or more"],
  [{ tiers: ["miss", "hit"] }, "none of the tiers is a win"],
  [{ tiers: ["hit", { id: "hit", win: true }] }, 'two tiers are called "hit"'],
  [{ procedures: { roll: check } }, "procedures.check is missing"],
  [withCheck({ step: undefined }), "procedures.check.step is missing: give a function"],
  [
    withCheck({ options: { push: { role: "reroll" } } }),
    'procedures.check.options.push.role must be "push", "boost" or "relief"',
  ],
  [withCheck({ options: { "a:b": {} } }), "a key of procedures.check.options must be a word"],
  [withCheck({ setup: () => ({ dc: 10 }) }), "procedures.check.setup.dc must be a field"],
  [{ sheet: { luck: 5 } }, 'sheet.luck must be a field, such as whole("Luck", { max: 99 }), not 5'],
  [{ sheet: () => ({ luck: 5 }) }, "sheet.luck must be a field"],
  [
    { sheet: { luck: whole("Luck", { max: 5, default: 6 }) } },
    "the default of sheet.luck must be a whole number from 0 to 5",
  ],
  [
    { sheet: { luck: whole("Luck", { resource: true }) } },
    'the resource of sheet.luck must be "asset" or "burden"',
  ],
  [{ sheet: { luck: whole("Luck", { maximum: 5 }) } }, 'sheet.luck has no setting called "maximum"'],
  [{ houseRules: { cap: whole("Cap") } }, "houseRules.cap needs a default"],
  [{ samples: [{ name: "Zed", luck: 1 }] }, 'the sample "Zed" is not legal: There is no field "luck"'],
])("a game of the wrong shape is refused: %#", (parts, message) => {
  expect(() => load(parts)).toThrow(`tiny.js: ${message}`);
});

test.each([
  ["export const game = 1", /^my rule.js: it has no default export/],
  ["export default {}", /^my rule.js: its default export is no function/],
  ["export default () => { id: 1 }", /returns nothing/],
  ["export default async () => ({})", /without async/],
  ['import x from "./x.js"', /imports nothing/],
  ["\n\nexport default () => missing", /^my rule.js, line 3: missing is not defined\.$/],
  ["\nnull.x", /^my rule.js, line 2: /],
])("the module %j is refused", async (text, message) => {
  await expect(importGame({ file: "my rule.js", text })).rejects.toThrow(message);
});

test.each([
  ["roll(pool(1, 6), sum, () => ({ state: 1 }))", /arguments of roll.*\(slip.js, line 4\)/],
  ['choice([{ id: "a" }])', /arguments of choice.*line 4/],
  ['done("hit")', /list of tiers.*line 4/],
  ["sheet.luck--", /read only.*line 4/],
  ["state.turn++", /read only.*line 4/],
  ["roll([pool(1, 6)], sum, (face) => ({ state: { total: face + sheet.skill } }))", /total is NaN/],
  ["roll([pool(1, 6)], sum, (face) => ({ face }))", /a move has no state/],
])("the slip %s is refused in play, and changes no sheet", async (step, message) => {
  const text = `export default ({ choice, done, pool, roll, sum, whole }) => ({
    id: "slip", tiers: [{ id: "hit", win: true }], sheet: { luck: whole("Luck") },
    procedures: { check: { start: () => ({ state: { turn: 0 } }),
      step: (state, { sheet }) => ${step} } } })`;
  const play = quick(await importGame({ file: "slip.js", text }), { luck: 3 });
  expect(() => play.odds("result")).toThrow(message);
  expect(play.sheet.luck).toBe(3);
});
