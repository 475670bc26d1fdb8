import type { Entry } from "@drivesaathi/shared/api/schemas/bill";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { EntryKind } from "@drivesaathi/shared/domain/ledger";
import { ENTRY_KINDS } from "@drivesaathi/shared/domain/ledger";
import type { Insertable, Selectable } from "kysely";
import type { EntriesTable } from "../../platform/database/money-tables.ts";
import type { Db } from "../../platform/database/tables.ts";

export type EntryRow = Selectable<EntriesTable>;

/** How the key of an entry that undoes another begins. That one's id follows. */
export const REVERSAL = "reversal ";
const reversalKey = (id: number): string => REVERSAL + id;

/** Among a payout's entries, only one that undoes another has a key. */
async function addToPayout(tx: Db, id: number, { amountPaise, onceKey }: Insertable<EntriesTable>): Promise<void> {
  const step = onceKey ? -1 : 1;
  const side = step * amountPaise > 0 ? "paid" : "collected";
  await tx
    .updateTable("payouts")
    .set("settlements", (eb) => eb("settlements", "+", Math.max(0, step)))
    .set(side, (eb) => eb(side, "+", step))
    .set(`${side}Paise`, (eb) => eb(`${side}Paise`, "+", step * Math.abs(amountPaise)))
    .where("id", "=", id)
    .execute();
}

/** False if there was nothing to enter, or its key has been used. */
export async function appendEntry(tx: Db, entry: Insertable<EntriesTable>): Promise<boolean> {
  if (entry.amountPaise === 0) return false;
  const inserted = await tx
    .insertInto("entries")
    .values(entry)
    .onConflict((conflict) => conflict.column("onceKey").doNothing())
    .returning("id")
    .executeTakeFirst();
  const toDriverPaise = entry.amountPaise * ENTRY_KINDS[entry.kind].toDriver;
  if (inserted && entry.driverId && toDriverPaise !== 0)
    await tx
      .updateTable("drivers")
      .set((eb) => ({ balancePaise: eb("balancePaise", "+", toDriverPaise) }))
      .where("id", "=", entry.driverId)
      .execute();
  if (inserted && entry.payoutId) await addToPayout(tx, entry.payoutId, entry);
  return inserted !== undefined;
}

export function appendReversal(
  tx: Db,
  { id, ...entry }: EntryRow,
  actorId: string | null,
  at: number,
  reference = "Entered by mistake",
): Promise<boolean> {
  return appendEntry(tx, {
    ...entry,
    amountPaise: -entry.amountPaise,
    reference,
    onceKey: reversalKey(id),
    actorId,
    at,
  });
}

export function findEntry(db: Db, by: { id: number } | { onceKey: string }): Promise<EntryRow | undefined> {
  return db
    .selectFrom("entries")
    .selectAll()
    .where((eb) => eb.and(by))
    .executeTakeFirst();
}

export function listBookingEntries(db: Db, bookingId: string): Promise<EntryRow[]> {
  return db.selectFrom("entries").selectAll().where("bookingId", "=", bookingId).orderBy("id").execute();
}

export function totalOf(entries: Pick<EntryRow, "kind" | "amountPaise">[], kind: EntryKind): number {
  return entries.reduce((sum, entry) => sum + (entry.kind === kind ? entry.amountPaise : 0), 0);
}

/** What staff entered by hand. A driver's cash is corrected with the trip, and Razorpay's entries are facts. */
export function isReversible({ kind, method, driverId, onceKey, receiptId }: EntryRow): boolean {
  // A company's payment is undone whole, through its receipt.
  if (onceKey?.startsWith(REVERSAL) || receiptId) return false;
  return (
    ["advance", "discount", "settlement"].includes(kind) ||
    (method !== null && method !== "online" && driverId === null)
  );
}

/** `others` are looked through for its reversal. */
export function toEntry(row: EntryRow, others: EntryRow[] = []): Entry {
  const reversible = isReversible(row) && !others.some(({ onceKey }) => onceKey === reversalKey(row.id));
  // TDS belongs to no booking and no driver, so no list of these has any.
  return { ...row, kind: row.kind as Entry["kind"], reversible, at: toIso(row.at) };
}
