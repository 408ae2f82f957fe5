import type { Claim } from "../claim.ts";

export const claims: readonly Claim[] = [
  {
    says: "Saving Stress for a Strain Die beats spending it flat",
    verdict: "Partly",
    finding:
      "With 1d6, only Strain Dice give 2.76 wins, only flat spends 2.00, and both 2.90. Bar either under “Never buy”. It fails for 1d2+2 at Difficulty 5, and for small dice if a flat spend adds 2.",
    preset: {
      view: "night",
      inputs: { die: "1d6", stress: 0, difficulty: 7 },
      settings: { checks: 8, regain: 1, every: 1, resource: "Stress" },
    },
  },
  {
    says: "Boon 10 is a choice of four dice",
    verdict: "Measured",
    finding:
      "They share a mean and are not equals. 1d2+2 is the surest for one check. 5d2-4 is the best to strain: at its lowest price it leaves a Strain 3.1% of the time, where 1d2+2 does so 50.0% of the time.",
    preset: {
      view: "sweep",
      inputs: { die: "1d6", stress: 4, difficulty: 7 },
      settings: { vary: "input.die", values: "1d6, 5d2-4, 1d4+1, 1d2+2" },
    },
  },
];
