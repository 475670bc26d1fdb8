import type { CustomerRecord } from "@drivesaathi/shared/api/schemas/customer";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { Insertable, Selectable, SelectQueryBuilder, Updateable } from "kysely";
import type { Staff } from "../../platform/actor.ts";
import { prepared } from "../../platform/database/prepared.ts";
import type { CustomersTable, Db, Tables } from "../../platform/database/tables.ts";
import { sameCity } from "../../platform/database/text-search.ts";
import { pick } from "../../platform/pick.ts";
import { refusal } from "../../platform/refusal.ts";
import { inCitiesOf } from "../../platform/staff-cities.ts";
import { versionOf } from "../../platform/version.ts";

export type CustomerRow = Selectable<CustomersTable>;

const selectByPhone = prepared((db, { phone }: { phone: string }) =>
  db.selectFrom("customers").selectAll().where("phone", "=", phone),
);

export async function findCustomer(db: Db, phone: string | null | undefined): Promise<CustomerRow | undefined> {
  return phone ? (await selectByPhone(db, { phone }))[0] : undefined;
}

/** A dispatcher who is kept to some cities sees those who live or have booked there. */
export function selectCustomersOf(db: Db, staff: Staff): SelectQueryBuilder<Tables, "customers", CustomerRow> {
  const all = db.selectFrom("customers").selectAll();
  const { cities } = staff.account;
  if (!cities) return all;
  const bookedThere = db
    .selectFrom("bookings")
    .select("seq")
    .whereRef("contactPhone", "=", db.dynamic.ref("customers.phone"))
    .where(inCitiesOf(staff, "driverId"));
  return all.where(({ or, exists }) => or([...cities.map(sameCity), exists(bookedThere)]));
}

/** Lock any account and driver first. */
export async function requireCustomer(db: Db, staff: Staff, id: number, { lock = false } = {}): Promise<CustomerRow> {
  const query = selectCustomersOf(db, staff).where("id", "=", id);
  const row = await (lock ? query.forUpdate() : query).executeTakeFirst();
  if (!row) throw refusal("not_found.customer");
  return row;
}

export function barredIdsOf(customer: CustomerRow | undefined): number[] {
  return JSON.parse(customer?.barredJson ?? "[]");
}

const DETAILS = ["name", "email", "city", "address", "car", "gearbox", "vehicleType", "notes"] as const;

/** What a record's form can change, and so what its `version` covers. */
export function detailsOf(row: Pick<CustomerRow, (typeof DETAILS)[number]>): typeof row {
  return pick(row, DETAILS);
}

export function toCustomerRecord(row: CustomerRow): CustomerRecord {
  return {
    ...pick(row, ["id", "phone", "usualDriverId"]),
    ...detailsOf(row),
    barredDriverIds: barredIdsOf(row),
    blocked: row.blockedAt !== null,
    createdAt: toIso(row.createdAt),
    version: versionOf(detailsOf(row)),
  };
}

/** The fields that only staff fill in, before they have. */
export const NOTHING_NOTED = { address: "", car: "", notes: "", usualDriverId: null, barredJson: "[]" };

export function hasNothingNoted(row: CustomerRow): boolean {
  return Object.entries(NOTHING_NOTED).every(([field, blank]) => row[field as keyof CustomerRow] === blank);
}

export function customerSearchText({ name, email, phone }: Pick<CustomerRow, "name" | "email" | "phone">): string {
  return foldForSearch(name, email ?? "", phone);
}

export type NewCustomer = Pick<
  CustomerRow,
  "phone" | "name" | "email" | "city" | "gearbox" | "vehicleType" | "accountId" | "createdAt"
>;

const insertRow = prepared((db, row: Insertable<CustomersTable>) =>
  db
    .insertInto("customers")
    .values(row)
    .onConflict((conflict) => conflict.column("phone").doNothing()),
);

/** Does nothing if the number has a record. Lock any driver first. */
export async function insertCustomer(tx: Db, customer: NewCustomer): Promise<void> {
  await insertRow(tx, { ...customer, searchText: customerSearchText(customer) });
}

/** A record that is given another email is no longer that of the login which made it, unless `changes` say so. */
export async function updateCustomer(tx: Db, before: CustomerRow, changes: Updateable<CustomersTable>): Promise<void> {
  const searchText = customerSearchText({ ...before, ...changes });
  await tx
    .updateTable("customers")
    .set({
      ...(changes.email !== undefined && changes.email !== before.email && { accountId: null }),
      ...changes,
      searchText,
    })
    .where("id", "=", before.id)
    .execute();
}

export async function deleteCustomer(tx: Db, id: number): Promise<void> {
  await tx.deleteFrom("customers").where("id", "=", id).execute();
}

/** Deletes the record that a booking made, if that booking's number was a slip and nothing else has come to the record. */
export async function deleteMistypedCustomer(tx: Db, phone: string, createdAt: number): Promise<void> {
  await tx
    .deleteFrom("customers")
    .where((eb) => eb.and({ phone, createdAt, ...NOTHING_NOTED, blockedAt: null }))
    .where(({ not, exists }) => not(exists(tx.selectFrom("bookings").select("seq").where("contactPhone", "=", phone))))
    .execute();
}
