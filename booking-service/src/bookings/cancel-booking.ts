import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { Deps } from "../deps.ts";
import { releaseTrip } from "../time-off/hold-time-off.ts";
import { type Actor, changeBooking } from "./change-booking.ts";

export function cancelBooking(deps: Deps, actor: Actor, id: string, reason?: string): Promise<Booking> {
  return changeBooking(deps, actor, id, {
    action: "cancel",
    isDone: ({ status }) => status === "cancelled",
    async apply({ tx, at }) {
      await releaseTrip(tx, id);
      const changes = {
        status: "cancelled",
        cancelledAt: at,
        cancelReason: reason,
        flag: null,
        remindAt: null,
      } as const;
      return { changes, event: "cancelled", note: reason, news: "cancellation" };
    },
  });
}
