import { currentFirm } from "~/server/cache/firm.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";

/** For the toast after a change to several drivers' jobs. */
export async function tellDrivers(visit: Visit): Promise<string> {
  return (await currentFirm(visit)).texting
    ? "Please tell any of the drivers who get no texts."
    : "Please tell the drivers.";
}
