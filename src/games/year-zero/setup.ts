import {
  type Context,
  counted,
  type FieldsOf,
  figure,
  listOf,
  optional,
  pick,
  type Scene,
  text,
  whole,
} from "../../engine/toolkit.ts";
import { type Hand, sizeOf } from "./dice.ts";
import { ATTRIBUTES, type Attribute, type Rules, type Sheet } from "./sheet.ts";

export const modifier = whole("Modifier", {
  min: -10,
  max: 10,
  default: 0,
  help: "Skill dice that the GM adds or removes, help from allies included.",
});

export type Setup = {
  readonly skill: string | undefined;
  readonly attribute: Attribute | undefined;
  readonly gear: string | undefined;
  readonly modifier: number;
  readonly about: string;
};
export type At = Context<Sheet, Rules, Setup>;

export function setupFields({ sheet }: Scene<Sheet, Rules>): FieldsOf<Setup> {
  const skills = Object.keys(sheet.skills);
  const typical = skills.length > 0 ? undefined : "strength";
  return {
    skill: optional(pick("Skill", skills, { typical: skills[0] })),
    attribute: optional(pick("Attribute", ATTRIBUTES, { typical, help: "The skill's own, if left out." })),
    gear: optional(pick("Gear", Object.keys(sheet.gear))),
    modifier,
    about: text("What is at stake", { default: "", rare: true }),
  };
}

/** The attribute that gives the base dice and takes the damage. A check without one does not start. */
export function attributeRolled({ sheet, setup }: At): Attribute | undefined {
  return setup.attribute ?? (setup.skill === undefined ? undefined : sheet.skills[setup.skill]?.attribute);
}

export function gearBonus({ sheet, setup }: At): number {
  return setup.gear === undefined ? 0 : (sheet.gear[setup.gear]?.current ?? 0);
}

export function gatherDice(attribute: Attribute, at: At): { hand: Hand; say: string } {
  const { sheet, setup } = at;
  const level = setup.skill === undefined ? 0 : (sheet.skills[setup.skill]?.level ?? 0);
  const hand = {
    base: sheet[attribute].current,
    skill: Math.max(0, level + setup.modifier),
    gear: gearBonus(at),
  };
  const parts = [
    `${ATTRIBUTES[attribute]} ${hand.base}`,
    ...(setup.skill === undefined ? [] : [`${setup.skill} ${level}`]),
    ...(hand.gear > 0 ? [`${setup.gear} +${hand.gear}`] : []),
    ...(setup.modifier === 0 ? [] : [`a modifier of ${figure(setup.modifier)}`]),
  ];
  const dice = counted(sizeOf(hand), "die", "dice");
  return { hand, say: `${setup.about ? `${setup.about}: ` : ""}${listOf(parts)}, for ${dice}.` };
}
