import { eachDie } from "../../src/dice/dice.ts";

/** Every sequence of faces that some dice can show. */
export function everyFall(dice) {
  return eachDie(dice).reduce(
    (begun, { sides }) =>
      begun.flatMap((faces) => Array.from({ length: sides }, (_, i) => [...faces, i + 1])),
    [[]],
  );
}
