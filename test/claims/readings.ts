const percent = (chance) => `${(chance * 100).toFixed(1)}%`;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The mean of something about an ending of `odds --json`; of a test, its chance. */
function mean({ endings }, read) {
  return sum(
    endings.map((ending) => {
      const [weight, total = 1] = ending.chance.split("/").map(Number);
      return (Number(read(ending)) * weight) / total;
    }),
  );
}

const wins = (odds) => mean(odds, ({ result }) => ["success", "improved", "legendary"].includes(result));
const way = ({ ways }, id) => ways.find((known) => known.id === id);
const bought = (plan, wanted) =>
  sum(way(plan, "best").purchases.flatMap(({ option, times }) => (wanted.test(option) ? [times] : [])));

/** The chance of one column of `sweep --json` in one row. */
function chanceIn({ columns }, { chances }, name) {
  return chances[columns.findIndex(({ measure, value }) => `${measure}=${value}` === name)] ?? 0;
}

function span(months) {
  return months.length > 1 ? `${months[0]}–${months.at(-1)}` : `${months[0] ?? "none"}`;
}

/** For each section of the page, the figures of a row from the output of its commands. */
export const READINGS = {
  "Edge is almost always best spent on a push": (...plans) => [
    ...plans.map(({ value }) => value.toFixed(2)),
    percent(bought(plans.at(-1), /^edge-push$/) / bought(plans.at(-1), /^edge-/)),
  ],

  "Assisting a Resistance Roll is a bad trade": (...both) => {
    const [alone, helped] = both.map((odds) => mean(odds, ({ stress }) => stress - 3));
    const filled = both.map((odds) => percent(mean(odds, ({ stressed }) => stressed)));
    return [...[alone, helped, alone - helped].map((stress) => stress.toFixed(2)), ...filled];
  },

  "Improved and Dismal come about once in 12 to 15 rolls": (odds) => {
    const chances = ["dismal", "improved"].map((tier) => mean(odds, ({ result }) => result === tier));
    return [...chances, sum(chances)].map((chance) =>
      chance > 0 ? `${percent(chance)}, 1 in ${Math.round(1 / chance)}` : "never",
    );
  },

  "Early birth months rescue failures, and late ones lift successes": ({ rows }) => {
    const months = Array.from({ length: 12 }, (_, index) => {
      const [on, off] = [true, false].map(
        (doubles) => rows.find(({ at }) => at[0] === index + 1 && at[1] === doubles).tiers,
      );
      return { month: index + 1, from: on.findIndex((chance, tier) => chance < off[tier] - 1e-9) };
    });
    return [0, 1, 2, -1].map((tier) =>
      span(months.filter(({ from }) => from === tier).map(({ month }) => month)),
    );
  },

  "Doubles come once in 144 rolls, and barely matter": (born, plain, bornPlan, plainPlan) => [
    ...[wins(plain), wins(born)].map(percent),
    `1 in ${Math.round(1 / (wins(born) - wins(plain)))}`,
    ...[plainPlan, bornPlan].map(({ value }) => value.toFixed(2)),
  ],

  "Most spends turn a Failure into a Success": (plan) => {
    const [spends, never] = [bought(plan, /./), way(plan, "never").value];
    return [
      ...[never, plan.value, spends].map((count) => count.toFixed(2)),
      percent((plan.value - never) / spends),
    ];
  },

  "Buy Advantage when the chance is low": (plain, advantage, free, barred) => [
    ...[wins(plain), wins(advantage)].map(percent),
    ((wins(advantage) - wins(plain)) * 100).toFixed(1),
    ...[free, barred].map(({ value }) => value.toFixed(2)),
  ],

  "Buy +1 on a miss by 1, and Retro-Advantage on a miss by 2 or more": (...odds) =>
    odds.map((each) => percent(wins(each))),

  "The push's drop of 2 awaits evidence": (plain, sweep) => [
    percent(wins(plain)),
    ...sweep.rows.map((row) => {
      const win = chanceIn(sweep, row, "result=success") + chanceIn(sweep, row, "result=legendary");
      return `${percent(win)} / ${percent(chanceIn(sweep, row, "cost=major"))}`;
    }),
  ],

  "Saving Stress for a Strain Die beats spending it flat": (...plans) =>
    plans.map(({ value }) => value.toFixed(2)),

  "Boon 10 is a choice of four dice": (easy, hard) => [
    ...[easy, hard].map((odds) => percent(mean(odds, ({ passed }) => passed))),
    percent(mean(hard, ({ strains }) => strains)),
    mean(hard, ({ stress }) => stress).toFixed(2),
  ],
};
