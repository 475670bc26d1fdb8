import type { ListedPayout, SettledLine } from "@drivesaathi/shared/api/schemas/month-end";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { type Insertable, type RawBuilder, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { PayoutsTable } from "../../platform/database/money-tables.ts";
import { readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { type EntryRow, REVERSAL } from "../ledger/entry-store.ts";

/** The id of the entry that undid this one, if any has. */
const undoneBy = sql<number | null>`(
  select undone.id from entries undone where undone.once_key = ${sql.lit(REVERSAL)} || entries.id
)`;

function ofSide(total: "count" | "sum", sign: 1 | -1): RawBuilder<number> {
  return sql`(
    select coalesce(${sql.raw(total)}(abs(amount_paise)), 0) from entries
    where payout_id = payouts.id and once_key is null and amount_paise * ${sql.lit(sign)} > 0 and ${undoneBy} is null
  )`;
}

type PayoutRow = Selectable<PayoutsTable> & Record<"paid" | "paidPaise" | "collected" | "collectedPaise", number>;

function selectPayouts(db: Db): SelectQueryBuilder<Tables, "payouts", PayoutRow> {
  return db
    .selectFrom("payouts")
    .selectAll()
    .select([ofSide("count", 1).as("paid"), ofSide("sum", 1).as("paidPaise")])
    .select([ofSide("count", -1).as("collected"), ofSide("sum", -1).as("collectedPaise")]);
}

function toPayout({ id, at, reference, ...row }: PayoutRow): ListedPayout {
  const toPay = { drivers: row.paid, paise: row.paidPaise };
  return { id, at: toIso(at), reference, toPay, toCollect: { drivers: row.collected, paise: row.collectedPaise } };
}

export function listPayouts(db: Db, paging: Paging): Promise<Page<ListedPayout>> {
  return readPage(selectPayouts(db).orderBy("id", "desc"), paging, toPayout);
}

export async function requirePayout(db: Db, id: number): Promise<ListedPayout> {
  const row = await selectPayouts(db).where("id", "=", id).executeTakeFirst();
  if (!row) throw refusal("not_found.entry");
  return toPayout(row);
}

/** The latest payout's id, or that of the one which was made from a preview. */
export async function findPayoutId(db: Db, version?: string): Promise<number | undefined> {
  const query = db.selectFrom("payouts").select("id").orderBy("id", "desc").limit(1);
  return (await (version ? query.where("version", "=", version) : query).executeTakeFirst())?.id;
}

export async function insertPayout(tx: Db, payout: Insertable<PayoutsTable>): Promise<number> {
  return (await tx.insertInto("payouts").values(payout).returning("id").executeTakeFirstOrThrow()).id;
}

export async function listSettled(db: Db, payoutId: number): Promise<SettledLine[]> {
  const rows = await db
    .selectFrom("entries")
    .innerJoin("drivers", "drivers.id", "entries.driverId")
    .select(["drivers.id", "name", "city", "phone", "amountPaise as balancePaise", "entries.id as entryId"])
    .select(undoneBy.as("undoneBy"))
    .where("payoutId", "=", payoutId)
    .where("onceKey", "is", null)
    .orderBy("entries.id")
    .execute();
  return rows.map(({ undoneBy, ...line }) => ({ ...line, undone: undoneBy !== null }));
}

export interface Covered {
  settlement: EntryRow & { undoneBy: number | null; driverName: string };
  /** With the start of each one's trip, if it has one. */
  entries: (EntryRow & { startsAt: number | null })[];
}

/** A settlement covers all since the one that stood before it when it was made, whatever has been undone since. */
export async function requireCovered(db: Db, id: number): Promise<Covered> {
  const settlements = db.selectFrom("entries").where(sql<boolean>`kind = 'settlement'`).where("onceKey", "is", null);
  const settlement = await settlements
    .innerJoin("drivers", "drivers.id", "entries.driverId")
    .selectAll("entries")
    .select(["name as driverName", undoneBy.as("undoneBy")])
    .where("entries.id", "=", id)
    .executeTakeFirst();
  if (!settlement) throw refusal("not_found.entry");
  const before = await settlements
    .select("id")
    .where("driverId", "=", settlement.driverId)
    .where("id", "<", id)
    .where(sql<boolean>`coalesce(${undoneBy}, ${id}) >= ${id}`)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
  const entries = await db
    .selectFrom("entries")
    .leftJoin("bookings", "bookings.id", "entries.bookingId")
    .selectAll("entries")
    .select("startsAt")
    .where("entries.driverId", "=", settlement.driverId)
    .where("entries.id", ">", before?.id ?? 0)
    .where("entries.id", "<", id)
    // Any settlement among them has been undone, and the two come to nothing.
    .where("kind", "!=", "settlement")
    .orderBy("entries.id")
    .execute();
  return { settlement, entries };
}
