import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Blocking } from "@drivesaathi/shared/api/schemas/customer";
import type { Staff } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { isCustomerOf, lockAccount, updateAccount } from "./account-store.ts";
import { insertCustomer, requireCustomer, updateCustomer } from "./customers/customer-store.ts";
import { listTiedCustomers, readTie } from "./customers/login-tie-store.ts";
import { endSessions } from "./logins/session-store.ts";

// Bookings stay; staff decide about each. A null `blockedAt` unblocks.

/** A login can type anyone's number, so one that others have booked with is not blocked with it. */
async function blockLogin(tx: Db, account: Account, blockedAt: number | null): Promise<void> {
  await updateAccount(tx, account.id, { blockedAt });
  if (blockedAt !== null) await endSessions(tx, account.id);
  for (const customer of await listTiedCustomers(tx, account, { lock: true }))
    if (blockedAt === null || !customer.numberShared) await updateCustomer(tx, customer, { blockedAt });
}

export function blockAccount({ db, now }: Deps, staff: Staff, id: string, blocked: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const account = await lockAccount(tx, id);
    if (account.role === "staff") throw refusal("not_allowed_now.block_colleague");
    if (!(await isCustomerOf(tx, staff, id))) throw refusal("not_found.account");
    const [name, email, phone] = [account.fullName, account.email || null, account.provedPhone ?? account.phone];
    // The number on its profile has no record until it is booked with.
    if (blocked && phone)
      await insertCustomer(tx, {
        phone,
        name,
        email,
        city: "",
        gearbox: null,
        vehicleType: null,
        accountId: id,
        createdAt: now(),
      });
    await blockLogin(tx, account, blocked ? now() : null);
  });
}

export function blockCustomer(
  { db, now }: Deps,
  staff: Staff,
  id: number,
  { blocked, notTheLogins }: Blocking,
): Promise<void> {
  const blockedAt = blocked ? now() : null;
  return db.transaction().execute(async (tx) => {
    await requireCustomer(tx, staff, id);
    const { login } = await readTie(tx, id);
    const account = login && (await lockAccount(tx, login.id));
    if (account?.role === "customer" && !notTheLogins) await blockLogin(tx, account, blockedAt);
    const customer = await requireCustomer(tx, staff, id, { lock: true });
    await updateCustomer(tx, customer, { blockedAt, ...(login && notTheLogins && { accountId: null, email: null }) });
  });
}
