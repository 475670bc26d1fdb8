import { customerMayCancel } from "@drivesaathi/shared/booking-status";
import type { Account } from "@drivesaathi/shared/schemas/account";
import type { Booking } from "@drivesaathi/shared/schemas/booking";
import type { Deps } from "../deps.ts";
import { releaseHold } from "../holds/hold-store.ts";
import { Refusal } from "../refusal.ts";
import { requireBooking, toBooking, updateBooking } from "./booking-store.ts";
import { recordEvent } from "./history-store.ts";

export function cancelBooking({ db, now }: Deps, customer: Account, id: string): Promise<Booking> {
  return db.transaction().execute(async (tx) => {
    const booking = await requireBooking(tx, { accountId: customer.id }, id, { lock: true });
    if (booking.status === "cancelled") return toBooking(booking);

    const at = now();
    if (!customerMayCancel(booking.status, booking.startsAt, at)) {
      throw new Refusal(
        "not_cancellable",
        "This trip has already started, so it cannot be cancelled here. Please contact us.",
      );
    }
    const changes = { status: "cancelled", cancelledAt: at, updatedAt: at } as const;
    await updateBooking(tx, id, changes);
    await releaseHold(tx, id);
    await recordEvent(tx, { bookingId: id, kind: "cancelled", actorId: customer.id, at });
    return toBooking({ ...booking, ...changes });
  });
}
