import { fstatSync, writeSync } from "node:fs";
import type { Readable, Writable } from "node:stream";
import { type Style, styleOf } from "./text/style.ts";

export interface Streams {
  readonly input: Readable;
  readonly output: Writable;
}

/** Where a command's words go, and where its answers come from. */
export interface Terminal {
  /** The width to lay text out in. */
  readonly columns: number;
  readonly style: Style;
  /** Writes to standard output, and ends the line. */
  print(text: string): void;
  /** Writes to standard error, and ends the line. */
  warn(text: string): void;
  /** The keyboard and the screen, if a person is at them. */
  person(): Streams | undefined;
}

const PIPED_COLUMNS = 100;
const WIDEST = 110;

export function systemTerminal(): Terminal {
  // Opening `process.stdout` costs a tenth of a roll, so files and pipes are written without it.
  const screen = fstatSync(1).isCharacterDevice() && process.stdout.isTTY ? process.stdout : undefined;
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const capable = screen !== undefined && TERM !== "dumb";
  let stream: Writable | undefined = screen;
  return {
    get columns(): number {
      return Math.min(screen?.columns || PIPED_COLUMNS, WIDEST);
    },
    style: styleOf(!NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : capable)),
    print(text: string): void {
      const unwritten = stream ? `${text}\n` : writeAtOnce(Buffer.from(`${text}\n`));
      if (unwritten.length === 0) return;
      stream ??= process.stdout.on("error", outputFailed);
      stream.write(unwritten);
    },
    warn: (text) => void process.stderr.write(`${text}\n`),
    person: () => (capable && process.stdin.isTTY ? { input: process.stdin, output: screen } : undefined),
  };
}

/** Gives back what a pipe that does not block had no room for. */
function writeAtOnce(bytes: Buffer): Buffer {
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(1, bytes, written);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") outputFailed(error as NodeJS.ErrnoException);
  }
  return bytes.subarray(written);
}

/** A reader that has left, as `head` does, is no fault. */
function outputFailed({ code }: NodeJS.ErrnoException): never {
  const readerLeft = code === "EPIPE" || code === "ECONNRESET" || code === "EOF";
  if (!readerLeft) process.stderr.write(`The output could not be written (${code}).\n`);
  process.exit(readerLeft ? 0 : 1);
}
