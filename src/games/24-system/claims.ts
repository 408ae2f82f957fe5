import type { Claim } from "../claim.ts";

export const claims: readonly Claim[] = [
  {
    says: "The push's drop of 2 awaits evidence",
    verdict: "Measured",
    finding:
      "The reroll matters more than the drop. At rank 0 and DC 14 it lifts 45.8% to 70.7% with no drop, to 79.3% with a drop of 2, and to 86.5% with 4. What success gains, the major cost loses.",
    preset: {
      view: "sweep",
      inputs: { rank: 0, dc: 14 },
      settings: { axis: "rank", vary: "rule.push-drop", values: "0..4" },
    },
  },
];
