import type { Claim } from "../claim.ts";

export const claims: readonly Claim[] = [
  {
    says: "Edge is almost always best spent on a push",
    verdict: "Wrong",
    finding:
      "Best play spends its Edge on a die, or to avoid being Stressed, and pushes with one only on a full track. Held to pushes, this night is worth 7.63 wins; with every use open, 7.76.",
    preset: { view: "night", inputs: { action: 2, attribute: 2, edge: 1 }, settings: { checks: 12 } },
  },
  {
    says: "Assisting a Resistance Roll is a bad trade",
    verdict: "Holds",
    finding:
      "An Assist is one more Attribute die: one step to the right on the charts below. It saves 0.42 Stress at best, and costs the ally 1. It does halve the chance of filling the track, from Attribute 1 up.",
    preset: {
      view: "cost",
      inputs: { action: 0, attribute: 2, stress: 3, edge: 0 },
      settings: { axis: "attribute", to: 5 },
    },
  },
];
