import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { Deps } from "../deps.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import { type Actor, changeBooking } from "./change-booking.ts";

export function closeBooking(deps: Deps, actor: Actor, id: string, outcome: "completed" | "no_show"): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "close",
    isDone: ({ status }) => status === outcome,
    async apply({ tx }) {
      if (outcome === "no_show") await releaseTrip(tx, id);
      return { changes: { status: outcome, flag: null, remindAt: null }, event: outcome };
    },
  });
}
