import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import { sql } from "kysely";
import type { BookingQuery, BookingRow } from "../../bookings/booking-store.ts";
import { selectBookingsOf } from "../../bookings/booking-store.ts";
import { selectMatches } from "../../bookings/search-store.ts";
import type { Actor, Staff } from "../../platform/actor.ts";
import { SYSTEM } from "../../platform/actor.ts";
import { inBatches, LONG_LIST, readPage } from "../../platform/database/paging.ts";
import type { Db } from "../../platform/database/tables.ts";

function selectOpenBills(db: Db, actor: Actor): BookingQuery {
  return selectBookingsOf(db, actor).where(
    "seq",
    "in",
    db.selectFrom("bookings").select("seq").where("flag", "=", "not_billed"),
  );
}

export function pageOpenBills(db: Db, staff: Staff, { search, ...paging }: ListQuery): Promise<Page<BookingRow>> {
  const query = selectOpenBills(db, staff).orderBy("startsAt").orderBy("seq");
  return readPage(
    search ? query.where("seq", "in", selectMatches(db, search)) : query,
    paging,
    (row) => row,
    LONG_LIST,
  );
}

export function listOpenBillsOfNumber(db: Db, staff: Staff, phone: string): Promise<BookingRow[]> {
  return selectOpenBills(db, staff).where("contactPhone", "=", phone).execute();
}

const paid = sql<number>`(
  select coalesce(sum(amount_paise), 0) from entries where entries.booking_id = bookings.id and kind = 'payment'
)`;

/** Unpaid bills can wait for months, so they are passed over here and their ledgers are not read. */
export function streamPaidBills(db: Db, endedBy: number): AsyncGenerator<BookingRow[]> {
  const query = selectOpenBills(db, SYSTEM)
    .where("endsAt", "<=", endedBy)
    .where((eb) => eb("companyId", "is not", null).or("totalPaise", "=", paid))
    .orderBy("seq");
  return inBatches((last) => query.where("seq", ">", last?.seq ?? 0));
}
