import { figure } from "../base/words.ts";

/** A decision, placed by the numbers that it depends on. */
export interface Decision {
  readonly point: readonly number[];
  readonly take: string;
  readonly chance: number;
}

/** The numbers from `low` to `high`. At an open end, nothing further out calls for anything else. */
export interface Span {
  readonly low: number;
  readonly high: number;
  readonly openBelow: boolean;
  readonly openAbove: boolean;
}

const ALL_BELOW = Number.NEGATIVE_INFINITY;
const ALL_ABOVE = Number.POSITIVE_INFINITY;

/** Grows a box around one decision, along its last number first, until each side meets a different one. */
export function boxAround<Item extends Decision>(
  seed: Item,
  decisions: readonly Item[],
): { spans: Span[]; within: Item[] } {
  const lows = [...seed.point];
  const highs = [...seed.point];
  const inside = ({ point }: Decision, except = -1): boolean => {
    for (let axis = 0; axis < point.length; axis++) {
      const value = point[axis] as number;
      if (axis !== except && (value < (lows[axis] as number) || value > (highs[axis] as number)))
        return false;
    }
    return true;
  };
  for (let axis = seed.point.length - 1; axis >= 0; axis--) {
    const from = seed.point[axis] as number;
    let [low, high] = [ALL_BELOW, ALL_ABOVE];
    for (const other of decisions) {
      if (!inside(other, axis) || other.take === seed.take) continue;
      const value = other.point[axis] as number;
      if (value < from) low = Math.max(low, value + 1);
      else high = Math.min(high, value - 1);
    }
    [lows[axis], highs[axis]] = [low, high];
  }
  const within = decisions.filter((decision) => inside(decision));
  const spans = seed.point.map((from, axis) => ({
    low: within.reduce((least, { point }) => Math.min(least, point[axis] as number), from),
    high: within.reduce((most, { point }) => Math.max(most, point[axis] as number), from),
    openBelow: lows[axis] === ALL_BELOW,
    openAbove: highs[axis] === ALL_ABOVE,
  }));
  return { spans, within };
}

/** "2 or 3", "6 Effort or more"; nothing if any number will do. */
export function describeSpan({ low, high, openBelow, openAbove }: Span, unit = ""): string | undefined {
  if (openBelow && openAbove) return undefined;
  if (low === high) return `${figure(low)}${unit}`;
  if (openAbove) return `${figure(low)}${unit} or more`;
  if (openBelow && high > low + 1) return `${figure(high)}${unit} or less`;
  return `${figure(low)} ${high === low + 1 ? "or" : "to"} ${figure(high)}${unit}`;
}
