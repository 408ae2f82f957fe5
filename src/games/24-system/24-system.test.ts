import { describe, expect, it } from "vitest";
import { quick, start } from "../../../test/support/play.ts";
import { describeDice } from "../../dice/dice.ts";
import { twentyFourSystem as game } from "./index.ts";

const check = (inputs = {}, rules = {}) => quick(game, { rank: 2, dc: 14, ...inputs }, rules);
const missed = (inputs, rules) => check(inputs, rules).land(4, 5);
const ids = (play) => [...new Set(play.prompt.offers.map(({ option }) => option))];

describe("the check", () => {
  it.each([
    [0, 0, "2d12"],
    [1, 1, "1d10, 1d12 and 1d4 (Leverage)"],
    [3, 3, "1d8, 1d10 and 1d8 (Leverage)"],
    [6, 5, "2d6 and 1d12 (Leverage)"],
  ])("at rank %i with Leverage %i throws %s", (rank, leverage, dice) => {
    expect(describeDice(check({ rank, leverage }).prompt.dice)).toBe(dice);
  });

  it("adds the two highest dice and the bonus, against the DC and Pressure", () => {
    expect(check({ leverage: 2, pressure: 1 }).land(2, 6, 5).story).toContain(
      "6 + 5 + 4 = 15 against DC 15: Success.",
    );
  });

  it("is Legendary from 24, and only as a success", () => {
    expect(check().land(10, 10).measures.result).toBe("legendary");
    expect(check({ dc: 25 }).play([], [10, 10]).measures.result).toBe("miss");
  });

  it("has a Partial Critical on any die's top face, with a success or by house rule", () => {
    expect(check({ leverage: 1 }).land(8, 9, 4).measures.partialCritical).toBe(true);
    expect(check({ dc: 20 }).play([], [10, 1]).measures.partialCritical).toBe(false);
    expect(check({ dc: 20 }, { criticalOnMiss: true }).play([], [10, 1]).measures.partialCritical).toBe(true);
  });

  it("knows the ladder by name, and a contest's DC", () => {
    expect(check({ dc: "very hard" }).position.run.setup.dc).toBe(16);
    expect(
      start(game, "contest", { name: "Ada" }, { skill: "Melee", defender: 3 }).land(1, 2).story,
    ).toContain("against DC 16");
  });
});

describe("the push", () => {
  it.each([
    [[4, 4], { result: "success", partialCritical: false, cost: "minor" }],
    [[10, 1], { result: "success", partialCritical: true, cost: "minor" }],
    [[3, 4], { result: "miss", partialCritical: false, cost: "major" }],
  ])("rerolls at DC − 2: %j", (faces, measures) => {
    const pushed = check().play(["push"], [4, 5, ...faces]);
    expect(pushed.measures).toMatchObject(measures);
    expect(pushed.sheet.costs).toEqual([{ severity: measures.cost, category: "position", text: "" }]);
  });

  it.each([
    [{ dc: 7 }, {}, 6],
    [{ dc: 4 }, {}, 6],
    [{ dc: 14, pressure: 3 }, {}, 15],
    [{ dc: 14 }, { pushDrop: 0 }, 14],
    [{ dc: 5 }, { pushFloor: 0 }, 3],
  ])("of %j under %j is against DC %i", (inputs, rules, dc) => {
    expect(check({ rank: 0, ...inputs }, rules).land(1, 1).prompt.ask).toContain(`against DC ${dc}?`);
  });

  it("rerolls the Leverage die too, and keeps the new roll though it is worse", () => {
    const pushed = check({ leverage: 1, dc: 20 }).play(["push"], [7, 7, 3, 1, 1, 1]);
    expect(pushed.story).toContain("1 + 1 + 4 = 6 against DC 18");
    expect(pushed.position.run.tray.filter(({ status }) => status === "rerolled")).toHaveLength(3);
  });

  it("cannot follow a success, or another push", () => {
    expect(() => check().play(["push"], [5, 5])).toThrow("only a miss can be pushed");
    expect(() => check().play(["push", "push"], [4, 5, 1, 1])).toThrow("pushed once only");
  });

  it.each(["settled", "no-way", "no-stakes"])(
    "cannot be had once the Guide says %s, before or after the roll",
    (closed) => {
      expect(() => missed({ closed }).take("push")).toThrow("the Guide has closed it");
      expect(() => missed().take(`close:${closed}`).take("push")).toThrow("the Guide has closed it");
    },
  );

  it("explains both sizes of cost while the player can still decline", () => {
    expect(missed().offer("push:strain").hint).toMatch(/minor: a setback.*major: the scene/);
  });

  it("tells the quick procedure in order", () => {
    const { story, sheet } = missed()
      .take("state-miss", { miss: "the ledge crumbles" })
      .take("push:resource")
      .take("confirm", { cost: "my rope frays" })
      .take("reroll")
      .land(1, 1)
      .take("escalate", { majorCost: "The rope parts" });
    expect(story).toMatch(
      /You fail because the ledge crumbles.*“I make it, but my rope frays.”.*turns major.*The rope parts/,
    );
    expect(sheet.costs).toEqual([{ severity: "major", category: "resource", text: "The rope parts" }]);
  });

  it("lets the Guide change the category of a major cost, and word a Partial Critical's benefit", () => {
    const rerolling = () => missed().take("push").take("confirm").take("reroll");
    expect(rerolling().land(1, 1).take("escalate:exposure").sheet.costs[0].category).toBe("exposure");
    expect(rerolling().land(10, 1).take("benefit", { benefit: "a short cut" }).story).toContain(
      "a short cut",
    );
  });
});

describe("authoring the cost", () => {
  it("is shared by default: the player's category, the Guide's words", () => {
    const offered = missed().prompt.offers.filter(({ option }) => option === "push");
    expect(offered.map(({ target, notes }) => [target, notes])).toEqual(
      ["position", "resource", "exposure", "strain", "objective"].map((category) => [category, undefined]),
    );
    expect(missed().take("push:strain").offer("confirm").notes.cost.suggestions).toContain("I am winded");
  });

  it("falls wholly to the Guide, or wholly to the player", () => {
    const byGuide = missed({}, { costAuthor: "guide" })
      .take("push")
      .take("confirm:exposure", { cost: "a dog barks" });
    expect(byGuide.take("reroll").land(5, 5).sheet.costs).toEqual([
      { severity: "minor", category: "exposure", text: "a dog barks" },
    ]);
    const byPlayer = missed({}, { costAuthor: "player" })
      .take("push:strain", { cost: "I am dizzy" })
      .take("confirm");
    expect(byPlayer.take("reroll").land(5, 5).sheet.costs).toEqual([
      { severity: "minor", category: "strain", text: "I am dizzy" },
    ]);
  });

  it("can be reshaped", () => {
    const reshaped = missed().take("push").take("reshape:objective", { cost: "it takes too long" });
    expect(reshaped.take("reroll").land(5, 5).sheet.costs[0]).toMatchObject({
      category: "objective",
      text: "it takes too long",
    });
  });

  it("costs nothing when vetoed or backed out of, and the push stays open", () => {
    const back = missed()
      .take("push")
      .take("veto")
      .take("push")
      .take("back-out")
      .take("push")
      .take("confirm")
      .take("back-out");
    expect(back.offer("push:position").blocked).toBeUndefined();
    expect([back.take("accept").measures.cost, back.sheet.costs]).toEqual(["none", []]);
  });

  it("cannot harm another player's character without three confirmations", () => {
    const guarded = missed().take("push").take("confirm", { harms: true });
    for (const question of ["risk clear", "benefit significant", "table agree"]) {
      expect(guarded.prompt.ask).toContain(question);
      expect(ids(guarded)).toEqual(["affirm", "veto", "back-out"]);
      guarded.take("affirm");
    }
    expect(ids(guarded)).toContain("reroll");
  });
});

describe("Double Down", () => {
  const failedPush = (inputs) =>
    missed(inputs).take("push").take("confirm").take("reroll").land(1, 1).take("escalate");

  it.each([
    [[4, 4], "success", "minor"],
    [[3, 4], "miss", "major"],
  ])("keeps the major cost and rerolls at the same DC: %j", (faces, result, secondCost) => {
    const doubled = check({ doubleDown: true }).play(["push", "double-down"], [4, 5, 1, 1, ...faces]);
    expect(doubled.measures).toMatchObject({ result, cost: "major", secondCost });
    expect(doubled.sheet.costs.map(({ category }) => category)).toEqual(["position", "resource"]);
  });

  it("needs the trait and a second category", () => {
    expect(() => failedPush().take("double-down")).toThrow("without the Double Down trait");
    expect(() => failedPush({ doubleDown: true }).take("double-down:position")).toThrow(
      "it is offered as double-down:resource",
    );
  });

  it("comes once a scene", () => {
    const { sheet } = check({ doubleDown: true }).play(["push", "double-down"], [4, 5, 1, 1, 1, 1]);
    const again = (from) =>
      start(game, "check", from, { skill: "Skill", dc: 14 }).play(
        ["push", "double-down"],
        [4, 5, 1, 1, 5, 5],
      );
    expect(() => again(sheet)).toThrow("once a scene");
    expect(again(start(game, "new-scene", sheet).sheet).measures.result).toBe("success");
  });
});

it("lets the Guide mark a cost as over", () => {
  const costs = ["strain", "exposure"].map((category) => ({ severity: "minor", category }));
  expect(start(game, "end-cost", { costs }, { cost: 1 }).sheet.costs).toMatchObject([
    { category: "exposure" },
  ]);
});
