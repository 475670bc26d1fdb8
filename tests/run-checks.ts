import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { codePath } from "../cli/src/paths.ts";
import { findHeadlessChromium } from "./support/chromium.ts";

const CHECKS = {
  lint: () => run("biome ci --error-on-warnings && tsx shared/words/compile.ts --check"),
  imports: () =>
    run("depcruise --config tests/import-rules.js shared booking-service site cms cli && knip --no-progress"),
  types: () => run("tsc && tsc -p cms --noEmit"),
  build: () => run("node cli/bin/drivesaathi.js build"),
  vitest: () => run("vitest run --config tests/vitest.config.ts"),
  browser: async () => {
    if (!findHeadlessChromium()) await run("playwright install chromium --no-shell");
    await run("playwright test --config tests/playwright.config.ts");
  },
};

/** Too slow for every run. */
const ON_REQUEST = {
  faults: () => run("vitest run --config tests/vitest.config.ts --project faults", { FAULTS: "full" }),
  install: () => run("tsx tests/install/try-installing.ts"),
};
const ALL = { ...CHECKS, ...ON_REQUEST };

/** These read only the source, so they take their turns on one core while the build has the other. */
const SOURCE_CHECKS = ["lint", "imports", "types"];

async function run(command, settings) {
  const PATH = [codePath("node_modules/.bin"), process.env.PATH].join(delimiter);
  const child = spawn(command, {
    cwd: codePath(),
    env: { ...process.env, PATH, ...settings },
    shell: true,
    stdio: "inherit",
  });
  const [status] = await once(child, "close");
  if (status !== 0) process.exitCode = status ?? 1;
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const unknown = wanted.find((name) => !Object.hasOwn(ALL, name));
if (unknown !== undefined) {
  console.error(`There is no check "${unknown}". Choose from: ${Object.keys(ALL).join(", ")}.`);
  process.exit(1);
}

async function inTurn(names) {
  for (const name of names) {
    if (process.exitCode) return;
    console.log(`\n=== ${name} ===`);
    await ALL[name]();
  }
}

const sourceChecks = wanted.filter((name) => SOURCE_CHECKS.includes(name));
const build = wanted.filter((name) => name === "build");
await Promise.all([inTurn(sourceChecks), inTurn(build)]);
await inTurn(wanted.filter((name) => ![...sourceChecks, ...build].includes(name)));
if (process.exitCode) process.exit();
console.log(`\nPassed: ${wanted.join(", ")}.`);
