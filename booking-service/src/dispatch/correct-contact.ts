import type { Booking, ContactCorrection } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type BookingRow, CONTACT, contactOf, isErased, toBooking, updateContact } from "../bookings/booking-store.ts";
import { wasMadeByLogin } from "../bookings/history-store.ts";
import { withBooking } from "../bookings/with-booking.ts";
import { notify } from "../messages/notify.ts";
import { moveAgreement } from "../messages/texts/consent-store.ts";
import { deleteMistypedCustomer, findCustomer } from "../people/customers/customer-store.ts";
import { noteCustomer, refuseBlockedNumber } from "../people/customers/note-customer.ts";
import { findProvedOwner } from "../people/find-proved-owner.ts";
import { type Customer, isStaff, type Staff } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { invalidField, refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { applyTransition, refuseUnlessAllowed } from "./apply-transition.ts";
import { endGuestLink } from "./trips/guest-link.ts";

/** A booking that staff took belongs to whoever has proved its email or its number. One that a customer made stays theirs. */
async function ownerWith(
  tx: Db,
  booking: BookingRow,
  { contactEmail, contactPhone }: Pick<BookingRow, "contactEmail" | "contactPhone">,
): Promise<string | null> {
  if (booking.accountId && (await wasMadeByLogin(tx, booking))) return booking.accountId;
  return (await findProvedOwner(tx, contactEmail, contactPhone))?.id ?? null;
}

/** Only staff send an email: a customer's follows their account, where it has to be proved. */
export function correctContact(
  deps: Deps,
  actor: Customer | Staff,
  id: string,
  { openedVersion, phone, ...typed }: ContactCorrection,
): Promise<Booking> {
  return withBooking(deps, { actor, id }, async (work) => {
    const { tx, booking, firm } = work;
    const wanted = { ...contactOf(booking), ...typed, contactPhone: phone };
    const changed = CONTACT.filter((field) => booking[field] !== wanted[field]);
    if (changed.length === 0) return toBooking(booking);
    refuseUnlessAllowed(work, "correct");
    refuseIfStale(openedVersion, contactOf(booking));
    if (isErased(booking)) throw refusal("not_allowed_now.account_closed");
    if (!phone && booking.contactPhone && (firm.phoneRequired || !booking.accountId))
      throw invalidField("phone", "field.required");

    if (phone && changed.includes("contactPhone")) {
      const customer = await findCustomer(tx, phone);
      refuseBlockedNumber(actor, customer);
      const { contactName: name, contactEmail: email } = wanted;
      await noteCustomer(tx, actor, customer, {
        phone,
        name,
        email,
        city: work.driver.city,
        ...pick(booking, ["gearbox", "vehicleType"]),
        createdAt: work.at,
      });
    }

    const hasNewEmail = changed.includes("contactEmail");
    const hasNewPhone = changed.includes("contactPhone");
    const accountId =
      isStaff(actor) && (hasNewEmail || hasNewPhone) ? await ownerWith(tx, booking, wanted) : booking.accountId;
    await updateContact(tx, booking, { ...wanted, accountId });
    if (booking.contactPhone && hasNewPhone) {
      await deleteMistypedCustomer(tx, booking.contactPhone, booking.createdAt);
      if (phone && isStaff(actor)) await moveAgreement(tx, booking.contactPhone, phone, booking.createdAt);
    }
    const endsLink = (["contactPhone", "contactEmail"] as const).some(
      (field) => booking[field] && changed.includes(field),
    );
    if (endsLink) await endGuestLink(tx, booking);

    const isConfirmed = booking.status === "confirmed";
    const concernsDriver = isConfirmed && changed.some((field) => field !== "contactEmail");
    // With no account, the link in the last mail was the only way to the booking.
    const isReaddressed = hasNewEmail || (endsLink && (!accountId || accountId !== booking.accountId));
    const corrected = await applyTransition(work, "correct", {
      changes: {
        jobNews: booking.jobNews ?? (concernsDriver ? "moved" : null),
        wantedMoveJson: booking.wantedMoveJson,
      },
      // History outlives an account, so it does not quote the details.
      detail: phrase("history.corrected", { fields: changed.map((field) => phrase("history.field", { field })) }),
      message: isConfirmed && isReaddressed ? "readdressed" : null,
    });
    if (isConfirmed && endsLink && !isReaddressed) await notify(corrected, "linkReplaced", corrected);
    return toBooking(corrected.booking);
  });
}
