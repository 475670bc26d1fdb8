import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Rating } from "@drivesaathi/shared/api/schemas/review";
import { lockDriver } from "../../fleet/driver-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal } from "../../platform/refusal.ts";
import { requireBooking } from "../booking-store.ts";
import { recordEvent } from "../history-store.ts";
import { findRating, insertReview, recountRating } from "./review-store.ts";

export function rateTrip({ db, now }: Deps, customer: Account, bookingId: string, rating: Rating): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { status, driverId } = await requireBooking(tx, { accountId: customer.id }, bookingId);
    if (status !== "completed") throw new Refusal("not_allowed_now", "You can rate a trip once it is completed.");
    await lockDriver(tx, driverId);
    const earlier = await findRating(tx, bookingId);
    if (earlier?.stars === rating.stars && earlier.comment === rating.comment) return;
    if (earlier) throw new Refusal("not_allowed_now", "You have already rated this trip.");

    const authorName = customer.fullName.split(/\s/, 1).join("");
    await insertReview(tx, { ...rating, bookingId, driverId, authorName, createdAt: now() });
    await recountRating(tx, driverId);
    await recordEvent(tx, {
      bookingId,
      kind: "rated",
      note: `${rating.stars} out of 5`,
      actorId: customer.id,
      at: now(),
    });
  });
}
