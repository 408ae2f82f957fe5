import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../base/refusal.ts";
import { decodeSource, encodeText, MAX_FILE_BYTES } from "./source.ts";

const TEXT = "name: Zoë’s €";
const utf16 = (text) => Buffer.from(text, "utf16le");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16", utf16(`\ufeff${TEXT}`)],
  ["UTF-16 without a mark", utf16(TEXT)],
  ["big-endian UTF-16", utf16(`\ufeff${TEXT}`).swap16()],
  ["big-endian UTF-16 without a mark", utf16(TEXT).swap16()],
  ["Windows-1252", Buffer.from("name: Zo\xeb\x92s \x80", "latin1")],
])("%s is read, and written back to the byte", (_, bytes) => {
  const { text, encoding } = decodeSource("hero.yaml", bytes);
  expect(text).toBe(TEXT);
  expect(Buffer.from(encodeText(text, encoding))).toEqual(bytes);
});

test("a letter that Windows-1252 lacks turns the file into UTF-8", () => {
  expect(Buffer.from(encodeText("Zoë Łuk", { charset: "windows-1252", marked: false })).toString()).toBe(
    "Zoë Łuk",
  );
});

test.each([
  ["a word processor's file", Buffer.from("PK\x03\x04\x14\0\x06\0\xff", "latin1"), "is not plain text"],
  ["rich text", Buffer.from("{\\rtf1\\ansi name: A}"), "is not plain text"],
  ["two encodings", Buffer.concat([Buffer.from("Zoë "), Buffer.from("Zoë ", "latin1")]), "mixes encodings"],
  ["one byte too many", Buffer.alloc(MAX_FILE_BYTES + 1, "#"), "1 MB at most"],
])("%s is refused", (_, bytes, cause) => {
  expect(() => decodeSource("hero.yaml", bytes)).toThrow(cause);
});

test("any bytes are refused, or survive being read and written", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 8 }), (bytes) => {
      try {
        const { text, encoding } = decodeSource("hero.yaml", bytes);
        expect(encodeText(text, encoding)).toEqual(bytes);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }),
    { numRuns: 2000 },
  );
});
