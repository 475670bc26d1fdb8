import { type Expression, sql } from "kysely";
import type { Db } from "../../platform/database/tables.ts";

type Booking = { id: string; accountId: string | null; contactPhone: string | null };

async function ifAgreed(db: Db, phone: Expression<string | null>): Promise<string | undefined> {
  const agreed = db.selectFrom("consents").select("phone").where("answer", "=", "agreed");
  return (await agreed.where(sql<boolean>`phone = ${phone}`).executeTakeFirst())?.phone;
}

/** Undefined if they get no texts. */
export function findDriversNumber(db: Db, driverId: number): Promise<string | undefined> {
  return ifAgreed(db, sql`(select drivers.phone from drivers where id = ${driverId})`);
}

/** Likewise. A login can type anyone's number, so it is texted only at the one that it has proved. */
export async function findCustomersNumber(
  db: Db,
  { id, accountId, contactPhone }: Booking,
): Promise<string | undefined> {
  const first = db.selectFrom("bookingEvents").select("actedAs").where("bookingId", "=", id).orderBy("seq").limit(1);
  const isOwnBooking = accountId !== null && (await first.executeTakeFirst())?.actedAs === "customer";
  return ifAgreed(
    db,
    isOwnBooking ? sql`(select proved_phone from accounts where id = ${accountId})` : sql.val(contactPhone),
  );
}
