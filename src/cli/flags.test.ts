import { expect, test } from "vitest";
import { byName, group, list, pick, text, toggle, whole } from "../engine/fields.ts";
import { splitArguments } from "./arguments.ts";
import { readFlags } from "./flags.ts";

const fields = {
  lit: toggle("Lit", { default: true }),
  dice: list("Dice", whole("Die")),
  names: list("Names", text("Name")),
  skills: byName("Skills", whole("Rank")),
  foes: list(
    "Foes",
    group("Foe", { name: text("Name"), size: pick("Size", ["small", "big"], { default: "small" }) }),
  ),
};

test.each([
  [["--no-lit"], { lit: false }],
  [["--lit=off"], { lit: false }],
  [["--dice", "4,6", "--dice", "8"], { dice: [4, 6, 8] }],
  [["--names", "Ash, the elder", "--names", "Bo"], { names: ["Ash, the elder", "Bo"] }],
  [["--skills", "Melee=2", "--skills", "Lore=0"], { skills: { Melee: 2, Lore: 0 } }],
  [
    ["--foes", "Rat, grey", "--foes", "Ogre,size=big"],
    {
      foes: [
        { name: "Rat, grey", size: "small" },
        { name: "Ogre", size: "big" },
      ],
    },
  ],
])("%j takes the shape of its field", (argv, values) => {
  expect(readFlags(fields, splitArguments(argv, fields).flags)).toMatchObject(values);
});

test("a switch does not swallow the word after it", () => {
  expect(splitArguments(["--lit", "room", "--dice", "-1"], fields)).toEqual({
    words: ["room"],
    flags: [{ name: "lit" }, { name: "dice", value: "-1" }],
  });
});
