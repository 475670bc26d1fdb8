import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { Insertable, Selectable, Updateable } from "kysely";
import { prepared } from "../../platform/database/prepared.ts";
import type { CustomersTable, Db } from "../../platform/database/tables.ts";

export type CustomerRow = Selectable<CustomersTable>;

const selectByPhone = prepared((db, { phone }: { phone: string }) =>
  db.selectFrom("customers").selectAll().where("phone", "=", phone),
);

export async function findCustomer(db: Db, phone: string | null | undefined): Promise<CustomerRow | undefined> {
  return phone ? (await selectByPhone(db, { phone }))[0] : undefined;
}

export function barredIdsOf(customer: CustomerRow | undefined): number[] {
  return JSON.parse(customer?.barredJson ?? "[]");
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

export async function updateCustomer(tx: Db, before: CustomerRow, changes: Updateable<CustomersTable>): Promise<void> {
  const searchText = customerSearchText({ ...before, ...changes });
  await tx
    .updateTable("customers")
    .set({ ...changes, searchText })
    .where("id", "=", before.id)
    .execute();
}
