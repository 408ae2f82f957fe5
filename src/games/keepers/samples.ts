import type { Character } from "../../engine/toolkit.ts";
import type { Sheet } from "./sheet.ts";

type Ratings = readonly [number, number, number, number, number, number];

/** The game's full list of Actions is unconfirmed, so these are a start for the table to edit. */
function actions([fight, sneak, modify, study, persuade, deceive]: Ratings): Sheet["actions"] {
  return {
    Fight: { rating: fight, attribute: "body" },
    Sneak: { rating: sneak, attribute: "body" },
    Modify: { rating: modify, attribute: "mind" },
    Study: { rating: study, attribute: "mind" },
    Persuade: { rating: persuade, attribute: "social" },
    Deceive: { rating: deceive, attribute: "social" },
  };
}

export const samples: Character<Sheet>[] = [
  {
    name: "Wren Halloway",
    stress: 2,
    edge: 1,
    stressed: false,
    attributes: { body: 2, mind: 2, social: 1 },
    actions: actions([2, 3, 2, 1, 0, 1]),
    abilities: { Unflappable: { kind: "less-stress", stress: 1, text: "" } },
  },
  {
    name: "Bram Okoro",
    stress: 0,
    edge: 1,
    stressed: false,
    attributes: { body: 3, mind: 1, social: 1 },
    actions: actions([3, 1, 1, 0, 2, 0]),
    abilities: { "Grit Your Teeth": { kind: "fixed-price", stress: 2, text: "" } },
  },
  {
    name: "Sable Quist",
    stress: 3,
    edge: 2,
    stressed: false,
    attributes: { body: 1, mind: 2, social: 3 },
    actions: actions([1, 1, 1, 2, 2, 3]),
    abilities: { "Done the Homework": { kind: "extra-die", stress: 0, text: "" } },
  },
];
