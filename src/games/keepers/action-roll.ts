import {
  blocked,
  choice,
  counted,
  lowest,
  type Move,
  type Option,
  pool,
  reader,
  roll,
  type Step,
} from "../../engine/toolkit.ts";
import {
  type At,
  describeOutcomes,
  FAILURE,
  type Grade,
  gradeOf,
  MAX_OUTCOMES,
  SUCCESS,
} from "./outcomes.ts";
import { abilitiesOf, alliesOf } from "./sheet.ts";
import type { Before, Rolling, State } from "./state.ts";
import { assistOptions, calmOptions, edgeKept, needsEdge, spendEdge } from "./stress.ts";

const bestFirst = (results: readonly Grade[]): Grade[] => results.toSorted((a, b) => b - a);

/** Every six matters, for crits. Of the other dice, no more than one per Outcome can be used. */
const grades = reader<readonly Grade[]>({
  start: [],
  add(results, face) {
    const grade = gradeOf(face);
    const enough = grade !== SUCCESS && results.filter((result) => result === grade).length >= MAX_OUTCOMES;
    return enough ? results : bestFirst([...results, grade]);
  },
});

function poolSize({ added }: Before, { sheet, setup }: At): number {
  const rating = sheet.actions[setup.action]?.rating ?? 0;
  return Math.max(0, rating + (setup.outcomes - 1) + added - setup.harm - (sheet.stressed ? 1 : 0));
}

export function beforeTheRoll(state: Before, at: At): Step<State> {
  const { sheet, self } = at;
  const size = poolSize(state, at);
  const helpedAlready = state.helped
    ? blocked("an Assist or an Edge has added its one die already")
    : undefined;
  const helped: Before = { ...state, added: state.added + 1, helped: true };
  return choice<State>("Add to the pool before the roll?", [
    {
      id: "roll",
      label: size > 0 ? `Roll ${counted(size, "die", "dice")}` : "Roll two and keep the lower",
      take: () => ({ state: { phase: "rolling", outcomes: state.outcomes, pool: size, results: [] } }),
    },
    {
      id: "edge-die",
      take: () =>
        helpedAlready ??
        needsEdge(sheet) ?? {
          state: helped,
          changes: [spendEdge(self)],
          say: "Spends an Edge for one more die.",
        },
    },
    ...abilitiesOf(sheet, "extra-die").map(
      ([name]): Option<State> => ({
        id: "ability-die",
        target: name,
        take: () =>
          state.abilityUsed
            ? blocked("an Ability has added its die already")
            : { state: { ...state, added: state.added + 1, abilityUsed: true }, say: `${name} adds a die.` },
      }),
    ),
    ...assistOptions(helped, helpedAlready, at),
    ...alliesOf(at).map(
      ([ally, { name }]): Option<State> => ({
        id: "setup",
        ally,
        target: ally,
        targetLabel: name,
        take: () =>
          state.setUp
            ? blocked("this roll has been set up already")
            : { state: { phase: "setup-asked", next: state }, say: `${name} offers a Setup.` },
      }),
    ),
    ...calmOptions(state, at),
    {
      id: "bargain",
      price: "the GM's price",
      take: () => ({ state: { phase: "bargain-asked", next: state }, say: "Asks for a Devil's Bargain." }),
    },
  ]);
}

/** The pool, and then a make-up pair for each result that is still missing. */
export function actionRoll(state: Rolling, at: At): Step<State> {
  if (state.pool > 0) {
    const showing = { keep: { highest: at.setup.outcomes }, alwaysKept: 6 };
    return roll(
      [pool(state.pool, 6)],
      grades,
      (results) => gather(state, results, at, (faces) => `Rolls ${faces.join(", ")}.`),
      showing,
    );
  }
  return roll(
    [pool(2, 6)],
    lowest(1),
    ([lower = 1]) =>
      gather(
        state,
        bestFirst([...state.results, gradeOf(lower)]),
        at,
        (faces) => `The lower of ${faces.join(" and ")} is ${lower}.`,
      ),
    { label: "Keep the lower", joins: true },
  );
}

function gather(
  state: Rolling,
  results: readonly Grade[],
  at: At,
  tell: (faces: readonly number[]) => string,
): Move<State> {
  const needed = state.outcomes.length;
  if (results.length < needed) return { state: { ...state, pool: 0, results }, say: tell };
  const crits = Math.max(0, results.filter((result) => result === SUCCESS).length - 1);
  const edge = edgeKept(crits, at);
  const outcomes = state.outcomes.map((outcome, index) => ({ ...outcome, die: results[index] ?? FAILURE }));
  return {
    state: { phase: "rolled", outcomes, crits, shifts: crits, spare: results.slice(needed) },
    changes: edge > 0 ? [{ field: "edge", by: edge }] : [],
    say(faces) {
      const crit =
        crits > 0
          ? ` ${counted(crits, "crit")}: ${edge} Edge, and ${counted(crits, "shift")} of Effect.`
          : "";
      const stepped = outcomes.some(({ steps }) => steps > 0) ? " The step agreed on is added." : "";
      return `${tell(faces)}${stepped} ${describeOutcomes(outcomes, at)}${crit}`;
    },
  };
}
