import { figure, rounded } from "../../../base/words.ts";
import { percentOf } from "../../../dice/chance.ts";
import type { Unit } from "./chart.ts";

/** Sums of doubles miss 0 and 1 by about this much. */
export const ROUNDING = 1e-12;

export function shown(value: number, unit: Unit, decimals = unit === "amount" ? 2 : 1): string {
  if (unit === "amount") return rounded(value, decimals);
  if (unit === "shift") return signed(value * 100, decimals + 1);
  if (Math.abs(1 - value) < ROUNDING) return percentOf(1);
  return percentOf(value, value === 0 ? 0 : decimals);
}

/** "+0.25", "−3", "0" */
export function signed(value: number, decimals = 0): string {
  return `${Number(value.toFixed(decimals)) > 0 ? "+" : ""}${rounded(value, decimals)}`;
}

export function label(value: number | string): string {
  return typeof value === "number" ? figure(value) : value;
}
