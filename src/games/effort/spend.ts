import { type Blocked, blocked, type Change, type Character } from "../../engine/toolkit.ts";
import type { Sheet } from "./sheet.ts";

/** Adds the payment to whatever Effort buys, or says why it cannot be paid. */
export function spend<Bought>(
  sheet: Character<Sheet>,
  price: number,
  bought: Bought,
): (Bought & { changes: Change[] }) | Blocked {
  if (sheet.effort < price) return blocked(`it costs ${price} Effort, and ${sheet.name} has ${sheet.effort}`);
  return { ...bought, changes: [{ field: "effort", by: -price }] };
}
