import { type Blocked, blocked, type Change, type Character } from "../../engine/toolkit.ts";
import type { Sheet } from "./sheet.ts";

/** What n Strains are worth in Chi: 2, 5, 8, 12, 16… */
export function chiFor(n: number): number {
  return Math.round(n * 2 ** Math.cbrt(n));
}

export function needsChi({ name, chi }: Character<Sheet>, price: number): Blocked | undefined {
  return chi < price ? blocked(`it costs ${price} Chi, and ${name} has ${chi}`) : undefined;
}

export function spendChi(price: number): Change {
  return { field: "chi", by: -price };
}
