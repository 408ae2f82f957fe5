import type { Tier } from "../../engine/game.ts";

/** A CSS colour for a result tier: red to amber among the misses, green to blue among the wins. */
export function tierColour(tiers: readonly Tier[], id: string): string {
  const win = tiers.find((tier) => tier.id === id)?.win;
  const kin = tiers.filter((tier) => tier.win === win);
  const rank = Math.max(
    0,
    kin.findIndex((tier) => tier.id === id),
  );
  const share = Math.round((100 * rank) / Math.max(1, kin.length - 1));
  const [from, to] = win ? ["--win", "--great"] : ["--miss", "--warn"];
  return `color-mix(in oklab, var(${from}), var(${to}) ${share}%)`;
}
