import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter } from "node:path";
import { codePath } from "../cli/src/paths.ts";
import { findHeadlessChromium } from "./support/chromium.ts";

const CHECKS = {
  lint: () => run("biome ci --error-on-warnings && tsx shared/compile-catalogue.ts --check"),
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

/** Each of these keeps one core busy, and none reads what another writes. */
const SIDE_BY_SIDE = ["types", "build"];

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

const steps = [];
for (const name of wanted) {
  const last = steps.at(-1);
  if (last && [...last, name].every((each) => SIDE_BY_SIDE.includes(each))) last.push(name);
  else steps.push([name]);
}
for (const names of steps) {
  console.log(`\n=== ${names.join(" and ")} ===`);
  await Promise.all(names.map((name) => ALL[name]()));
  if (process.exitCode) process.exit();
}
console.log(`\nPassed: ${wanted.join(", ")}.`);
