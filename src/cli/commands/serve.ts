import { resolve } from "node:path";
import { Refusal } from "../../base/refusal.ts";
import { quoted } from "../../base/words.ts";
import { toggle, whole } from "../../engine/fields.ts";
import { games as builtIn, findGame } from "../../games/registry.ts";
import { backUp, defaultDataFolder } from "../../server/data-folder.ts";
import { labGameFiles } from "../../server/lab.ts";
import { parsePublicOrigin } from "../../server/reach.ts";
import { type Server, startServer } from "../../server/server.ts";
import type { Shelved } from "../../server/shelf.ts";
import { defineCommand } from "../command.ts";
import { valued } from "../flags.ts";
import { type LoadedGame, loadGameFile, watchGameFile } from "../game-file.ts";
import type { Terminal } from "../terminal.ts";

const SHORTEST_HOST_KEY = 20;

function fixedHostKey(): string | undefined {
  const key = process.env.PUSHROLL_HOST_KEY;
  if (!key || (key.length >= SHORTEST_HOST_KEY && /^[\w-]+$/.test(key))) return key || undefined;
  const wanted = `${SHORTEST_HOST_KEY} or more letters, digits, hyphens and underscores`;
  throw new Refusal("bad-input", `PUSHROLL_HOST_KEY must be ${wanted}.`);
}

function shelfWith(own: readonly LoadedGame[]): Shelved[] {
  return [...own, ...BUILT_IN];
}

const BUILT_IN: readonly Shelved[] = builtIn.map((game) => ({ game }));

function welcome(server: Server, data: string, { style }: Terminal): string {
  const { kind, origins } = server.reach();
  const home = kind === "public" ? origins[0] : server.origin;
  const phones =
    kind === "loopback"
      ? "cannot reach it yet. To let in those on your network, start it with --lan."
      : origins.join("  ");
  return [
    `The table is ready at ${server.origin}`,
    "",
    `  Host link  ${style.accent(`${home}/#/host/${server.hostKey}`)}`,
    `             ${style.dim("Start here. It lists every table and seats you as its GM, so keep it to yourself.")}`,
    `  Phones     ${phones}`,
    `  Lab        ${home}/lab/`,
    `  Data       ${resolve(data)}`,
    "",
    style.dim("Ctrl-C stops it. Everything is saved as it happens."),
  ].join("\n");
}

export const command = defineCommand({
  usage: ["serve [--port N] [--data DIR] [--lan]", "serve --backup DIR"],
  details:
    "It prints a host link, which is new at each start unless the environment's PUSHROLL_HOST_KEY fixes its key.",
  flags: {
    port: whole("The port to listen on; 0 picks a free one", { max: 65_535, default: 4280 }),
    data: valued("DIR", "Where the tables are kept, if not in your own data directory"),
    lan: toggle("Let in other devices on this network"),
    publicUrl: valued("URL", "The address of an HTTPS proxy in front of this server"),
    closed: toggle("Let only the host link make tables"),
    watch: toggle("Take up each save of a game file while serving"),
    backup: valued("DIR", "Copy the data folder into a new one and stop; safe while it is being served"),
  },
  async run({ flags, gameFiles, terminal }) {
    const data = flags.data ?? defaultDataFolder();
    if (flags.backup) {
      backUp(data, flags.backup);
      return terminal.print(`Backed up to ${resolve(flags.backup)}. To restore it, serve it with --data.`);
    }
    if (flags.watch && gameFiles.length === 0)
      throw new Refusal("bad-input", "--watch needs a --game-file to watch.");
    let own = await Promise.all(gameFiles.map(loadGameFile));
    const problems = new Map<string, string>();
    const server = await startServer({
      ...flags,
      data,
      publicOrigin: flags.publicUrl && parsePublicOrigin(flags.publicUrl),
      hostKey: fixedHostKey(),
      shelf: shelfWith(own),
      built: new URL("../", import.meta.url),
      labFiles: () =>
        labGameFiles(
          own.map(({ source }) => source),
          flags.watch,
          [...problems.values()][0],
        ),
      report: (error) => terminal.warn(error.name === "Denial" ? error.message : String(error.stack)),
    });
    const watch = (file: string, index: number): (() => void) =>
      watchGameFile(file, {
        onLoad(loaded): void {
          if (
            findGame(
              loaded.game.id,
              own.toSpliced(index, 1).map(({ game }) => game),
            )
          ) {
            throw new Refusal(
              "bad-input",
              `Two game files have the id ${quoted(loaded.game.id)}: change one.`,
            );
          }
          own = own.with(index, loaded);
          problems.delete(file);
          server.lobby.reshelve(shelfWith(own));
          terminal.print(`Reloaded ${file}.`);
        },
        onError({ message }): void {
          problems.set(file, message);
          terminal.warn(`${message} The last version that loaded stays in play.`);
        },
      });
    const watchers = flags.watch ? gameFiles.map(watch) : [];
    for (const signal of ["SIGINT", "SIGTERM"]) {
      process.once(signal, () => {
        for (const stop of watchers) stop();
        void server.close();
      });
    }
    terminal.print(welcome(server, data, terminal));
  },
});
