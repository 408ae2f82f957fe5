import { createHash, randomBytes } from "node:crypto";

/** 128 random bits, fit for an address. */
export function newKey(): string {
  return randomBytes(16).toString("base64url");
}

/** Keys are random, so a fast hash is enough. Comparing hashes also gives nothing away by its timing. */
export function hashKey(key: string): string {
  return createHash("sha256").update(key).digest("base64url");
}
