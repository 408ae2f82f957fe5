export { Refusal, type RefusalCode } from "./base/refusal.ts";
