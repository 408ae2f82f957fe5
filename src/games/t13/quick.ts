import { defineQuick, type Field, optional, text, type ValuesOf, whole } from "../../engine/toolkit.ts";
import { terms } from "./score.ts";
import { dieFields, type Rules, type Sheet, sheetFields } from "./sheet.ts";

const furtherDie = (nth: string): Field<string | undefined> =>
  optional(text(`${nth} Boon Die`, { maxLength: 20, rare: true }));
const itsCount = (nth: string, what: string): Field<number> =>
  whole(`${nth} die's ${what}`, { default: 0, rare: true });

const inputs = {
  die: { ...dieFields.formula, label: "Boon Die" },
  stress: dieFields.stress,
  strains: dieFields.strains,
  shocks: dieFields.shocks,
  ...terms,
  chi: { ...sheetFields.chi, rare: true },
  secondDie: furtherDie("Second"),
  secondStress: itsCount("Second", "Stress"),
  secondStrains: itsCount("Second", "Strains"),
  thirdDie: furtherDie("Third"),
  thirdStress: itsCount("Third", "Stress"),
  thirdStrains: itsCount("Third", "Strains"),
};

export const quick = defineQuick<Sheet, Rules, ValuesOf<typeof inputs>>({
  inputs: () => inputs,
  build(given) {
    const { die, stress, strains, shocks, chi, difficulty, bonus, proficiency, mode } = given;
    const listed = Object.entries({
      Boon: { formula: die, stress, strains, shocks },
      Second: { formula: given.secondDie, stress: given.secondStress, strains: given.secondStrains },
      Third: { formula: given.thirdDie, stress: given.thirdStress, strains: given.thirdStrains },
    });
    // A die that has Stress but no formula stays in, to be refused for lacking one.
    const dice = Object.fromEntries(
      listed.filter(([, die]) => Object.values(die).some(Boolean)),
    ) as Sheet["dice"];
    return {
      party: [{ chi, dice }],
      setup: { dice: Object.keys(dice), difficulty, bonus, proficiency, mode },
    };
  },
});
