import type { DriverBalance, Statement } from "@drivesaathi/shared/api/schemas/finance";
import type { PayoutLine } from "@drivesaathi/shared/api/schemas/month-end";
import type { ListQuery, Page, Paging } from "@drivesaathi/shared/api/schemas/paging";
import type { RawBuilder, SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { countRows, readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { matchesSearch } from "../../platform/database/text-search.ts";
import { refusal } from "../../platform/refusal.ts";
import { versionOf } from "../../platform/version.ts";
import { type EntryRow, REVERSAL, toEntry, totalOf } from "../ledger/entry-store.ts";

/** The id of the last settlement that has not been undone. */
function lastSettlement(driverId: number): RawBuilder<number> {
  return sql`coalesce((
    select max(id) from entries settled
    where settled.driver_id = ${driverId} and settled.kind = 'settlement' and settled.once_key is null
      and not exists (select 1 from entries undone where undone.once_key = ${sql.lit(REVERSAL)} || settled.id)
  ), 0)`;
}

export function findLastSettlement(db: Db, driverId: number): Promise<EntryRow | undefined> {
  return db.selectFrom("entries").selectAll().where("id", "=", lastSettlement(driverId)).executeTakeFirst();
}

/** A settlement brings a driver's balance to zero, so only what follows the last one counts. */
function sinceSettled(driverId: number): RawBuilder<boolean> {
  return sql`entries.driver_id = ${driverId} and entries.id > ${lastSettlement(driverId)}`;
}

function selectBalances(db: Db): SelectQueryBuilder<Tables, "drivers", DriverBalance> {
  return db.selectFrom("drivers").select(["id", "name", "city", "sharePercent", "balancePaise"]);
}

/** Those with something to settle come first. */
export function listDriverBalances(db: Db, { search, ...paging }: ListQuery): Promise<Page<DriverBalance>> {
  const query = selectBalances(db).orderBy(sql`balance_paise = 0`).orderBy("name").orderBy("id");
  return readPage(search ? query.where(matchesSearch(search)) : query, paging, (row) => row);
}

/** As the index of these drivers has it. */
const IS_UNSETTLED = sql<boolean>`balance_paise <> 0`;

export function listUnsettled(db: Db): Promise<PayoutLine[]> {
  return selectBalances(db).select("phone").where(IS_UNSETTLED).orderBy("name").orderBy("id").execute();
}

export function countUnsettled(db: Db): Promise<number> {
  return countRows(db.selectFrom("drivers").where(IS_UNSETTLED));
}

/** What drivers have to hand in: the cash and advances that they hold beyond their own pay. */
export async function sumOwedByDrivers(db: Db): Promise<number> {
  const { paise } = await db
    .selectFrom("drivers")
    .select(sql<number>`coalesce(-sum(balance_paise), 0)`.as("paise"))
    .where("balancePaise", "<", sql.lit(0))
    .executeTakeFirstOrThrow();
  return paise;
}

export async function requireDriverBalance(db: Db, id: number): Promise<DriverBalance> {
  const driver = await selectBalances(db).where("id", "=", id).executeTakeFirst();
  if (!driver) throw refusal("not_found.statement");
  return driver;
}

export async function readStatement(db: Db, driverId: number, paging: Paging): Promise<Statement> {
  const driver = await requireDriverBalance(db, driverId);
  const open = await db.selectFrom("entries").selectAll().where(sinceSettled(driverId)).execute();
  const settled = await findLastSettlement(db, driverId);
  const all = db.selectFrom("entries").selectAll().where("driverId", "=", driverId).orderBy("id", "desc");
  return {
    ...driver,
    version: versionOf({ settlementId: settled?.id }),
    sharePaise: totalOf(open, "share"),
    passThroughPaise: totalOf(open, "pass_through"),
    cashHeldPaise: totalOf(open, "payment"),
    advancesPaise: totalOf(open, "advance"),
    openBills: await countRows(
      db.selectFrom("bookings").where(sql`flag || ''`, "=", "not_billed").where("driverId", "=", driverId),
    ),
    entries: await readPage(all, paging, (row) => {
      const entry = toEntry(row, open);
      return { ...entry, reversible: entry.reversible && row.id >= (settled?.id ?? 0) };
    }),
  };
}
