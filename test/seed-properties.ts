import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.PUSHROLL_TEST_SEED ?? 24) });
