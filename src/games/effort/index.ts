import { defineGame, defineQuick, type Game, type ValuesOf } from "../../engine/toolkit.ts";
import { check } from "./check.ts";
import { award, claim, settleClaim } from "./earning.ts";
import { target, tiers } from "./results.ts";
import { birthMonth, houseRules, layout, type Rules, type Sheet, samples, sheetFields } from "./sheet.ts";
import { flashback, gift } from "./story-tools.ts";

type Inputs = ValuesOf<typeof target> & Pick<Sheet, "effort" | "birthMonth">;

export const effort: Game = defineGame<Sheet, Rules>({
  id: "effort",
  title: "Effort",
  summary: "2d12 against a DC, with a small pool of Effort to bend one roll at a time.",
  rule: [
    "Roll 2d12, add any bonus, and compare with the DC. Reaching it is a Success, and 8 over is an Improved Success. Falling short is a Failure, and 8 under is a Dismal Failure.",
    "A character holds up to 8 Effort and may buy one thing per roll. Beforehand, 2 Effort buys Advantage: three dice, of which the best two count. Afterwards, 1 Effort adds 1 to the total, or 3 Effort buys Retro-Advantage: a third die, and again the best two count. An Improved Success cannot be bettered.",
    "If two dice alone are rolled and both show the character's birth month, the result climbs one tier. A third die, bought before or after, gives that up.",
    "Effort comes back when a decision made for a Foundation or an Ambition has real impact, be it in danger, in a bond, in trouble or in a promise. The GM awards it, then or later, whether or not the attempt worked. It also pays for Flashbacks and Gifts.",
  ],
  credit: "From a published rules page titled “Effort”, whose author and parent game are unknown to us.",
  gm: "GM",
  houseRules,
  sheet: sheetFields,
  layout,
  samples,
  tiers,
  quick: defineQuick<Sheet, Rules, Inputs>({
    inputs: (rules) => ({ ...target, effort: sheetFields(rules).effort, birthMonth }),
    build: ({ dc, bonus, effort, birthMonth }) => ({ party: [{ effort, birthMonth }], setup: { dc, bonus } }),
  }),
  procedures: { check, claim, award, "settle-claim": settleClaim, flashback, gift },
});
