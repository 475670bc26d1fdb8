import type {
  Invoice,
  InvoicedMonth,
  InvoicesPreview,
  InvoicesQuery,
  Invoicing,
  MonthInvoicing,
} from "@drivesaathi/shared/api/schemas/invoice";
import { DAY_MS, formatMonth, MINUTE_MS, monthOf, startOfDay } from "@drivesaathi/shared/domain/india-time";
import { english } from "@drivesaathi/shared/i18n/english";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { updateBooking } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import { recordEvent } from "../../bookings/history-store.ts";
import { logChanges } from "../../firm/change-log-store.ts";
import { readFirm } from "../../firm/firm-store.ts";
import { type Work, workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import { type CompanyRow, loggedName, requireCompany } from "../../people/companies/company-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { Refusal, refusal } from "../../platform/refusal.ts";
import { needsAddress } from "../documents/billing-address.ts";
import { insertDocument } from "../documents/document-store.ts";
import { isMonthLocked, lockBooks } from "../finance/books-store.ts";
import { appendEntry } from "../ledger/entry-store.ts";
import { amountPhrase } from "../ledger/log-money.ts";
import { readLedger } from "../ledger/read-ledger.ts";
import { totalIn } from "./bill-on-credit.ts";
import { listMonthsToInvoice, lockTrips, selectToInvoice, summariseUninvoiced } from "./credit-trip-store.ts";
import {
  findInvoiceOfMonth,
  findLastInvoiceDate,
  insertInvoice,
  listCompaniesInMonth,
  toInvoice,
} from "./invoice-store.ts";
import { type ClosedTrip, monthPaper } from "./month-paper.ts";

type Trips = [ClosedTrip, ...ClosedTrip[]];

const lastMinuteOf = (month: string): number => monthOf(month).endsAt - MINUTE_MS;

/** An invoice is never dated before one with a lower number. */
async function mayDateAtMonthEnd(db: Db, month: string, now: number): Promise<boolean> {
  if (now < monthOf(month).endsAt || (await isMonthLocked(db, month))) return false;
  return (await findLastInvoiceDate(db)) <= lastMinuteOf(month);
}

export async function previewInvoices(
  { db, now }: Deps,
  { month, companyId }: InvoicesQuery,
): Promise<InvoicesPreview> {
  const firm = await readFirm(db);
  const companies: InvoicesPreview["companies"] = [];
  const summaries = new Map((await summariseUninvoiced(db, monthOf(month), companyId)).map((each) => [each.id, each]));
  for (const { invoices, ...company } of await listCompaniesInMonth(db, month, companyId)) {
    const summary = summaries.get(company.id);
    if (!summary) continue;
    const invoiced = invoices > 0;
    companies.push({ ...company, ...summary, invoiced, needsAddress: needsAddress(company, summary.totalPaise, firm) });
  }
  return {
    companies: companies.sort((first, second) => first.name.localeCompare(second.name)),
    mayDateAtMonthEnd: await mayDateAtMonthEnd(db, month, now()),
    earlierMonths: (await listMonthsToInvoice(db, companyId)).filter((each) => each < month),
  };
}

const sumOf = (trips: ClosedTrip[]): number => trips.reduce((sum, { ledger }) => sum + ledger.totalPaise, 0);

/** An invoice has one rate and one SAC, and a booking keeps those that it was made under. */
function byTax({ firm }: Work, trips: ClosedTrip[]): Trips[] {
  const groups = new Map<string, Trips>();
  for (const trip of trips) {
    const { gstPercent, sac } = termsOf(trip.booking);
    const key = firm.gstin ? `${gstPercent} ${sac}` : "";
    groups.set(key, [...(groups.get(key) ?? []), trip] as Trips);
  }
  return [...groups.values()].filter((group) => sumOf(group) > 0);
}

async function issueInvoice(
  work: Work,
  staff: Staff,
  company: CompanyRow,
  trips: Trips,
  { month, issuedAt }: { month: string; issuedAt: number },
): Promise<Invoice> {
  const { tx, firm, at } = work;
  const dueAt = startOfDay(issuedAt) + company.creditDays * DAY_MS;
  const issued = await insertDocument(
    tx,
    "MIN",
    { companyId: company.id },
    monthPaper(firm, company, trips, dueAt),
    issuedAt,
  );
  const { id, number } = issued;
  const totalPaise = totalIn(issued);
  const invoice = await insertInvoice(tx, {
    id,
    companyId: company.id,
    month,
    number,
    buyerName: issued.buyer.name,
    trips: trips.length,
    issuedAt,
    dueAt,
    totalPaise,
    billedPaise: totalPaise,
  });

  for (const { booking, ledger } of trips) {
    await updateBooking(tx, booking.id, { invoiceId: id });
    const charge = { kind: "charge", amountPaise: ledger.totalPaise, bookingId: booking.id } as const;
    await appendEntry(tx, { ...charge, actorId: staff.account.id, at: issuedAt });
    await recordEvent({ ...work, actor: staff, booking }, "billed", phrase("history.invoiced", { number }));
  }
  const summary = phrase("log.invoiced", { number, name: loggedName(company) });
  await logChanges(tx, staff, at, { topic: "money", summary, details: [amountPhrase({ amountPaise: totalPaise })] });
  await notify(work, "companyDocumentIssued", { ...issued, totalPaise, company, booking: trips[0].booking });
  return toInvoice(invoice);
}

/** Two people who invoice one month take turns at the company's lock, and the second finds the first one's invoice. */
export function invoiceCompany(
  deps: Deps,
  staff: Staff,
  companyId: number,
  { month, atMonthEnd, totalPaise: seenPaise }: Invoicing,
): Promise<{ invoices: [Invoice, ...Invoice[]]; isNew: boolean }> {
  return deps.db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, companyId, { lock: true });
    const trips: ClosedTrip[] = [];
    for (const booking of await lockTrips(tx, selectToInvoice(tx, companyId, monthOf(month))))
      trips.push({ booking, ledger: await readLedger(tx, booking) });
    await lockBooks(tx);
    const work = await workIn(tx, deps);

    const [first, ...others] = byTax(work, trips);
    if (!first) {
      const earlier = await findInvoiceOfMonth(tx, companyId, month);
      if (earlier) return { invoices: [toInvoice(earlier)], isNew: false };
      throw refusal("not_allowed_now.nothing_to_invoice", { month: formatMonth(monthOf(month).startsAt) });
    }
    const totalPaise = sumOf(trips);
    if ((seenPaise ?? totalPaise) !== totalPaise) throw refusal("amount_changed.bill", { totalPaise });
    if (needsAddress(company, totalPaise, work.firm)) throw refusal("not_allowed_now.company_address");
    if (atMonthEnd && !(await mayDateAtMonthEnd(tx, month, work.at)))
      throw refusal("not_allowed_now.month_end_date").marking("atMonthEnd");

    const dating = { month, issuedAt: atMonthEnd ? lastMinuteOf(month) : work.at };
    const invoices: [Invoice, ...Invoice[]] = [await issueInvoice(work, staff, company, first, dating)];
    for (const group of others) invoices.push(await issueInvoice(work, staff, company, group, dating));
    return { invoices, isNew: true };
  });
}

/** Each company in a transaction of its own, so that one which cannot be invoiced holds up no other. */
export async function invoiceMonth(
  deps: Deps,
  staff: Staff,
  { companies, ...dating }: MonthInvoicing,
): Promise<InvoicedMonth> {
  const outcome: InvoicedMonth = { made: [], alreadyMade: [], left: [] };
  const wanted =
    companies ?? (await summariseUninvoiced(deps.db, monthOf(dating.month))).filter(({ totalPaise }) => totalPaise > 0);
  for (const { id, totalPaise } of wanted) {
    try {
      const { invoices, isNew } = await invoiceCompany(deps, staff, id, { ...dating, totalPaise });
      outcome[isNew ? "made" : "alreadyMade"].push(...invoices);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const name = error.code === "not_found" ? "" : (await requireCompany(deps.db, id)).name;
      outcome.left.push({ id, name, detail: english(error.reason) });
    }
  }
  return outcome;
}
