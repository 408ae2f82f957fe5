#!/usr/bin/env node
// Becomes dist/cli/main.js. Compiling the program takes longer than a roll does, so it starts from the bytecode
// that the build left beside it. Under another version of Node there is none, and it compiles as usual.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

const filename = join(__dirname, "program.js");
const bytecodeFile = join(__dirname, `program.${process.version}-${process.platform}-${process.arch}.cache`);

const script = new Script(
  `(function (require, __filename, importModule) {${readFileSync(filename, "utf8")}\n})`,
  {
    filename,
    cachedData: existsSync(bytecodeFile) ? readFileSync(bytecodeFile) : undefined,
  },
);
// A script cannot import a module, as it must to load a game file, so it borrows this module's means to.
script.runInThisContext()(require, filename, (url: string) => import(url));

/** For the build: keeps the bytecode of every function that has run so far. */
export function saveBytecode(): void {
  writeFileSync(bytecodeFile, script.createCachedData());
}
