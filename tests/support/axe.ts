import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";

// It is sent to each page, and this copy is half the size of the usual one.
const { resolve } = createRequire(import.meta.resolve("@axe-core/playwright"));
const axeSource = readFileSync(resolve("axe-core/axe.min.js"), "utf8");

export async function axeViolations(page) {
  // The builder would send it twice for every check, so it is given nothing to send.
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(`${axeSource};undefined`);
  const { violations } = await new AxeBuilder({ page, axeSource: "undefined" })
    // Every rule still runs, but what passes is not described.
    .options({ preload: false, resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    // The other mode opens a second tab each time, to reach frames from other origins. The site has none.
    .setLegacyMode()
    .analyze();
  return violations;
}
