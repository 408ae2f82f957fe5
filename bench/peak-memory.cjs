const { existsSync, readFileSync, writeFileSync } = require("node:fs");

// On Linux, maxRSS starts from the size of the parent process, so the kernel's own mark is the better source.
process.on("exit", () => {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  writeFileSync("peak-kb", /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS));
});
