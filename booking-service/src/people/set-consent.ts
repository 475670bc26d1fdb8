import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Consent } from "@drivesaathi/shared/api/schemas/texts";
import { readConsent, setConsent, setConsentFor } from "../messages/texts/consent-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { requireCustomer } from "./customers/customer-store.ts";

export async function setOwnConsent({ db, now }: Deps, { provedPhone }: Account, wanted: boolean): Promise<Consent> {
  if (!provedPhone) throw refusal("not_allowed_now.no_number");
  await db.transaction().execute((tx) => setConsent(tx, provedPhone, wanted, now()));
  return readConsent(db, provedPhone);
}

export function setCustomersConsent({ db, now }: Deps, staff: Staff, id: number, wanted: boolean): Promise<void> {
  return db
    .transaction()
    .execute(async (tx) => setConsentFor(tx, (await requireCustomer(tx, staff, id)).phone, wanted, now()));
}
