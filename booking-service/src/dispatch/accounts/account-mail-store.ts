import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import { sql } from "kysely";
import type { BookingQuery } from "../../bookings/booking-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { idsOf, selectOwnBookings } from "./own-booking-store.ts";

/** What is still sent about a booking whose customer's details are erased. */
const LAST_MAIL = [
  "cancellation",
  "document",
  "booking_cancelled",
  "job_cancelled",
  "series-ended",
  "series_ended",
  "duty_cancelled",
];

/** The mail to an address that is about no booking, but for an invitation that has yet to go. */
export async function deleteMailTo(tx: Db, email: string): Promise<void> {
  await tx
    .deleteFrom("outbox")
    .where("recipient", "=", email)
    .where((eb) =>
      eb("kind", "in", ["verify", "reset", "contact-receipt"]).or(eb.and({ kind: "invite", status: "sent" })),
    )
    .execute();
}

/** Mail about their bookings that has not gone yet goes to the new address. */
export async function redirectBookingMail(tx: Db, { id, email }: Account, newEmail: string): Promise<void> {
  await tx
    .updateTable("outbox")
    .set({ recipient: newEmail })
    .where("bookingId", "in", idsOf(selectOwnBookings(tx, id)))
    .where("recipient", "=", email)
    .where("kind", "!=", "booking-notice")
    .where("status", "!=", "sent")
    .execute();
}

export async function eraseAccountMail(tx: Db, { id, email }: Account): Promise<void> {
  await tx
    .deleteFrom("outbox")
    .where((eb) =>
      eb("onceKey", "like", `account ${id} %`).or(eb("recipient", "=", email).and("bookingId", "is", null)),
    )
    .execute();
}

export async function eraseCodesSent(tx: Db, phone: string): Promise<void> {
  await tx.deleteFrom("outbox").where("recipient", "=", phone).where("topic", "=", "code").execute();
  await tx.deleteFrom("loginCodes").where("phone", "=", phone).execute();
}

/** Leaves only the last mail, which has a day to go out. `forgetLastMail` then deletes it. */
export async function eraseBookingMail(tx: Db, bookings: BookingQuery, at: number): Promise<void> {
  const theirs = idsOf(bookings);
  await tx
    .deleteFrom("outbox")
    .where("bookingId", "in", theirs)
    .where((eb) => eb("status", "!=", "waiting").or("kind", "not in", LAST_MAIL))
    .execute();
  await tx
    .updateTable("outbox")
    .set({ usefulUntil: at + DAY_MS, toErase: 1 })
    .where("bookingId", "in", theirs)
    .execute();
}

/** Deletes the last mail about erased bookings, once it has been sent or given up. */
export async function forgetLastMail({ db }: { db: Db }): Promise<void> {
  const gone = db.selectFrom("outbox").select("id").where("toErase", "=", sql.lit(1)).where("status", "!=", "waiting");
  // Reading first takes no write lock when there is nothing to do.
  if (await gone.limit(1).executeTakeFirst()) await db.deleteFrom("outbox").where("id", "in", gone).execute();
}
