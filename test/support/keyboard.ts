import { PassThrough, Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { pushroll } from "./cli.ts";

const KEYS = { enter: "\r", down: "\x1b[B", escape: "\x1b", ctrlC: "\x03", ctrlD: "\x04", ctrlU: "\x15" };

/** A person at a terminal who has typed a command line, and answers what it asks. */
export function atKeyboard(line, columns = 100) {
  const input = new PassThrough();
  let written = "";
  const output = new Writable({
    write(chunk, _encoding, done) {
      written += `${stripVTControlCharacters(String(chunk)).replaceAll("\u00a0", " ")}\n`;
      done();
    },
  });
  Object.assign(output, { columns, rows: 50 });
  let over = false;
  const ended = pushroll(line, {
    columns,
    print: (text) => output.write(text),
    person: () => ({ input, output }),
  }).finally(() => {
    over = true;
  });

  const asked = async () => {
    do await setImmediate();
    while (!over && input.listenerCount("keypress") === 0);
  };
  const send = async (text) => {
    await asked();
    if (over) throw new Error(`Nothing is being asked. The screen says:\n${written}${(await ended).err}`);
    input.write(text);
    await asked();
  };
  const focus = () => written.split("❯ ").at(-1);

  return {
    /** All that has been drawn since the last look. */
    async screen() {
      await asked();
      const shown = written.slice(this.seen ?? 0);
      this.seen = written.length;
      return shown;
    },
    async press(key) {
      await send(KEYS[key] ?? key);
      // A lone escape is told from the start of an arrow key by waiting.
      const before = written.length;
      while (key === "escape" && !over && written.length === before) await setImmediate();
    },
    type: (text) => send(`${text}\r`),
    async pick(label) {
      await asked();
      for (let moves = 0; !focus().startsWith(label); moves++) {
        if (moves > 50) throw new Error(`"${label}" cannot be picked. The screen says:\n${written}`);
        await send(KEYS.down);
      }
      await send(KEYS.enter);
    },
    ended,
  };
}
