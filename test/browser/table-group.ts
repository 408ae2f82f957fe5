import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { errorsOn, launchBrowser } from "./harness.ts";
import { gather, openDevice, Server } from "./table-support.ts";

/** A server, and a GM and two players on a phone each, for all the tests of a file. */
export function groupOfThree(...flags: string[]) {
  const group = {
    server: new Server(),
    browser: undefined,
    pages: [],
    /** Seats everyone at a new table. */
    async play(game: string) {
      const [gm, sam, kit] = group.pages;
      return { gm, sam, kit, invite: await gather(group.server, game, gm, { Sam: sam, Kit: kit }) };
    },
  };
  beforeAll(async () => {
    [group.browser] = await Promise.all([launchBrowser(), group.server.start(...flags)]);
    group.pages = await Promise.all([1, 2, 3].map(() => openDevice(group.browser)));
  });
  afterEach(() => expect(group.pages.flatMap((page) => errorsOn(page).splice(0))).toEqual([]));
  afterAll(() => Promise.all([group.browser?.close(), group.server.remove()]));
  return group;
}
