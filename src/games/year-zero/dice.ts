import { type Dice, pool, type Reader, reader } from "../../engine/toolkit.ts";
import type { Rules } from "./sheet.ts";

type Colour = "base" | "skill" | "gear";

/** So many dice of each colour. */
export type Hand = Readonly<Record<Colour, number>>;

/** What a throw shows, and as a hand, the dice that a push would throw again. */
export interface Reading extends Hand {
  readonly sixes: number;
  readonly baseOnes: number;
  readonly gearOnes: number;
}

export const NO_DICE: Reading = { sixes: 0, baseOnes: 0, gearOnes: 0, base: 0, skill: 0, gear: 0 };

export function diceOf({ base, skill, gear }: Hand): Dice {
  return [pool(base, 6, "base"), pool(skill, 6, "skill"), pool(gear, 6, "gear")];
}

export function sizeOf({ base, skill, gear }: Hand): number {
  return base + skill + gear;
}

/** 6s stay, and so do 1s on base and gear dice. */
export function stays(
  face: number,
  colour: string | undefined,
  { rerollOnes }: Pick<Rules, "rerollOnes">,
): boolean {
  return face === 6 || (face === 1 && colour !== "skill" && !rerollOnes);
}

function counting(rerollOnes: boolean, isLast: boolean): Reader<Reading> {
  return reader({
    start: NO_DICE,
    add(tally, face, { label }) {
      const colour = label as Colour;
      if (!stays(face, colour, { rerollOnes }))
        return isLast ? tally : { ...tally, [colour]: tally[colour] + 1 };
      if (face === 6) return { ...tally, sixes: tally.sixes + 1 };
      return colour === "base"
        ? { ...tally, baseOnes: tally.baseOnes + 1 }
        : { ...tally, gearOnes: tally.gearOnes + 1 };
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
