import { figure } from "../base/words.ts";
import { checkFaces, type Die, eachDie, keptDice } from "./dice.ts";
import { joinTerms, type Notation, poolsOf, type Term } from "./notation.ts";

/** A die of plain notation, in the shape in which a game's dice are shown. */
export interface LandedDie extends Die {
  readonly face: number;
  readonly status: "kept" | "dropped";
  readonly fresh: true;
}

export interface NotationRoll {
  readonly total: number;
  readonly tray: readonly LandedDie[];
  /** "4d6kh3 + 2: [6, 5, 3; dropped 1] + 2 = 16." */
  readonly say: string;
}

interface LandedTerm extends Pick<Term, "sign"> {
  readonly value: number;
  readonly tray: readonly LandedDie[];
  readonly shown: string;
}

/** Reads one face for each of the notation's dice, in the order that they are written. */
export function landNotation(notation: Notation, faces: readonly number[]): NotationRoll {
  checkFaces(notation.dice, faces);
  const left = [...faces];
  const terms = notation.terms.map((term) => landTerm(term, left));
  const total = terms.reduce((sum, { sign, value }) => sum + sign * value, 0);
  const working = joinTerms(terms, ({ shown }) => shown);
  return {
    total,
    tray: terms.flatMap(({ tray }) => tray),
    say: `${notation.echo}: ${working} = ${figure(total)}.`,
  };
}

/** Takes the term's faces off the front of `left`. */
function landTerm(term: Term, left: number[]): LandedTerm {
  const { sign } = term;
  if (term.kind === "number") return { sign, value: term.value, tray: [], shown: figure(term.value) };
  const dice = eachDie(poolsOf(term));
  const faces = left.splice(0, dice.length);
  const kept = keptDice(faces, term.kind === "dice" ? term.keep : undefined);
  const tray = dice.map(
    (die, i): LandedDie => ({
      ...die,
      face: faces[i] ?? 0,
      status: kept[i] ? "kept" : "dropped",
      fresh: true,
    }),
  );
  const values = term.kind === "d66" ? tensAndUnits(faces) : faces.filter((_, i) => kept[i]);
  const dropped = faces.filter((_, i) => !kept[i]);
  const shown = `[${values.join(", ") || "none"}${dropped.length > 0 ? `; dropped ${dropped.join(", ")}` : ""}]`;
  return { sign, value: values.reduce((sum, value) => sum + value, 0), tray, shown };
}

function tensAndUnits(faces: readonly number[]): number[] {
  return faces.flatMap((tens, i) => (i % 2 === 0 ? [10 * tens + (faces[i + 1] ?? 0)] : []));
}
