import type { ListedPayout, SettledLine } from "@drivesaathi/shared/api/schemas/month-end";
import type { Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { type Insertable, type Selectable, type SelectQueryBuilder, sql } from "kysely";
import type { PayoutsTable } from "../../platform/database/money-tables.ts";
import { readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { type EntryRow, REVERSAL } from "../ledger/entry-store.ts";

/** The id of the entry that undid this one, if any has. */
const undoneBy = sql<number | null>`(
  select undone.id from entries undone where undone.once_key = ${sql.lit(REVERSAL)} || entries.id
)`;

type PayoutRow = Selectable<PayoutsTable>;

function selectPayouts(db: Db): SelectQueryBuilder<Tables, "payouts", PayoutRow> {
  return db.selectFrom("payouts").selectAll();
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

type SettledRow = Omit<SettledLine, "undone"> & { undoneBy: number | null };

const toSettled = ({ undoneBy, ...line }: SettledRow): SettledLine => ({ ...line, undone: undoneBy !== null });

function selectSettled(db: Db, payoutId: number): SelectQueryBuilder<Tables, "entries" | "drivers", SettledRow> {
  return db
    .selectFrom("entries")
    .innerJoin("drivers", "drivers.id", "entries.driverId")
    .select(["drivers.id", "name", "city", "phone", "amountPaise as balancePaise", "entries.id as entryId"])
    .select(undoneBy.as("undoneBy"))
    .where("payoutId", "=", payoutId)
    .where("onceKey", "is", null)
    .orderBy("entries.id");
}

export async function listSettled(db: Db, payoutId: number): Promise<SettledLine[]> {
  return (await selectSettled(db, payoutId).execute()).map(toSettled);
}

export async function pageSettled(db: Db, payoutId: number, paging: Paging): Promise<Page<SettledLine>> {
  const payout = await selectPayouts(db).where("id", "=", payoutId).executeTakeFirst();
  return readPage(selectSettled(db, payoutId), paging, toSettled, { total: payout?.settlements });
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
