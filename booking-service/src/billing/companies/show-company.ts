import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import { listBookers } from "../../people/companies/booker-store.ts";
import { hasTradedWith } from "../../people/companies/company-store.ts";
import { findProvedOwner } from "../../people/find-proved-owner.ts";
import type { Deps } from "../../platform/deps.ts";
import { creditUsed } from "./credit-limit.ts";
import { listMonthsToInvoice } from "./credit-trip-store.ts";
import { requireOwing } from "./owing-store.ts";

export async function showCompany({ db, now }: Deps, id: number): Promise<CompanyRecord> {
  const company = await requireOwing(db, id, now());
  const bookers: CompanyRecord["bookers"] = [];
  for (const booker of await listBookers(db, id))
    bookers.push({ ...booker, hasLogin: (await findProvedOwner(db, booker.contact, booker.contact)) !== undefined });
  return {
    ...company,
    bookers,
    creditUsedPaise: await creditUsed(db, id, now()),
    monthsToInvoice: await listMonthsToInvoice(db, id),
    removable: !(await hasTradedWith(db, id)),
  };
}
