import { type BookingRow, selectBookingsOf } from "../../bookings/booking-store.ts";
import { type CustomerRow, customerSearchText, selectCustomersOf } from "../../people/customers/customer-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { pick } from "../../platform/pick.ts";

export interface ListedDriver {
  id: number;
  name: string;
  city: string;
  phone: string | null;
  retiredAt: number | null;
}

export function listDriverNames(db: Db): Promise<ListedDriver[]> {
  return db.selectFrom("drivers").select(["id", "name", "city", "phone", "retiredAt"]).execute();
}

export function listImportedBookings(db: Db, staff: Staff, digests: string[]): Promise<BookingRow[]> {
  return selectBookingsOf(db, staff).where("requestDigest", "in", digests).execute();
}

export function listLiveBookingsAt(db: Db, staff: Staff, phones: string[], starts: number[]): Promise<BookingRow[]> {
  return selectBookingsOf(db, staff)
    .where("contactPhone", "in", phones)
    .where("startsAt", "in", starts)
    .where("status", "!=", "cancelled")
    .execute();
}

export function listCustomersWith(db: Db, phones: string[], { lock }: { lock: boolean }): Promise<CustomerRow[]> {
  const query = db.selectFrom("customers").selectAll().where("phone", "in", phones);
  return (lock ? query.forNoKeyUpdate() : query).execute();
}

/** Those of these numbers whose records this member of staff may see. */
export async function listNumbersOf(db: Db, staff: Staff, phones: string[]): Promise<string[]> {
  const rows = await selectCustomersOf(db, staff).clearSelect().select("phone").where("phone", "in", phones).execute();
  return rows.map(({ phone }) => phone);
}

const IMPORTED = [
  "name",
  "email",
  "city",
  "address",
  "car",
  "gearbox",
  "vehicleType",
  "notes",
  "usualDriverId",
  "accountId",
] as const;
export type CustomerColumns = Pick<CustomerRow, "phone" | (typeof IMPORTED)[number]>;

/** Many in one statement. Unless `overwrite` is set, a number that has a record is left alone and not counted. */
export async function storeCustomers(
  tx: Db,
  customers: CustomerColumns[],
  createdAt: number,
  { overwrite }: { overwrite: boolean },
): Promise<number> {
  const { numInsertedOrUpdatedRows } = await tx
    .insertInto("customers")
    .values(
      customers.map((customer) => ({
        ...pick(customer, ["phone", ...IMPORTED]),
        searchText: customerSearchText(customer),
        createdAt,
      })),
    )
    .onConflict((conflict) =>
      overwrite
        ? conflict
            .column("phone")
            .doUpdateSet((eb) =>
              Object.fromEntries(
                [...IMPORTED, "searchText" as const].map((column) => [column, eb.ref(`excluded.${column}`)]),
              ),
            )
        : conflict.column("phone").doNothing(),
    )
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows);
}
