import type { OptionInfo } from "../../engine/toolkit.ts";
import { rescueOptions } from "./stress.ts";

const BEFORE = "before the roll";
const AFTER = "after the roll";
const WITH_ALLY = "with an ally in the party";

export const options: Record<string, OptionInfo> = {
  roll: { label: "Roll", when: BEFORE },
  "edge-die": { label: "Edge: one more die", role: "boost", hint: "Add a die to the pool.", when: BEFORE },
  "ability-die": {
    label: "Ability: one more die",
    role: "boost",
    when: `${BEFORE}, with an Ability that adds a die`,
  },
  assist: {
    label: "Assist",
    role: "boost",
    hint: "Take 1 Stress to add a die to their roll.",
    when: `before a roll, ${WITH_ALLY}`,
  },
  "edge-assist": {
    label: "Assist with an Edge",
    role: "boost",
    hint: "Spend an Edge to add a die to their roll.",
    when: `before a roll, ${WITH_ALLY}`,
  },
  setup: {
    label: "Setup",
    hint: "Prepare the ground. The GM says what it gives.",
    when: `${BEFORE}, ${WITH_ALLY}`,
  },
  "grant-setup": { label: "Grant the Setup", by: "gm", when: "once a Setup is offered" },

  accept: { label: "Accept it", when: AFTER },
  push: {
    label: "Push Yourself",
    role: "push",
    hint: "Raise an Outcome one step, then roll to see how much Stress it costs.",
    when: AFTER,
  },
  "edge-push": {
    label: "Push with an Edge",
    role: "push",
    hint: "Raise an Outcome one step, with no roll and no Stress.",
    when: AFTER,
  },
  "ability-push": {
    label: "Push with an Ability",
    role: "push",
    hint: "Raise an Outcome one step, for a fixed price.",
    when: `${AFTER}, with an Ability that has a fixed price`,
  },
  "ability-other": {
    label: "Call on an Ability",
    hint: "Raise an Outcome one step, at a price that the GM sets.",
    when: `${AFTER}, with an Ability that the GM prices`,
  },
  "set-price": { label: "Set the price", by: "gm", when: "once an Ability is called on" },
  shift: {
    label: "Place a crit's Effect",
    hint: "Shift one Outcome's Effect a level in your favour.",
    when: "after a crit, with several Outcomes",
  },
  swap: {
    label: "Move the dice",
    hint: "Choose which die goes to which Outcome.",
    when: `${AFTER}, between unpushed Outcomes whose dice differ`,
  },

  resist: { label: "Resist", when: "after Push Yourself" },
  "resist-plainly": {
    label: "Resist without the Ability",
    when: "after Push Yourself, with an Ability that saves Stress",
  },
  attribute: { label: "Call for another Attribute", by: "gm", when: "before a Resistance Roll" },
  ...rescueOptions,

  "edge-calm": { label: "Edge: clear 1 Stress", role: "relief" },
  "calm-ally": { label: "Edge: clear an ally's Stress", when: WITH_ALLY },
  "ally-calm": { label: "Edge: clear the roller's Stress", role: "relief", when: WITH_ALLY },

  bargain: {
    label: "Ask for a Devil's Bargain",
    hint: "The GM names a benefit and its price. You may decline.",
  },
  offer: { label: "Offer a bargain", by: "gm", when: "once a bargain is asked for" },
  refuse: { label: "Say no", by: "gm", when: "once something is asked of the GM" },
  agree: { label: "Agree", when: "once the GM has named a price" },
  decline: { label: "Decline", when: "while a price is being talked over" },
};
