import type { Character } from "../../engine/toolkit.ts";
import type { Sheet } from "./sheet.ts";

type Die = Sheet["dice"][string];

function facet(formula: string, stress = 0, strains = 0): Die {
  return { formula, stress, strains, shocks: 0, kind: "facet" } as Die;
}

function annex(formula: string, type: Die["type"], channel: string, stress = 0): Die {
  return { ...facet(formula, stress), kind: "annex", facet: channel, type };
}

export const samples: Character<Sheet>[] = [
  {
    name: "Corin Vale",
    chi: 5,
    dice: {
      Fury: facet("2d6", 7),
      Craft: facet("1d4+1", 4),
      Quiet: facet("1d6", 2, 1),
      Swordplay: annex("1d8", "skill", "Trial", 3),
    },
  },
  {
    name: "Isolde Fenn",
    chi: 8,
    dice: {
      Enigma: facet("1d10+1", 6),
      Awe: facet("1d6", 3),
      Wyrd: facet("5d2-4", 2),
      "Second Sight": annex("3d4", "talent", "Key", 8),
    },
  },
  {
    name: "Old Marrow",
    chi: 3,
    dice: {
      Inertia: facet("3d6-2", 10, 1),
      Nature: facet("1d8", 4),
      Jeer: facet("1d2+2", 4),
      "Blackthorn Staff": { ...annex("1d6", "skill", "Burden", 2), kind: "descendant" },
    },
  },
];
