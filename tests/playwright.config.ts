import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "./support/chromium.ts";
import { quickSettings } from "./support/quick-settings.ts";

Object.assign(process.env, quickSettings());

const LONGEST = "two-people.spec.ts";

export default defineConfig({
  testDir: "browser",
  outputDir: "results",
  reporter: "list",
  // Each has a product of its own, and takes whole files.
  workers: 2,
  // Files with a product of their own go last. This one would then run alone, with the other worker idle.
  projects: [{ testMatch: LONGEST }, { testIgnore: LONGEST }],
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findHeadlessChromium() },
  },
});
