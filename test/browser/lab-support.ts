import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { expectPage } from "./harness.ts";

export const MAIN = "dist/cli/main.js";

/** Starts the built program, and waits for the address that it prints. */
export async function started(words) {
  const child = spawn(process.execPath, [MAIN, ...words, "--port", "0"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [printed] = await once(child.stdout, "data");
  child.stdout.resume();
  return {
    origin: /http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))[0],
    async stop() {
      child.kill();
      await once(child, "exit");
    },
  };
}

/** A static host that knows nothing of the lab. */
export async function staticHost(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(join(folder, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": getMimeType(path) ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const PATIENT = { timeout: 30_000 };

export function expectFigure(page, label, figure) {
  const headline = page.locator(".headlines > div").filter({ has: page.getByText(label, { exact: true }) });
  return expectPage(headline.locator(".figure")).toHaveText(figure, PATIENT);
}

export function answered(page) {
  return expectPage(page.locator(".answer")).toHaveAttribute("aria-busy", "false", PATIENT);
}

export function setNumber(scope, name, value) {
  return scope.getByRole("spinbutton", { name, exact: true }).fill(String(value));
}

/** Clicks a button, and gives the file that it saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: await readFile(path, "utf8") };
}
