import { eachDie, keptDice } from "../dice/dice.ts";
import type { ShownDie, Throw } from "./steps.ts";

/** The dice in view once a throw has landed, each marked as kept, dropped or rerolled. */
export function trayAfter<State>(
  before: readonly ShownDie[],
  { dice, reader, showing = {} }: Throw<State>,
  faces: readonly number[],
): ShownDie[] {
  const { joins, rerolls } = showing;
  const lying = (joins || rerolls ? before : []).map(
    (die): ShownDie => ({ ...die, fresh: false, status: rerolls?.(die) ? "rerolled" : die.status }),
  );
  const thrown = eachDie(dice).map(
    (die, i): ShownDie => ({ ...die, face: faces[i] ?? 0, status: "kept", fresh: true }),
  );
  const tray = [...lying, ...thrown];
  // A reader knows of its own dice only; the throw's own `keep` speaks for all that are in view.
  const judged = showing.keep ? tray.filter(({ status }) => status !== "rerolled") : thrown;
  const kept = keptDice(
    judged.map(({ face }) => face),
    showing.keep ?? reader.keep,
  );
  const verdicts = new Map(
    judged.map((die, i) => [die, kept[i] || die.face === showing.alwaysKept ? "kept" : "dropped"] as const),
  );
  return tray.map((die) => ({ ...die, status: verdicts.get(die) ?? die.status }));
}
