import type { Work } from "../../firm/work.ts";
import type { CompanyRow } from "../../people/companies/company-store.ts";
import { type Actor, isStaff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { sumUninvoiced } from "./credit-trip-store.ts";
import { balanceOf, listOpenInvoices } from "./invoice-store.ts";

export async function creditUsed(db: Db, companyId: number, now: number): Promise<number> {
  const open = await listOpenInvoices(db, companyId);
  return open.reduce((sum, invoice) => sum + balanceOf(invoice), await sumUninvoiced(db, companyId, now));
}

/** Ask once the new trips are saved, with the company locked. */
export async function overLimit({ tx, at }: Work, company: CompanyRow | undefined): Promise<number> {
  if (!company || company.creditLimitPaise === null) return 0;
  return Math.max(0, (await creditUsed(tx, company.id, at)) - company.creditLimitPaise);
}

/** Staff can go over the limit once they have been told by how much. A booker cannot. */
export function refuseOverLimit(actor: Actor, overLimitPaise: number, acceptedPaise = 0): void {
  if (overLimitPaise > 0 && !isStaff(actor)) throw refusal("booking_limit_reached.credit", { overLimitPaise });
  if (overLimitPaise > acceptedPaise)
    throw refusal("booking_limit_reached.credit_staff", { overLimitPaise }).unlessAccepted({ overLimitPaise });
}
