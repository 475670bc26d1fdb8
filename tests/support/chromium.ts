import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findProgram } from "./find-program.ts";

/** The headless shell is the same engine without the windows, which cost as much as the pages in them. */
const PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** The CHROMIUM_PATH setting, else one on PATH, else the one Playwright installed. */
export function findHeadlessChromium() {
  const installed = existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
  return process.env.CHROMIUM_PATH || (findProgram(PROGRAMS) ?? installed);
}
