import type { Rating } from "@drivesaathi/shared/api/schemas/review";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { lockDriver } from "../../fleet/driver-store.ts";
import type { Customer, Guest } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { requireBooking } from "../booking-store.ts";
import { recordEvent } from "../history-store.ts";
import { findRating, insertReview, recountRating } from "./review-store.ts";

export function rateTrip({ db, now }: Deps, actor: Customer | Guest, bookingId: string, rating: Rating): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { status, driverId, contactName } = await requireBooking(tx, actor, bookingId);
    if (status !== "completed") throw refusal("not_allowed_now.rate_later");
    await lockDriver(tx, driverId);
    const earlier = await findRating(tx, bookingId);
    if (earlier?.stars === rating.stars && earlier.comment === rating.comment) return;
    if (earlier) throw refusal("not_allowed_now.rated");

    const authorName = (actor.role === "guest" ? contactName : actor.account.fullName).split(/\s/, 1).join("");
    await insertReview(tx, { ...rating, bookingId, driverId, authorName, createdAt: now() });
    await recountRating(tx, driverId);
    await recordEvent(
      { tx, actor, at: now(), booking: { id: bookingId } },
      "rated",
      phrase("history.rated", { stars: rating.stars }),
    );
  });
}
