import { describe, expect, it } from "vitest";
import { twentyFourSystem } from "../games/24-system/index.ts";
import { keepers } from "../games/keepers/index.ts";
import { t13 } from "../games/t13/index.ts";
import { book, reversal } from "./books.ts";
import { receipt } from "./receipt.ts";
import { readRules } from "./sheets.ts";

const party = {
  a: { name: "Ada", stress: 2, edge: 1, stressed: false, kit: ["rope"] },
  b: { name: "Bo", stress: 0 },
};
const changes = [
  { field: "stress", by: 3 },
  { field: "stress", by: -1 },
  { field: "edge", by: 0 },
  { who: "b", field: "stress", by: 1 },
  { field: "stressed", set: true },
  { field: "kit", add: "lamp" },
  { field: "kit", remove: "rope" },
];

describe("the books", () => {
  const booked = book(party, "a", changes);

  it("apply changes to a copy, and record those that made a difference", () => {
    expect(booked.party).toMatchObject({ a: { stress: 4, stressed: true, kit: ["lamp"] }, b: { stress: 1 } });
    expect([party.a.stress, booked.bookings.length]).toEqual([2, 6]);
  });

  it("reverse a payment without undoing what came after it", () => {
    const later = book(booked.party, "a", [{ field: "stress", by: 1 }]).party;
    expect(book(later, "a", reversal(booked.bookings)).party).toEqual({
      ...party,
      a: { ...party.a, stress: 3 },
    });
  });

  it("net each number into one line of the receipt", () => {
    const lines = receipt(keepers, readRules(keepers), booked.bookings.slice(0, 4));
    expect(lines.map(({ who, text, price }) => [who, text, price])).toEqual([
      ["a", "Stress 2 → 4", "+2 Stress"],
      ["b", "Stress 0 → 1", "+1 Stress"],
      ["a", "Stressed: no → yes", undefined],
    ]);
  });

  it("word a list's entries and a single point as a player would", () => {
    const cost = { severity: "major", category: "position", text: "Cornered" };
    const [added] = receipt(twentyFourSystem, readRules(twentyFourSystem), [
      { who: "a", field: ["costs"], add: cost },
    ]);
    const [strained] = receipt(t13, readRules(t13), [
      { who: "a", field: ["dice", "Fury", "strains"], by: 1, from: 0 },
    ]);
    expect([added.text, strained.price]).toEqual([
      "Standing costs: added Major, Position, “Cornered”",
      "+1 Fury Strain",
    ]);
  });

  it("refuse to remove what is gone", () => {
    expect(() => book(party, "a", [{ field: "kit", remove: "lamp" }])).toThrow("does not hold");
  });
});
