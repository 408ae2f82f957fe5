/** @type {import("pushroll").GameFile} */
export default ({ blocked, choice, done, pool, roll, sum, whole }) => ({
  id: "percentile",
  summary: "Roll d100 at or under a skill. Push a miss at your peril, or buy it off with Luck.",
  sheet: {
    luck: whole("Luck", { max: 99, default: 0, typical: 30, resource: "asset" }),
  },
  tiers: [{ id: "dire", label: "Dire failure" }, "failure", { id: "success", win: true }],
  procedures: {
    check: {
      setup: {
        skill: whole("Skill", { min: 1, max: 99, typical: 50 }),
      },
      options: {
        accept: { label: "Accept it" },
        push: { label: "Push the roll", role: "push", hint: "Roll again. A second miss is dire." },
        luck: { label: "Spend Luck", role: "push", hint: "One point for each point that you missed by." },
      },
      start: () => ({ state: { pushed: false } }),
      step(state, { setup, sheet }) {
        if (state.result) return done([state.result]);

        if (!state.missedBy) {
          return roll([pool(1, 100)], sum, (face) => {
            const missedBy = face - setup.skill;
            const against = `${face} against ${setup.skill}`;
            if (missedBy <= 0) return { state: { result: "success" }, say: `${against}: a success.` };
            if (state.pushed) return { state: { result: "dire" }, say: `${against}: a dire failure.` };
            return { state: { missedBy }, say: `${against}: a miss, by ${missedBy}.` };
          });
        }

        const buyOff = () => {
          if (sheet.luck < state.missedBy) {
            return blocked(`it takes ${state.missedBy} Luck, and ${sheet.name} has ${sheet.luck}`);
          }
          const changes = [{ field: "luck", by: -state.missedBy }];
          return { state: { result: "success" }, changes, say: "Luck turns it into a success." };
        };
        return choice("Push the roll, or spend Luck?", [
          { id: "accept", take: () => ({ state: { result: "failure" } }) },
          { id: "push", price: "a dire risk", take: () => ({ state: { pushed: true }, say: "Pushes." }) },
          { id: "luck", take: buyOff },
        ]);
      },
      situation: ({ missedBy }) => ({ label: "After a miss", facts: { "miss by": missedBy } }),
    },
  },
});
