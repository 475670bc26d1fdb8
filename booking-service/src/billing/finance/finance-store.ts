import type { Due, FinanceSummary, Movement } from "@drivesaathi/shared/api/schemas/finance";
import type { ListQuery, Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import type { Selectable, SelectQueryBuilder } from "kysely";
import { sql } from "kysely";
import { selectMatches } from "../../bookings/search-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { DocumentsTable } from "../../platform/database/money-tables.ts";
import { countRows, inBatches, LONG_LIST, readPage } from "../../platform/database/paging.ts";
import type { Db, Tables } from "../../platform/database/tables.ts";
import { containsInAnyCase } from "../../platform/database/text-search.ts";
import { inCitiesOf } from "../../platform/staff-cities.ts";
import { readTally } from "../../platform/tally-store.ts";
import { IS_OPEN } from "../companies/invoice-store.ts";
import type { Issued } from "../documents/document-store.ts";
import { toIssued } from "../documents/document-store.ts";
import type { EntryRow } from "../ledger/entry-store.ts";
import { toEntry } from "../ledger/entry-store.ts";

/** What a booking's customer still owes. Until its trip is over, the quote stands in for the charges. */
const balance = sql<number>`(
  select coalesce(sum(case
    when kind = 'refund' or (kind = 'charge' and status not in ('pending', 'confirmed')) then amount_paise
    when kind in ('discount', 'payment') then -amount_paise
  end), 0) from entries where entries.booking_id = bookings.id
) + case when status in ('pending', 'confirmed') then total_paise else 0 end`;

/** What customers have yet to pay on closed bills and monthly invoices. */
export async function sumDues(db: Db): Promise<number> {
  const { paise } = await db
    .selectFrom("invoices")
    .select(sql<number>`coalesce(sum(billed_paise - settled_paise), 0)`.as("paise"))
    .where(IS_OPEN)
    .executeTakeFirstOrThrow();
  return paise + (await readTally(db, "dues"));
}

export async function summariseMonth(db: Db, month: Slot): Promise<FinanceSummary> {
  return {
    billedPaise: (await readTally(db, "charge", month)) - (await readTally(db, "discount", month)),
    receivedPaise: await readTally(db, "payment", month),
    refundedPaise: await readTally(db, "refund", month),
    tdsPaise: await readTally(db, "tds", month),
    duePaise: await sumDues(db),
  };
}

export type MovementRow = EntryRow & {
  /** The booking's contact, or the company's name. */
  contactName: string | null;
  driverName: string | null;
  companyId: number | null;
};

const companyId = sql<number | null>`(select company_id from invoices where invoices.id = entries.invoice_id)`;
const companyName = sql<string>`(select name from companies where companies.id = ${companyId})`;

function entriesIn(db: Db, month: Slot): SelectQueryBuilder<Tables, "entries", MovementRow> {
  return db
    .selectFrom("entries")
    .selectAll()
    .select((eb) => [
      eb.fn
        .coalesce(
          eb.selectFrom("bookings").select("contactName").whereRef("bookings.id", "=", "entries.bookingId"),
          companyName,
        )
        .as("contactName"),
      companyId.as("companyId"),
      eb.selectFrom("drivers").select("name").whereRef("drivers.id", "=", "entries.driverId").as("driverName"),
    ])
    .where("at", ">=", month.startsAt)
    .where("at", "<", month.endsAt);
}

export function listMovements(db: Db, month: Slot, { search, ...paging }: ListQuery): Promise<Page<Movement>> {
  let query = entriesIn(db, month)
    .where(sql<boolean>`kind in ('payment', 'refund')`)
    .orderBy("at", "desc")
    .orderBy("id", "desc");
  if (search) {
    query = query.where((eb) =>
      eb.or([
        containsInAnyCase(eb.ref("reference"), search),
        containsInAnyCase(companyName, search),
        eb.exists(
          eb
            .selectFrom("bookings")
            .select("seq")
            .whereRef("bookings.id", "=", "entries.bookingId")
            .where("seq", "in", selectMatches(db, search)),
        ),
      ]),
    );
  }
  const toMovement = (row: MovementRow): Movement => ({
    ...toEntry(row),
    contactName: row.contactName ?? "",
    companyId: row.companyId,
  });
  return readPage(query, paging, toMovement, LONG_LIST);
}

export function streamEntries(db: Db, month: Slot): AsyncGenerator<MovementRow[]> {
  return inBatches((last) =>
    entriesIn(db, month)
      .where("id", ">", last?.id ?? 0)
      .orderBy("id"),
  );
}

export async function* streamDocuments(db: Db, month: Slot): AsyncGenerator<Issued[]> {
  const query = db
    .selectFrom("documents")
    .selectAll()
    .where("issuedAt", ">=", month.startsAt)
    .where("issuedAt", "<", month.endsAt)
    .orderBy("id");
  for await (const batch of inBatches<Selectable<DocumentsTable>>((last) => query.where("id", ">", last?.id ?? 0)))
    yield batch.map(toIssued);
}

type DueRow = Omit<Due, "startsAt"> & { startsAt: number };

const toDue = (row: DueRow): Due => ({ ...row, startsAt: toIso(row.startsAt) });

/** Bookings that have yet to come to zero, those that wait for staff first. */
function selectDues(db: Db): SelectQueryBuilder<Tables, "bookings", DueRow> {
  return db
    .selectFrom("bookings")
    .select((eb) => [
      "id",
      "contactName",
      "contactPhone",
      "startsAt",
      eb.ref("duesStatus").$notNull().as("standing"),
      sql<number>`case when dues_status = 'to_credit' then uncredited_paise else ${balance} end`.as("balancePaise"),
      eb
        .selectFrom("refunds")
        .select(({ fn }) => fn.max("lastError").as("problem"))
        .whereRef("refunds.bookingId", "=", "bookings.id")
        .as("refundProblem"),
    ])
    .where("duesStatus", "is not", null)
    .orderBy(sql`dues_status in ('owed', 'to_credit')`, "desc")
    .orderBy("startsAt");
}

export function listDues(db: Db, { search, ...paging }: ListQuery): Promise<Page<Due>> {
  const query = selectDues(db);
  return readPage(search ? query.where("seq", "in", selectMatches(db, search)) : query, paging, toDue, LONG_LIST);
}

export async function listDuesOfNumber(db: Db, staff: Staff, phone: string): Promise<Due[]> {
  return (await selectDues(db).where("contactPhone", "=", phone).where(inCitiesOf(staff, "driverId")).execute()).map(
    toDue,
  );
}

export function countDues(db: Db, status: Due["standing"]): Promise<number> {
  return countRows(db.selectFrom("bookings").where("duesStatus", "=", status));
}
