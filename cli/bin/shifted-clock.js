// Preloaded with `node --import`, by the demo and by tests, so that the product needs no hook for either. CLOCK_FILE
// holds how many milliseconds ahead of the real time this process is, and can be changed while the product runs.
import { readFileSync } from "node:fs";

const realNow = Date.now;
let shiftMs = 0;
let readAt = 0;

Date.now = () => {
  if (realNow() !== readAt) shiftMs = Number(readFileSync(process.env.CLOCK_FILE, "utf8"));
  readAt = realNow();
  return readAt + shiftMs;
};
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, args, target) => Reflect.construct(RealDate, args.length ? args : [Date.now()], target),
});
