import type { Booking } from "@drivesaathi/shared/schemas/booking";
import { readBooks } from "../books/read-books.ts";
import type { Deps } from "../deps.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import type { Actor } from "./change-booking.ts";
import { changeBooking } from "./change-booking.ts";

/** What ending a trip does to its booking, whether staff or the driver end it. */
export const COMPLETED = { status: "completed", flag: "not_billed", jobNews: null, remindAt: null } as const;

export function closeBooking(deps: Deps, actor: Actor, id: string, outcome: "completed" | "no_show"): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "close",
    isDone: ({ status }) => status === outcome,
    async apply({ tx, booking }) {
      if (outcome === "completed") return { changes: COMPLETED, event: outcome };
      await releaseTrip(tx, id);
      const keptPaise = (await readBooks(tx, booking)).heldPaise;
      return { changes: { status: outcome, keptPaise, flag: null, jobNews: null, remindAt: null }, event: outcome };
    },
  });
}
