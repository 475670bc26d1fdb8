import { z } from "zod";
import { ACTOR_ROLES } from "../../domain/permissions.ts";
import { roleSchema } from "./account.ts";
import { instant } from "./fields.ts";
import { phraseSchema } from "./phrase.ts";

export const bookingEventSchema = z.object({
  kind: z.enum([
    "confirmed",
    "cancelled",
    "moved",
    "driver_replaced",
    "completed",
    "no_show",
    "flagged",
    "joined_account",
    "rated",
    "held",
    "lapsed",
    "acknowledged",
    "started",
    "trip_recorded",
    "billing_changed",
    "billed",
    "paid",
    "refunded",
    "discounted",
    "money_problem",
    "reversed",
    "contact_changed",
    "reopened",
    "bill_reopened",
    "late_costs",
    "not_moved",
    "asked_again",
    "repriced",
    "declined",
    "set_off",
    "reached",
    "stepped_back",
    "upi_claimed",
    "upi_denied",
  ]),
  note: z.string().nullable(),
  phrase: phraseSchema.nullable(),
  at: instant,
  actorName: z.string().nullable(),
  actorRole: roleSchema.nullable(),
  actedAs: z.enum(ACTOR_ROLES).nullable().describe("At the time. Null on some lines from before it was kept"),
});

export type BookingEvent = z.infer<typeof bookingEventSchema>;
