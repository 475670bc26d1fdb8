import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import type { Db } from "../../platform/database/tables.ts";
import { selectBookingIds } from "./own-booking-store.ts";

/** What someone who closes their account is still sent. */
const LAST_MAIL = ["cancellation", "document"];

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
    .where("bookingId", "in", selectBookingIds(tx, id))
    .where("recipient", "=", email)
    .where("kind", "!=", "booking-notice")
    .where("status", "!=", "sent")
    .execute();
}

/** Leaves only the last mail, which has a day to go out. `forgetLastMail` then deletes it. */
export async function eraseMail(tx: Db, { id, email }: Account, at: number): Promise<void> {
  const theirs = selectBookingIds(tx, id);
  await tx
    .deleteFrom("outbox")
    .where((eb) =>
      eb.or([
        eb("onceKey", "like", `account ${id} %`),
        eb("recipient", "=", email).and("bookingId", "is", null),
        eb("bookingId", "in", theirs).and(eb("status", "!=", "waiting").or("kind", "not in", LAST_MAIL)),
      ]),
    )
    .execute();
  await tx
    .updateTable("outbox")
    .set({ usefulUntil: at + DAY_MS })
    .where("bookingId", "in", theirs)
    .execute();
  await tx.insertInto("closingAccounts").values({ accountId: id }).execute();
}

/** Deletes closed accounts' last mail, once it has been sent or given up. */
export async function forgetLastMail({ db }: { db: Db }): Promise<void> {
  for (const { accountId } of await db.selectFrom("closingAccounts").select("accountId").execute()) {
    const theirs = selectBookingIds(db, accountId);
    await db.deleteFrom("outbox").where("bookingId", "in", theirs).where("status", "!=", "waiting").execute();
    const left = await db
      .selectFrom("outbox")
      .select("id")
      .where("bookingId", "in", theirs)
      .limit(1)
      .executeTakeFirst();
    if (!left) await db.deleteFrom("closingAccounts").where("accountId", "=", accountId).execute();
  }
}
