import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../base/refusal.ts";
import { looksLikeNotation, parseNotation } from "./notation.ts";
import { notationOdds } from "./notation-odds.ts";
import { landNotation } from "./notation-roll.ts";
import { seededRandom, throwDice } from "./random.ts";

const land = (text, ...faces) => landNotation(parseNotation(text), faces);

describe("notation as people type it", () => {
  test.each([
    ["1D20+4", "1d20 + 4"],
    ["3D12KH2", "3d12kh2"],
    ["D%", "1d100"],
    ["1d20\u22122", "1d20 − 2"],
    ["1d20\u20132", "1d20 − 2"],
    ["1d20\u20142", "1d20 − 2"],
    [" 2 d 6\t+ 1 ", "2d6 + 1"],
    ["\u00a02d6\u00a0+\u202f1\u200b", "2d6 + 1"],
    ["4d6 kh 3", "4d6kh3"],
    ["3W20", "3d20"],
    ["1w6", "1d6"],
    ["2d6+-1", "2d6 − 1"],
    ["2d6 - -1", "2d6 + 1"],
    ["-d4+10", "−1d4 + 10"],
    ["2d20kh", "2d20kh1"],
    ["２ｄ６＋１", "2d6 + 1"],
    ["7", "7"],
  ])("%j is read as %s", (typed, echo) => {
    expect(looksLikeNotation(typed)).toBe(true);
    expect(parseNotation(typed).echo).toBe(echo);
  });

  test.each([
    ["2d6 1", "put + or - before 1"],
    ["2d6 d8", 'put + or - before "d8"'],
    ["1 000d6", "put + or - before"],
    ["2d6²", '"²" is not understood'],
    ["2d6!", '"!" is not understood'],
    ["2d6*2", '"*2" is not understood'],
    ["1.5d6", '".5d6" is not understood'],
    ["2d6+str", '"+str" is not understood'],
    ["2d6+", "must follow the last sign"],
    ["2d", "the number of sides must follow"],
    ["", "write them as in 2d6+1"],
    ["2d0", "no sides"],
    ["4d6k3", "write kh or kl"],
    ["4d6kh3dl1", "one kh, kl, dh or dl"],
    ["4d6kh5", "4d6 has only 4 dice to keep, not 5."],
    ["d6dl2", "1d6 has only 1 die to drop, not 2."],
    ["2d66kh1", "cannot be kept or dropped"],
    ["9999999d999999999", "A throw has 1,000 dice at most, not 9999999."],
    ["600d6+401d4", "A throw has 1,000 dice at most, not 1,001."],
    ["501d66", "1,000 dice at most"],
    ["d1000001", "A die has 1,000,000 sides at most, not 1000001."],
    ["d6+9007199254740993", "1,000,000,000"],
  ])("%j is refused: %s", (typed, cause) => {
    expect(() => parseNotation(typed)).toThrow(cause);
  });

  test("endless text is refused unread", () => {
    expect(() => parseNotation("1+".repeat(1e6))).toThrow("10,000 characters at most");
  });

  test.each(["efort", "24-system", "24 system", "24system", "t13", "delve", "7wonders"])(
    "%s is not dice",
    (word) => {
      expect(looksLikeNotation(word)).toBe(false);
    },
  );
});

describe("rolling", () => {
  test("0d6 throws no dice, for a total of 0", () => {
    expect(land("0d6")).toEqual({ total: 0, tray: [], say: "0d6: [none] = 0." });
  });

  test.each(["3d6dl1", "3d6kh2"])("%s drops only one of two tied dice", (text) => {
    const { total, tray } = land(text, 4, 2, 2);
    expect(total).toBe(6);
    expect(tray.map(({ status }) => status)).toEqual(["kept", "kept", "dropped"]);
  });

  test("each term takes its own faces, and the working is shown", () => {
    expect(land("4d6kh3-2d4dh1+2", 6, 1, 5, 3, 4, 2).say).toBe(
      "4d6kh3 − 2d4dh1 + 2: [6, 5, 3; dropped 1] − [2; dropped 4] + 2 = 14.",
    );
  });

  test("d66 is two d6 as tens and units, and says so", () => {
    expect(land("d66", 3, 5).say).toBe("1d66 (a d66 is two d6, as tens and units): [35] = 35.");
    expect(notationOdds(parseNotation("d66")).outcomes).toHaveLength(36);
  });

  test("real faces must fit the dice", () => {
    expect(() => land("2d6", 3)).toThrow("needs 2 faces, not 1");
    expect(() => land("d6+d4", 6, 5)).toThrow("shows 1 to 4, not 5");
  });
});

test("any text is rolled and counted, or cleanly refused", () => {
  const scrap = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(..."d d d W % + + - − kh kl dh dl k 0 1 2 3 6 66 99999999".split(" "), " "),
    },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 2 }) },
  );
  let read = 0;
  fc.assert(
    fc.property(fc.array(scrap, { maxLength: 7 }), (scraps) => {
      try {
        const notation = parseNotation(scraps.join(""));
        expect(parseNotation(notation.text)).toEqual(notation);
        const { total } = landNotation(notation, throwDice(notation.dice, seededRandom("fuzz")));
        if (!/\d{3}/.test(notation.text))
          expect(notationOdds(notation).outcomes.some(({ value }) => value === total)).toBe(true);
        read++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        expect(error.message).toMatch(/^[^\n]{10,250}\.$/);
      }
    }),
    { numRuns: 4000 },
  );
  expect(read).toBeGreaterThan(100);
});
