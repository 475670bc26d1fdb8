import { z } from "zod";
import { instant } from "./fields.ts";

/** A series, as one of its bookings or jobs tells of it. */
export const seriesRuleSchema = z.object({
  id: z.int(),
  kind: z.enum(["weekly", "event"]).describe("An event is several drivers at one time"),
  weekdays: z.array(z.int()).describe("0 is Sunday. Empty for an event"),
  until: z.iso.date(),
  trips: z.int().describe("Those that are not cancelled"),
  tripsLeft: z.int(),
  nextStartsAt: instant.nullable(),
});
export type SeriesRule = z.infer<typeof seriesRuleSchema>;
