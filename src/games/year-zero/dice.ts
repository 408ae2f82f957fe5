import { type Dice, pool, type Reader, reader } from "../../engine/toolkit.ts";
import type { Rules } from "./sheet.ts";

type Colour = "base" | "skill" | "gear";

/** So many dice of each colour. */
export type Hand = Readonly<Record<Colour, number>>;

/** The dice that stay on the table through a push. */
export interface Lying {
  readonly sixes: number;
  readonly baseOnes: number;
  readonly gearOnes: number;
}

export interface Reading extends Lying {
  /** The dice that a push would throw again, if there are any. */
  readonly loose?: Hand;
}

export const NONE_LYING: Lying = { sixes: 0, baseOnes: 0, gearOnes: 0 };

export function diceOf({ base, skill, gear }: Hand): Dice {
  return [pool(base, 6, "base"), pool(skill, 6, "skill"), pool(gear, 6, "gear")];
}

export function sizeOf({ base, skill, gear }: Hand): number {
  return base + skill + gear;
}

/** The dice of one colour, and then the others, if there are any. */
export function splitOffColour(hand: Hand): [Hand, Hand?] {
  const colour = hand.skill > 0 ? "skill" : "gear";
  if (hand[colour] === 0 || hand[colour] === sizeOf(hand)) return [hand];
  return [
    { base: 0, skill: 0, gear: 0, [colour]: hand[colour] },
    { ...hand, [colour]: 0 },
  ];
}

/** A push passes over every 6, and every 1 that does damage. */
export function stays(face: number, colour: string | undefined, rerollOnes: boolean): boolean {
  return face === 6 || (face === 1 && colour !== "skill" && !rerollOnes);
}

/** A tally is one number with two digits for each count, which odds merge several times faster than an object. */
const PLACE: Record<keyof Lying | Colour, number> = {
  sixes: 1,
  baseOnes: 1e2,
  gearOnes: 1e4,
  base: 1e6,
  skill: 1e8,
  gear: 1e10,
};

function counting(rerollOnes: boolean, isLast: boolean): Reader<Reading> {
  return reader<number, Reading>({
    start: 0,
    add(tally, face, { label }) {
      if (!stays(face, label, rerollOnes)) return isLast ? tally : tally + PLACE[label as Colour];
      if (face === 6) return tally + PLACE.sixes;
      return tally + (label === "base" ? PLACE.baseOnes : PLACE.gearOnes);
    },
    finish(tally) {
      const count = (place: number): number => Math.floor(tally / place) % 100;
      const loose = { base: count(PLACE.base), skill: count(PLACE.skill), gear: count(PLACE.gear) };
      return {
        sixes: count(PLACE.sixes),
        baseOnes: count(PLACE.baseOnes),
        gearOnes: count(PLACE.gearOnes),
        loose: sizeOf(loose) > 0 ? loose : undefined,
      };
    },
  });
}

const READERS = {
  onesStay: { pushable: counting(false, false), last: counting(false, true) },
  onesRerolled: { pushable: counting(true, false), last: counting(true, true) },
};

/** No push follows the last throw, so its reader leaves the loose dice uncounted. */
export function readerFor({ rerollOnes }: Rules, isLast: boolean): Reader<Reading> {
  return READERS[rerollOnes ? "onesRerolled" : "onesStay"][isLast ? "last" : "pushable"];
}
