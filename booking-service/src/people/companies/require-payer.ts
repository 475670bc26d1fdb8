import { type Customer, isStaff, type Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { findOwnCompany } from "./booker-store.ts";
import { type CompanyRow, requireCompany } from "./company-store.ts";

/** The company that a trip is put down to. Staff can name any, and a login only the one that it books for. */
export async function requirePayer(
  db: Db,
  actor: Customer | Staff | undefined,
  companyId: number,
  { lock = false } = {},
): Promise<CompanyRow> {
  const mayName = actor && (isStaff(actor) || (await findOwnCompany(db, actor.account))?.id === companyId);
  if (!mayName) throw refusal("not_found.own_company");
  return requireCompany(db, companyId, { lock });
}
