import type { BookingStatus } from "@drivesaathi/shared/domain/booking-status";
import type { Hire } from "@drivesaathi/shared/domain/hire";
import { sql } from "kysely";
import { prepared } from "../../platform/database/prepared.ts";
import type { ReportFiguresTable, ReportSums } from "../../platform/database/report-tables.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";

export const NOTHING: ReportSums = {
  trips: 0,
  hours: 0,
  days: 0,
  takingsPaise: 0,
  cancellations: 0,
  noShows: 0,
  customers: 0,
  repeatCustomers: 0,
};

export async function hasChanges(db: Db): Promise<boolean> {
  return Boolean(await db.selectFrom("reportChanges").select("id").orderBy("id").limit(1).executeTakeFirst());
}

/** Takes the lock that all counting is done under. No other lock is taken with it. */
export async function takeChanges(tx: Db, most: number): Promise<number[]> {
  await tx.selectFrom("reportLock").select("id").forUpdate().execute();
  const oldest = tx.selectFrom("reportChanges").select("id").orderBy("id").limit(most);
  const taken = await tx.deleteFrom("reportChanges").where("id", "in", oldest).returning("seq").execute();
  return taken.map(({ seq }) => seq);
}

export interface CountedBooking extends Hire {
  seq: number;
  customer: string;
  driverId: number;
  city: string;
  status: BookingStatus;
  startsAt: number;
  totalPaise: number;
  /** 1 for a day that a series' new rule dropped, or a booking that was never paid for. Nobody cancelled those. */
  fellAway: number;
  /** As it was last counted. */
  firstSeq: number | null;
  json: string | null;
}

const customer = sql<string>`coalesce(contact_phone, account_id, contact_email, bookings.id)`;

/** These bookings and all others of their customers, by their starts. */
export async function listWithCustomers(tx: Db, seqs: number[]): Promise<CountedBooking[]> {
  const own = await tx.selectFrom("bookings").select(customer.as("key")).where("seq", "in", seqs).execute();
  const keys = sql.join(own.map(({ key }) => key));
  return tx
    .selectFrom("bookings")
    .leftJoin("reportParts", "reportParts.seq", "bookings.seq")
    .select(["bookings.seq", "driverId", "status", "startsAt", "bookingType", "duration", "totalPaise"])
    .select(["firstSeq", "json", customer.as("customer")])
    .select(sql<string>`(select city from drivers where drivers.id = driver_id)`.as("city"))
    .select(sql<number>`case when series_id is not null and series_day is null then 1 else lapsed end`.as("fellAway"))
    .where(
      sql<boolean>`bookings.seq in (
        select seq from bookings where seq in (${sql.join(seqs)}) union all
        select seq from bookings where contact_phone in (${keys}) union all
        select seq from bookings where account_id in (${keys}) and contact_phone is null union all
        select seq from bookings where contact_email in (${keys}) and account_id is null and contact_phone is null
      )`,
    )
    .orderBy(sql`starts_at + 0`)
    .orderBy("bookings.seq")
    .execute();
}

async function inPieces<Row>(rows: Row[], save: (some: Row[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < rows.length; start += 25) await save(rows.slice(start, start + 25));
}

/** Queues the bookings that were last counted with these, and now are another customer's. Says if there were any. */
export async function queueLeftBehind(tx: Db, counted: CountedBooking[]): Promise<boolean> {
  const firstSeqs = [...new Set(counted.flatMap(({ firstSeq }) => firstSeq ?? []))];
  if (firstSeqs.length === 0) return false;
  const seqs = new Set(counted.map(({ seq }) => seq));
  const together = await tx.selectFrom("reportParts").select("seq").where("firstSeq", "in", firstSeqs).execute();
  const left = together.filter(({ seq }) => !seqs.has(seq));
  await inPieces(left, (some) => tx.insertInto("reportChanges").values(some).execute());
  return left.length > 0;
}

const upsertParts = prepared((db, rows: Tables["reportParts"][]) =>
  db
    .insertInto("reportParts")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("seq").doUpdateSet({ firstSeq: sql`excluded.first_seq`, json: sql`excluded.json` }),
    ),
);

const ADDED = Object.fromEntries(
  Object.keys(NOTHING).map((name) => [name, sql`${sql.ref(`reportFigures.${name}`)} + ${sql.ref(`excluded.${name}`)}`]),
);

const addFigures = prepared((db, rows: ReportFiguresTable[]) =>
  db
    .insertInto("reportFigures")
    .values(rows)
    .onConflict((conflict) => conflict.columns(["kind", "month", "name", "since"]).doUpdateSet(ADDED)),
);

export async function saveCount(tx: Db, parts: Tables["reportParts"][], added: ReportFiguresTable[]): Promise<void> {
  await inPieces(parts, (some) => upsertParts(tx, some));
  await inPieces(added, (some) => addFigures(tx, some));
}
