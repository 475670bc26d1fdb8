// Plain JavaScript with no dependencies, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SECRET_SETTING = /^(DATABASE_URL|ADMIN_PASSWORD|SMTP_URL|(RAZORPAY|WHATSAPP|MSG91)_\w+)$/;

function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

function npm(...args) {
  // Packages run scripts of their own as they are installed.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !SECRET_SETTING.test(name)));
  const options = { cwd: ROOT, env, stdio: "inherit", shell: process.platform === "win32" };
  const { status } = spawnSync("npm", [...args, "--no-audit", "--no-fund", "--loglevel=error"], options);
  if (status !== 0) fail("The packages could not be installed; npm's reason is above.");
}

function packagesIn(lockfile) {
  const path = join(ROOT, lockfile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** npm lists what it last installed, so an install made by hand counts too. */
function installIsStale() {
  const installed = packagesIn("node_modules/.package-lock.json");
  return Object.entries(packagesIn("package-lock.json")).some(
    ([path, wanted]) =>
      path.includes("node_modules/") &&
      !wanted.optional &&
      (!installed[path] || installed[path].version !== wanted.version),
  );
}

/** The SQLite driver is compiled for one major version of Node. */
function sqliteLoads() {
  try {
    createRequire(import.meta.url)("better-sqlite3")(":memory:").close();
    return true;
  } catch {
    return false;
  }
}

export function requireRecentNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`DriveSaathi needs Node 20.19 or later, and this is ${process.version}.`);
}

/** Installs what is missing, then runs a TypeScript module. */
export async function installAndRun(moduleUrl) {
  requireRecentNode();
  if (installIsStale()) {
    console.log("Installing packages. The first time, this takes a few minutes...");
    npm("ci", "--include=dev");
  } else if (!sqliteLoads()) {
    console.log("Rebuilding the SQLite driver for this version of Node...");
    npm("rebuild", "better-sqlite3");
  }
  (await import("tsx/esm/api")).register();
  await import(moduleUrl.href);
}
