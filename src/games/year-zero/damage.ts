import { type Change, listOf } from "../../engine/toolkit.ts";
import type { Lying } from "./dice.ts";
import { type At, gearBonus } from "./setup.ts";
import { ATTRIBUTES, type Attribute, MAX_WILLPOWER } from "./sheet.ts";

/** After a push, a base 1 is one damage and one Willpower, and a gear 1 lowers the bonus. */
export function damageFrom({ baseOnes, gearOnes }: Lying, attribute: Attribute, at: At): Change[] {
  const { sheet, setup } = at;
  const hurt = Math.min(baseOnes, sheet[attribute].current);
  const steeled = Math.min(baseOnes, MAX_WILLPOWER - sheet.willpower);
  const worn = Math.min(gearOnes, gearBonus(at));
  const changes: Change[] = [];
  if (hurt > 0) changes.push({ field: [attribute, "current"], by: -hurt });
  if (steeled > 0) changes.push({ field: "willpower", by: steeled });
  if (worn > 0) changes.push({ field: ["gear", setup.gear ?? "", "current"], by: -worn });
  return changes;
}

/** "2 damage to Strength and 1 to Axe" */
export function damageInWords({ baseOnes, gearOnes }: Lying, attribute: Attribute, { setup }: At): string {
  const toAttribute = baseOnes > 0 ? [`${baseOnes} damage to ${ATTRIBUTES[attribute]}`] : [];
  return listOf([...toAttribute, ...(gearOnes > 0 ? [`${gearOnes} damage to ${setup.gear}`] : [])]);
}

export function tellDamage(ones: Lying, attribute: Attribute, at: At, which = "The 1s"): string {
  const damage = damageInWords(ones, attribute, at);
  const left = at.sheet[attribute].current;
  const broken = left > 0 && ones.baseOnes >= left ? ` ${at.sheet.name} is Broken.` : "";
  return damage && ` ${which} do ${damage}.${broken}`;
}
