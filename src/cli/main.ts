import { runProgram } from "./program.ts";
import { systemTerminal } from "./terminal.ts";

runProgram(process.argv.slice(2), systemTerminal()).then((status) => {
  process.exitCode ||= status;
});
