import type { Booking, ContactCorrection } from "@drivesaathi/shared/api/schemas/booking";
import { REQUIRED } from "@drivesaathi/shared/api/schemas/fields";
import { type BookingRow, belongsToClosedAccount, contactOf, updateContact } from "../bookings/booking-store.ts";
import { findBookerId } from "../bookings/history-store.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { invalidField, Refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { type Actor, changeBooking } from "./apply-transition.ts";

const NAMES = { contactName: "name", contactPhone: "phone", contactEmail: "email", specialRequests: "requests" };

/** A booking that staff took belongs to whoever has proved its email. One that a customer made stays theirs. */
async function ownerWith(tx: Db, booking: BookingRow, email: string | null): Promise<string | null> {
  if (booking.accountId && (await findBookerId(tx, booking.id)) === booking.accountId) return booking.accountId;
  return findProvedOwner(tx, email);
}

/** Only staff send an email: a customer's follows their account, where it has to be proved. */
export function correctContact(
  deps: Deps,
  actor: Actor,
  id: string,
  { openedVersion, phone, ...typed }: ContactCorrection,
): Promise<Booking> {
  const wantedFor = (booking: BookingRow): ReturnType<typeof contactOf> => ({
    ...contactOf(booking),
    ...typed,
    contactPhone: phone,
  });
  const changedIn = (booking: BookingRow): (keyof typeof NAMES)[] =>
    (Object.keys(NAMES) as (keyof typeof NAMES)[]).filter((field) => booking[field] !== wantedFor(booking)[field]);

  return changeBooking(deps, actor, id, {
    action: "correct",
    isDone: (booking) => changedIn(booking).length === 0,
    async apply({ tx, booking, letterhead: { firm } }) {
      refuseIfStale(openedVersion, contactOf(booking));
      if (await belongsToClosedAccount(tx, booking))
        throw new Refusal("not_allowed_now", "The customer has closed their account.");
      if (!phone && booking.contactPhone && (firm.phoneRequired || !booking.accountId))
        throw invalidField("phone", REQUIRED);

      const [wanted, changed] = [wantedFor(booking), changedIn(booking)];
      const hasNewEmail = changed.includes("contactEmail");
      const accountId = hasNewEmail ? await ownerWith(tx, booking, wanted.contactEmail) : booking.accountId;
      await updateContact(tx, booking, { ...wanted, accountId });

      const isConfirmed = booking.status === "confirmed";
      const concernsDriver = isConfirmed && changed.some((field) => field !== "contactEmail");
      return {
        changes: {
          jobNews: booking.jobNews ?? (concernsDriver ? "moved" : null),
          wantedMoveJson: booking.wantedMoveJson,
        },
        event: "contact_changed",
        // History outlives an account, so it does not quote the details.
        note: changed.map((field) => NAMES[field]).join(", "),
        news: isConfirmed && hasNewEmail ? "confirmation" : undefined,
      };
    },
  });
}
