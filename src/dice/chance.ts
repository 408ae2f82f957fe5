import { Recent } from "../base/recent.ts";
import { MAX_SIDES } from "./dice.ts";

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
  const value = ratio(weight, total);
  if (weight === 0n || weight === total) return { fraction: String(value), value };
  if (total <= SHORT) {
    const common = gcd(total, weight);
    return { fraction: `${weight / common}/${total / common}`, value };
  }
  const { powers, rest, denominators } = factored.obtain(total, () => factor(total));
  const common = powers.reduce((product, power) => product * sharedPower(weight, power), gcd(weight, rest));
  return {
    fraction: `${weight / common}/${denominators.obtain(common, () => String(total / common))}`,
    value,
  };
}

// Euclid's way takes seconds over the weights of 1000d6. A long total has only the few primes of its dice.
const SHORT = 2n ** 32n;

interface Power {
  readonly prime: bigint;
  readonly exponent: number;
}

interface Factors {
  readonly powers: readonly Power[];
  /** What no die accounts for: 1, as a rule. */
  readonly rest: bigint;
  /** The total in decimal, by what it was divided by. */
  readonly denominators: Recent<bigint, string>;
}

const factored = new Recent<bigint, Factors>(16);

function factor(total: bigint): Factors {
  const powers: Power[] = [];
  let rest = total;
  for (let prime = 2n; rest > 1n && prime <= MAX_SIDES; prime++) {
    let exponent = 0;
    for (; rest % prime === 0n; exponent++) rest /= prime;
    if (exponent > 0) powers.push({ prime, exponent });
  }
  return { powers, rest, denominators: new Recent(256) };
}

/** The largest part of a prime power that divides `weight`, found in steps that double while they fit. */
function sharedPower(weight: bigint, { prime, exponent }: Power): bigint {
  let shared = 1n;
  for (let step = 1, left = exponent; step > 0; ) {
    const larger = shared * prime ** BigInt(step);
    if (step <= left && weight % larger === 0n) [shared, left, step] = [larger, left - step, step * 2];
    else step >>= 1;
  }
  return shared;
}

/** "42%". Only what is impossible reads 0%, and only what is certain 100%. */
export function percent({ fraction, value }: Chance, decimals = 0): string {
  const step = 10 ** -decimals;
  const shown = (value * 100).toFixed(decimals);
  if (Number(shown) === 0 && fraction !== "0") return `<${step.toFixed(decimals)}%`;
  if (Number(shown) === 100 && fraction !== "1") return `>${(100 - step).toFixed(decimals)}%`;
  return `${shown}%`;
}

/** The same for a chance that was added up in doubles, and so may miss 1 by a rounding error. */
export function percentOf(share: number, decimals = 0): string {
  const certain = Math.abs(share - 1) < 1e-14;
  return percent({ fraction: share === 0 ? "0" : certain ? "1" : "", value: share }, decimals);
}
