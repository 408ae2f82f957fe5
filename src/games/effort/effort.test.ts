import { describe, expect, it } from "vitest";
import { quick, start } from "../../../test/support/play.ts";
import { outlooksAt } from "../../analysis/outlook.ts";
import { effort } from "./index.ts";

const check = (inputs = {}, rules = {}) => quick(effort, { dc: 15, effort: 8, ...inputs }, rules);
const ada = {
  name: "Ada",
  effort: 5,
  foundations: ["Never lie"],
  ambitions: ["Fly"],
  gifts: { Omen: 2, Wings: 6 },
};

describe("the four tiers", () => {
  it.each([
    [[3, 4], "dismal"],
    [[4, 4], "failure"],
    [[7, 7], "failure"],
    [[7, 8], "success"],
    [[11, 11], "success"],
    [[11, 12], "improved"],
  ])("%j against DC 15 is %s", (faces, result) => {
    expect(check().play([], faces).measures.result).toBe(result);
  });

  it("counts the bonus", () => {
    expect(check({ bonus: -1 }).play([], [7, 8]).story).toContain(
      "7 + 8 − 1 = 14 against DC 15: Failure, by 1.",
    );
  });
});

describe("spending", () => {
  it.each([
    ["plus-one", [7, 7], { result: "success", effort: 7 }],
    ["advantage", [2, 9, 12], { result: "success", effort: 6 }],
    ["retro-advantage", [5, 7, 9], { result: "success", effort: 5 }],
    ["retro-advantage", [5, 7, 1], { result: "failure", effort: 5 }],
  ])("%s on %j", (option, faces, measures) => {
    expect(check().play([option], faces).measures).toEqual(measures);
  });

  it("gives Retro-Advantage on 5 and 7 five chances in twelve", () => {
    expect(check().odds("result", ["retro-advantage"], [5, 7])).toEqual({ failure: "7/12", success: "5/12" });
  });

  it("shows the die that Retro-Advantage drops", () => {
    const { tray } = check().play(["retro-advantage"], [5, 7, 9]).position.run;
    expect(tray.map(({ status }) => status)).toEqual(["dropped", "kept", "kept"]);
  });

  it.each([
    [
      ["advantage", "plus-one"],
      [1, 2, 3],
    ],
    [
      ["advantage", "retro-advantage"],
      [1, 2, 3],
    ],
    [
      ["plus-one", "retro-advantage"],
      [5, 7],
    ],
    [
      ["plus-one", "plus-one"],
      [5, 7],
    ],
  ])("cannot be done twice on a roll: %j", (order, faces) => {
    expect(() => check().play(order, faces)).toThrow("Effort is spent once per roll");
  });

  it("cannot better an Improved Success, rolled or by doubles", () => {
    expect(() => check().play(["plus-one"], [12, 12])).toThrow("nothing is above");
    expect(() => check({ birthMonth: 8 }).play(["plus-one"], [8, 8])).toThrow("nothing is above");
  });

  it("cannot buy Advantage after the roll, or what is not affordable", () => {
    expect(() => check().take("roll").land(5, 7).take("advantage")).toThrow("only before the roll");
    expect(check({ effort: 2 }).take("roll").land(5, 7).offer("retro-advantage").blocked).toBe(
      "it costs 3 Effort, and Hero has 2",
    );
  });

  it("allows a +1 that changes nothing, and marks it", () => {
    const missed = check().take("roll").land(5, 7);
    const outlooks = outlooksAt(effort, missed.position);
    expect([outlooks["plus-one"].futile, outlooks["retro-advantage"].futile]).toEqual([true, false]);
    expect(missed.take("plus-one").measures).toEqual({ result: "failure", effort: 7 });
  });

  it("cannot hold more than 8", () => {
    expect(() => check({ effort: 9 })).toThrow("from 0 to 8, not 9");
  });
});

describe("birth-month doubles", () => {
  it.each([
    [3, "failure"],
    [6, "success"],
    [8, "improved"],
    [12, "improved"],
  ])("lift double %i to %s", (birthMonth, result) => {
    expect(check({ birthMonth }).play([], [birthMonth, birthMonth]).measures.result).toBe(result);
  });

  it("come once in 144", () => {
    expect(check({ dc: 99, birthMonth: "June" }).odds("result")).toEqual({
      dismal: "143/144",
      failure: "1/144",
    });
  });

  it("do not count with either kind of advantage", () => {
    expect(check({ birthMonth: 6 }).play(["advantage"], [6, 6, 1]).measures.result).toBe("failure");
    const doubled = check({ birthMonth: 6 }).take("roll").land(6, 6);
    expect(doubled.offer("retro-advantage").warning).toContain("can fall");
    expect(doubled.take("retro-advantage").land(1).measures.result).toBe("failure");
  });

  it("apply after a +1", () => {
    expect(check({ birthMonth: 7 }).play(["plus-one"], [7, 7]).measures.result).toBe("improved");
  });
});

describe("house rules", () => {
  it("set the maximum, the prices, the threshold and doubles", () => {
    expect(check({ effort: 12 }, { effortMax: 12 }).sheet.effort).toBe(12);
    expect(check({ effort: 0 }, { plusOnePrice: 0 }).play(["plus-one"], [7, 7]).measures.result).toBe(
      "success",
    );
    expect(check({}, { advantagePrice: 5 }).take("advantage").sheet.effort).toBe(3);
    expect(check({}, { retroAdvantagePrice: 1 }).play(["retro-advantage"], [5, 7, 9]).sheet.effort).toBe(7);
    expect(check({}, { threshold: 3 }).play([], [5, 7]).measures.result).toBe("dismal");
    expect(check({ birthMonth: 6 }, { doubles: "off" }).play([], [6, 6]).measures.result).toBe("failure");
  });
});

describe("earning", () => {
  it("grants a claim at once, for 1 unless the GM says more", () => {
    expect(start(effort, "claim", ada).take("grant").sheet.effort).toBe(6);
    expect(start(effort, "claim", ada).take("grant", { effort: 2 }).sheet.effort).toBe(7);
    expect(start(effort, "claim", ada).take("decline").sheet).toMatchObject({ effort: 5, claims: [] });
  });

  it("keeps a claim on the sheet until it is settled", () => {
    const { sheet } = start(effort, "claim", ada, { motive: "Fly", impact: "commitment" }).take("later");
    expect(sheet).toMatchObject({ effort: 5, claims: [{ motive: "Fly", impact: "commitment" }] });
    expect(start(effort, "settle-claim", sheet).take("grant").sheet).toMatchObject({ effort: 6, claims: [] });
    expect(start(effort, "settle-claim", sheet).take("decline").sheet).toMatchObject({
      effort: 5,
      claims: [],
    });
    expect(() => start(effort, "settle-claim", ada)).toThrow("no claim waiting");
  });

  it("awards again and again for one Foundation, and says what is lost past the maximum", () => {
    const { sheet } = start(effort, "award", ada, { amount: 2 });
    const again = start(effort, "award", sheet, { amount: 3, motive: "Never lie", impact: "relationship" });
    expect(again.sheet.effort).toBe(8);
    expect(again.story).toContain("“Never lie”, for a changed relationship. 2 is lost");
  });
});

describe("spends outside a roll", () => {
  it("price a Flashback as the GM says", () => {
    expect(start(effort, "flashback", ada).take("set-cost", { cost: 3 }).take("pay").sheet.effort).toBe(2);
    expect(start(effort, "flashback", ada).take("set-cost").take("withdraw").sheet.effort).toBe(5);
    expect(start(effort, "flashback", ada).take("set-cost", { cost: 6 }).offer("pay").blocked).toContain(
      "has 5",
    );
  });

  it("price a Gift as the sheet says", () => {
    expect(start(effort, "gift", ada, { gift: "omen" }).sheet.effort).toBe(3);
    expect(() => start(effort, "gift", ada, { gift: "Wings" })).toThrow("It costs 6 Effort, and Ada has 5.");
  });
});
