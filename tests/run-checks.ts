import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { codePath } from "../cli/src/paths.ts";
import { findChromium } from "./support/chromium.ts";

const CHECKS = {
  lint: () => run("biome ci --error-on-warnings"),
  imports: () => run("depcruise --config tests/import-rules.js shared booking-service site cms cli"),
  types: () => run("tsc && tsc -p cms --noEmit"),
  build: () => run("node cli/bin/drivesaathi.js build"),
  vitest: () => run("vitest run --config tests/vitest.config.ts"),
  browser: () => {
    if (!findChromium()) run("playwright install chromium --no-shell");
    run("playwright test --config tests/playwright.config.ts");
  },
};

/** Too slow for every run. */
const ON_REQUEST = {
  faults: () => run("vitest run --config tests/vitest.config.ts --project faults", { FAULTS: "full" }),
  install: () => run("tsx tests/install/try-installing.ts"),
};
const ALL = { ...CHECKS, ...ON_REQUEST };

function run(command, settings) {
  const PATH = [codePath("node_modules/.bin"), process.env.PATH].join(delimiter);
  const { status } = spawnSync(command, {
    cwd: codePath(),
    env: { ...process.env, PATH, ...settings },
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
for (const name of wanted) {
  if (!Object.hasOwn(ALL, name)) {
    console.error(`There is no check "${name}". Choose from: ${Object.keys(ALL).join(", ")}.`);
    process.exit(1);
  }
  console.log(`\n=== ${name} ===`);
  ALL[name]();
}
console.log(`\nPassed: ${wanted.join(", ")}.`);
