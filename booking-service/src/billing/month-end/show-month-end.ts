import type { MonthEnd } from "@drivesaathi/shared/api/schemas/month-end";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { readFirm } from "../../firm/firm-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { countCompaniesToInvoice } from "../companies/credit-trip-store.ts";
import { readLockedMonth } from "../finance/books-store.ts";
import { countUnsettled } from "../finance/statement-store.ts";
import { listPartyNames, readLedgers } from "../tally/tally-store.ts";
import { partyLedger } from "../tally/to-vouchers.ts";
import { countOpenBills, countUnfinishedTrips, hasCompanies } from "./checklist-store.ts";

export async function showMonthEnd({ db, now }: Deps, month: Slot): Promise<MonthEnd> {
  const ledgers = await readLedgers(db);
  return {
    lockedMonth: await readLockedMonth(db),
    isOver: now() >= month.endsAt,
    openBills: await countOpenBills(db, month.endsAt),
    unfinishedTrips: await countUnfinishedTrips(db, Math.min(now(), month.endsAt)),
    toInvoice: (await hasCompanies(db)) ? await countCompaniesToInvoice(db, month) : null,
    driversToSettle: await countUnsettled(db),
    hasGstin: Boolean((await readFirm(db)).gstin),
    partyLedgers: (await listPartyNames(db, month)).map((name) => partyLedger(ledgers, name)),
  };
}
