export interface Chance {
  /** Exact and in lowest terms: "5/12", "0" or "1". */
  readonly fraction: string;
  /** The nearest double, from 0 to 1. */
  readonly value: number;
}

export function gcd(a: bigint, b: bigint): bigint {
  let [larger, smaller] = [a, b];
  while (smaller !== 0n) [larger, smaller] = [smaller, larger % smaller];
  return larger;
}

export function lcm(a: bigint, b: bigint): bigint {
  return a % b === 0n ? a : (a / gcd(a, b)) * b;
}

/** `weight / total` as a double, also where both are past a double's range. */
export function ratio(weight: bigint, total: bigint): number {
  const denominator = Number(total);
  if (Number.isFinite(denominator)) return Number(weight) / denominator;
  return Number((weight << 1000n) / total) / 2 ** 1000;
}

export function chanceOf(weight: bigint, total: bigint): Chance {
  const common = gcd(total, weight);
  const fraction = common === total ? `${weight / common}` : `${weight / common}/${total / common}`;
  return { fraction, value: ratio(weight, total) };
}

/** "42%". Only what is impossible reads 0%, and only what is certain 100%. */
export function percent({ fraction, value }: Chance, decimals = 0): string {
  const step = 10 ** -decimals;
  const shown = (value * 100).toFixed(decimals);
  if (Number(shown) === 0 && fraction !== "0") return `<${step.toFixed(decimals)}%`;
  if (Number(shown) === 100 && fraction !== "1") return `>${(100 - step).toFixed(decimals)}%`;
  return `${shown}%`;
}
