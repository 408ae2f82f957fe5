import type { Claim } from "../claim.ts";

export const claims: readonly Claim[] = [
  {
    says: "Improved and Dismal come about once in 12 to 15 rolls",
    verdict: "Partly",
    finding:
      "Each comes once in 14 rolls, 6.9%, at DC 13 and nowhere else. Together they are never rarer than 1 in 7.",
    preset: { view: "results", inputs: { dc: 13, effort: 0 } },
  },
  {
    says: "Doubles come once in 144 rolls, and barely matter",
    verdict: "Holds",
    finding:
      "Set B has doubles and set A has none. No chance moves by more than 1 in 144: at DC 15, a win goes from 38.2% to 38.9%.",
    preset: {
      view: "rules",
      inputs: { dc: 15, effort: 0, birthMonth: 6 },
      rules: { doubles: false },
      changes: { doubles: true },
    },
  },
  {
    says: "Early birth months rescue failures, and late ones lift successes",
    verdict: "Partly",
    finding:
      "The direction is right, but which months do what depends on the DC: see “The difference”. At DC 15, months 4 to 7 rescue a Failure, and 8 to 11 lift a Success.",
    preset: {
      view: "rules",
      inputs: { dc: 15, effort: 0, birthMonth: 6 },
      rules: { doubles: false },
      changes: { doubles: true },
      settings: { axis: "birthMonth" },
    },
  },
  {
    says: "Most spends turn a Failure into a Success",
    verdict: "Partly",
    finding:
      "At DC 15, best play makes 3.18 spends and goes from 3.82 wins to 5.69, so 58.9% of them make a win. From DC 18 up, fewer than half do.",
    preset: { view: "night", inputs: { dc: 15, effort: 8 }, settings: { checks: 10 } },
  },
  {
    says: "Buy Advantage when the chance is low",
    verdict: "Partly",
    finding:
      "It adds most at a middling chance: 26.3 points at DC 15, and 13.7 at DC 20. Retro-Advantage gives the same dice, and can wait until the roll has missed.",
    preset: { view: "results", inputs: { dc: 20, effort: 5 } },
  },
  {
    says: "Buy +1 on a miss by 1, and Retro-Advantage on a miss by 2 or more",
    verdict: "Partly",
    finding:
      "The first hint holds. For Retro-Advantage, what counts is the higher die and the Effort in hand, and not the size of the miss.",
    preset: { view: "policy", inputs: { dc: 15, effort: 8 }, settings: { checks: 10, atCheck: 5 } },
  },
];
