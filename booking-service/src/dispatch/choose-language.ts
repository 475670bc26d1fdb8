import type { Language } from "@drivesaathi/shared/i18n/languages";
import { requireBooking } from "../bookings/booking-store.ts";
import { saveBookingsLanguage } from "../bookings/language-store.ts";
import { updateDriver } from "../fleet/driver-store.ts";
import { lockAccount, updateAccount } from "../people/account-store.ts";
import type { Customer, Guest, JobHolder } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { withJob } from "./trips/job-link.ts";

// A language is no part of what was agreed, so choosing one makes no history and sends no message.

export function chooseOwnLanguage({ db }: Deps, { account }: Customer, language: Language): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { id } = await lockAccount(tx, account.id);
    await updateAccount(tx, id, { language });
    await saveBookingsLanguage(tx, { accountId: id }, language);
  });
}

/** The link to one day of a series opens them all. */
export async function chooseGuestLanguage({ db }: Deps, guest: Guest, language: Language): Promise<void> {
  const { id, seriesId } = await requireBooking(db, guest, guest.bookingId);
  await saveBookingsLanguage(db, seriesId ? { seriesId } : { id }, language);
}

export function chooseJobHoldersLanguage(deps: Deps, holder: JobHolder, language: Language): Promise<void> {
  return withJob(deps, holder, ({ tx }) => updateDriver(tx, holder.driverId, { language }));
}
