import type { Billing } from "@drivesaathi/shared/api/schemas/bill";
import type { Company, CompanyInput } from "@drivesaathi/shared/api/schemas/company";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { logChanges } from "../../firm/change-log-store.ts";
import { changedFields } from "../../firm/changed-fields.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { type Refusal, refusal } from "../../platform/refusal.ts";
import { refuseIfStale, versionOf } from "../../platform/version.ts";
import {
  type CompanyDetails,
  type CompanyRow,
  companySearchText,
  deleteCompany,
  detailsOf,
  findCompanyByIdentity,
  hasTradedWith,
  insertCompany,
  loggedName,
  requireCompany,
  toCompany,
  updateCompany,
} from "./company-store.ts";

const REGULARS_CREDIT_DAYS = 7;

const identityOf = ({ name, gstin }: CompanyDetails): string => foldForSearch(name, gstin ?? "");
const detailsIn = (input: CompanyInput): CompanyDetails =>
  detailsOf({ ...input, discountPercent: input.discountPercent ?? 0 });
const twinRefusal = ({ name }: CompanyDetails): Refusal => refusal("customer_exists.company", { name }).marking("name");

/** A regular's are only the terms, as the rest is personal. */
function loggedDetails({ kind, ...company }: CompanyRow): Record<string, string | number | null> {
  const { discountPercent, creditDays, creditLimitPaise, ...contact } = detailsOf(company);
  const creditLimit = creditLimitPaise === null ? null : formatRupees(creditLimitPaise);
  return { ...(kind === "company" && contact), discountPercent, creditDays, creditLimit };
}

/** The same details sent again find the company that they made. */
export function addCompany({ db, now }: Deps, staff: Staff, input: CompanyInput): Promise<Company> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const details = detailsIn(input);
    const identity = identityOf(details);
    const searchText = companySearchText({ ...details, phone: null });
    const added = await insertCompany(tx, { ...details, kind: "company", identity, searchText });
    if (added)
      await logChanges(tx, staff, now(), {
        topic: "customers",
        summary: phrase("log.company_added", { name: added.name }),
      });
    const company = added ?? (await findCompanyByIdentity(tx, identity));
    if (!company || versionOf(detailsOf(company)) !== versionOf(details)) throw twinRefusal(details);
    return toCompany(company);
  });
}

export function editCompany({ db, now }: Deps, staff: Staff, id: number, input: CompanyInput): Promise<Company> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const before = await requireCompany(tx, id, { lock: true });
    const wanted = detailsIn(input);
    refuseIfStale(input.openedVersion, detailsOf(before), wanted);
    const identity = before.kind === "company" ? identityOf(wanted) : before.identity;
    if (((await findCompanyByIdentity(tx, identity))?.id ?? id) !== id) throw twinRefusal(wanted);

    const after = await updateCompany(tx, id, {
      ...wanted,
      identity,
      searchText: companySearchText({ ...before, ...wanted }),
    });
    const details = changedFields(loggedDetails(before), loggedDetails(after));
    const summary = phrase("log.company_changed", { name: loggedName(after) });
    if (details.length > 0) await logChanges(tx, staff, now(), { topic: "rates", summary, details });
    return toCompany(after);
  });
}

export function removeCompany({ db, now }: Deps, staff: Staff, id: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, id, { lock: true });
    if (await hasTradedWith(tx, id)) throw refusal("not_allowed_now.company_in_use");
    await deleteCompany(tx, id);
    const summary = phrase("log.company_removed", { name: loggedName(company) });
    await logChanges(tx, staff, now(), { topic: "customers", summary });
  });
}

/** The account on which a customer is invoiced by the month. The name is part of it, so that a mistyped number opens nobody else's. */
export async function lockRegular(
  tx: Db,
  {
    contactName,
    contactEmail: email,
    phone,
    ...billing
  }: Billing & { contactName: string; contactEmail: string | null; phone: string },
): Promise<CompanyRow> {
  const identity = `regular ${foldForSearch(phone, contactName)}`;
  const { billingName, billingGstin: gstin, billingAddress: address, billingState: state } = billing;
  const details = { name: billingName ?? contactName, gstin, address, state, email, phone };
  const regular =
    (await insertCompany(tx, {
      ...details,
      kind: "regular",
      identity,
      creditDays: REGULARS_CREDIT_DAYS,
      searchText: companySearchText(details),
    })) ?? (await findCompanyByIdentity(tx, identity));
  return requireCompany(tx, regular?.id ?? 0, { lock: true });
}
