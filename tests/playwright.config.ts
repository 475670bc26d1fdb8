import { defineConfig } from "@playwright/test";
import { findHeadlessChromium } from "./support/chromium.ts";

export default defineConfig({
  testDir: "browser",
  outputDir: "results",
  reporter: "list",
  // Each has a product of its own, and takes whole files.
  workers: 2,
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
