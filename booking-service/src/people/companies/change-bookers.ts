import type { BookerInput } from "@drivesaathi/shared/api/schemas/company";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import { lockFirm } from "../../firm/firm-store.ts";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField } from "../../platform/refusal.ts";
import { findAccountByEmail } from "../account-store.ts";
import { deleteBooker, findBooker, insertBooker } from "./booker-store.ts";
import { loggedName, requireCompany } from "./company-store.ts";

/** One person books for one company, so that a trip never goes on the wrong account. */
export function addBooker(
  deps: Deps,
  staff: Staff,
  companyId: number,
  { name, email, phone }: BookerInput,
): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const work = await workIn(tx, deps);
    const company = await requireCompany(tx, companyId, { lock: true });
    const contact = email ?? phone ?? "";
    const known = await findBooker(tx, contact);
    if (known?.companyId === companyId) return;
    if (known)
      throw invalidField(email ? "email" : "phone", "field.other_company", {
        name: (await requireCompany(tx, known.companyId)).name,
      });
    if (!email && !work.firm.texting) throw invalidField("phone", "field.no_login_by_code");

    await insertBooker(tx, { companyId, name, contact });
    const summary = phrase("log.booker_added", { booker: name, name: loggedName(company) });
    await logChanges(tx, staff, work.at, { topic: "customers", summary });
    const language = (email ? await findAccountByEmail(tx, email) : undefined)?.language ?? null;
    await notify(work, "bookerAdded", { name, email, language, company: company.name });
  });
}

export function removeBooker({ db, now }: Deps, staff: Staff, companyId: number, id: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, companyId, { lock: true });
    const removed = await deleteBooker(tx, companyId, id);
    if (!removed) return;
    const summary = phrase("log.booker_removed", { booker: removed.name, name: loggedName(company) });
    await logChanges(tx, staff, now(), { topic: "customers", summary });
  });
}
