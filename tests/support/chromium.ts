import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram } from "./find-program.ts";

/** The CHROMIUM_PATH setting, else one on PATH, else the one Playwright installed. */
export function findChromium() {
  const installed = existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
  return process.env.CHROMIUM_PATH || (findProgram(["chromium", "chromium-browser", "google-chrome"]) ?? installed);
}

/** The same engine without the windows, which cost as much as the pages in them. Else the whole of Chromium. */
export function findHeadlessChromium() {
  return process.env.CHROMIUM_PATH || (findProgram(["chromium-headless-shell"]) ?? findChromium());
}
