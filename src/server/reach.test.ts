import { expect, test } from "vitest";
import { defaultDataFolder } from "./data-folder.ts";
import { isOurHost, listeningAddress, parsePublicOrigin, reachOf } from "./reach.ts";

const interfaces = () => ({
  lo: [{ family: "IPv4", internal: true, address: "127.0.0.1" }],
  docker: [{ family: "IPv4", internal: false, address: "172.17.0.1" }],
  wifi: [
    { family: "IPv6", internal: false, address: "fe80::1" },
    { family: "IPv4", internal: false, address: "192.168.1.20" },
  ],
});

test("only --lan opens the server to the network, whose likeliest address comes first", () => {
  expect([{}, { publicOrigin: "https://a.example" }, { lan: true }].map(listeningAddress)).toEqual([
    "127.0.0.1",
    "127.0.0.1",
    "0.0.0.0",
  ]);
  expect(reachOf({}, 80, interfaces)).toEqual({ kind: "loopback", origins: [] });
  expect(reachOf({ lan: true }, 80, interfaces).origins).toEqual([
    "http://192.168.1.20:80",
    "http://172.17.0.1:80",
  ]);
  expect(reachOf({ lan: true }, 80, () => ({})).kind).toBe("loopback");
});

test("on a network it goes by its addresses, but by no stranger's name", () => {
  expect(isOurHost({ lan: true }, "192.168.1.20:4280")).toBe(true);
  expect(isOurHost({}, "192.168.1.20:4280")).toBe(false);
  expect(isOurHost({ lan: true }, "192.168.1.20.example.com")).toBe(false);
});

test("the public address is an origin", () => {
  expect(parsePublicOrigin("https://Dice.example.org/")).toBe("https://dice.example.org");
  for (const typed of ["dice.example.org", "https://a.example/table", "ftp://a.example"]) {
    expect(() => parsePublicOrigin(typed)).toThrow("an address with no path");
  }
});

test("tables are kept in the user's data directory", () => {
  expect(defaultDataFolder({ platform: "linux", env: { XDG_DATA_HOME: "/x" } })).toMatch(/^.x.pushroll$/);
  expect(defaultDataFolder({ platform: "darwin", env: {} })).toMatch(/Application Support.pushroll$/);
});
