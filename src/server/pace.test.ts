import { expect, test } from "vitest";
import { Pace, RATES } from "./pace.ts";

test("a table that has held the main thread lets another in before its next request", async () => {
  const pace = new Pace(RATES);
  const order = [];
  const heavy = () => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60);
    order.push("heavy");
  };
  await Promise.all([
    pace.inTurn("a", heavy),
    pace.inTurn("a", heavy),
    pace.inTurn("b", () => order.push("light")),
  ]);
  expect(order).toEqual(["heavy", "light", "heavy"]);
});
