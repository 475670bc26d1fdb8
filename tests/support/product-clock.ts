import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** A running clock for every process of a product. Add `settings` to its environment. */
export function productClock(folder, startsAt) {
  const file = join(folder, "clock");
  let shiftMs = 0;
  function set(instant) {
    shiftMs = Date.parse(instant) - Date.now();
    writeFileSync(`${file}.new`, String(shiftMs));
    renameSync(`${file}.new`, file);
  }
  set(startsAt);
  return {
    set,
    now: () => Date.now() + shiftMs,
    settings: {
      CLOCK_FILE: file,
      NODE_OPTIONS: `--import=${new URL("../../cli/bin/shifted-clock.js", import.meta.url)}`,
    },
  };
}
