// Usage: node keeper.js FOLDER DRIVER ARGUMENTS...
// Runs a WebDriver until standard input closes, then ends it with its browser and removes FOLDER.
// However the tests end, even when killed, no browser outlives them.

import { spawn, spawnSync } from "node:child_process";
import { rmSync } from "node:fs";

const [folder, program, ...rest] = process.argv.slice(2);
const windows = process.platform === "win32";
const driver = spawn(program, rest, { detached: !windows, stdio: ["ignore", "inherit", "inherit"] });

function leave() {
  rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
  process.exit();
}

function end() {
  if (windows) spawnSync("taskkill", ["/pid", `${driver.pid}`, "/t", "/f"]);
  else if (driver.pid) process.kill(-driver.pid);
}

driver.on("error", leave).on("exit", () => setTimeout(leave, 500));
process.on("SIGINT", end).on("SIGTERM", end);
process.stdin.on("end", end).resume();
