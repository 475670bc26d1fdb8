import type { CompanyRefund, ReceiptInput } from "@drivesaathi/shared/api/schemas/invoice";
import { indiaInstant, toDateField } from "@drivesaathi/shared/domain/india-time";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { logChanges } from "../../firm/change-log-store.ts";
import { loggedName, requireCompany } from "../../people/companies/company-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Db } from "../../platform/database/tables.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, refusal } from "../../platform/refusal.ts";
import { isMonthLocked, lockBooks } from "../finance/books-store.ts";
import { appendEntry, appendReversal } from "../ledger/entry-store.ts";
import { amountPhrase } from "../ledger/log-money.ts";
import { type Allocation, allocatePayment, allocateRefund, splitTds, sumOfBalances } from "./allocate.ts";
import { addToInvoice, type InvoiceRow, listOpenInvoices } from "./invoice-store.ts";
import { findReceipt, insertReceipt, listReceiptEntries, markReversed, type ReceiptRow } from "./receipt-store.ts";

/** Its date in the books: the day that the money moved, unless that month is locked. */
async function entryTime(tx: Db, receivedOn: string, allocations: Allocation[], now: number): Promise<number> {
  if (receivedOn > toDateField(now)) throw invalidField("receivedOn", "field.date_ahead");
  const invoicedOn = Math.max(...allocations.map(({ invoice }) => invoice.issuedAt));
  if (receivedOn < toDateField(invoicedOn)) throw invalidField("receivedOn", "field.before_invoice", { invoicedOn });
  if (receivedOn === toDateField(now) || (await isMonthLocked(tx, receivedOn.slice(0, 7)))) return now;
  return Math.max(indiaInstant(receivedOn, "12:00"), invoicedOn);
}

function detailsOf(receipt: ReceiptRow): Phrase[] {
  return [amountPhrase(receipt), ...(receipt.tdsPaise > 0 ? [phrase("log.tds", { tdsPaise: receipt.tdsPaise })] : [])];
}

function enterReceipt(
  { db, now }: Deps,
  staff: Staff,
  { companyId, kind, tdsPaise }: Pick<ReceiptRow, "companyId" | "kind" | "tdsPaise">,
  { amountPaise, method, reference, requestKey, ...asked }: CompanyRefund,
  allocate: (open: InvoiceRow[]) => Allocation[],
): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, companyId, { lock: true });
    const earlier = await findReceipt(tx, { companyId, requestKey });
    const isRepeat = earlier?.kind === kind && earlier.amountPaise === amountPaise && earlier.tdsPaise === tdsPaise;
    if (isRepeat) return;
    if (earlier) throw refusal("request_key_reused.receipt", { amountPaise: earlier.amountPaise });
    await lockBooks(tx);
    const open = await listOpenInvoices(tx, companyId);
    const balancePaise = sumOfBalances(open);
    if ((asked.balancePaise ?? balancePaise) !== balancePaise)
      throw refusal("amount_changed.balance", { balancePaise });

    const allocations = allocate(open);
    const receivedOn = asked.receivedOn ?? toDateField(now());
    const at = await entryTime(tx, receivedOn, allocations, now());
    const receipt = await insertReceipt(tx, {
      companyId,
      kind,
      amountPaise,
      tdsPaise,
      method,
      reference,
      receivedOn,
      requestKey,
      at,
    });
    for (const { invoice, paise, tdsPaise: tdsPart } of splitTds(tdsPaise, allocations)) {
      const entry = { invoiceId: invoice.id, receiptId: receipt.id, reference, actorId: staff.account.id, at };
      await appendEntry(tx, { ...entry, kind, method, amountPaise: kind === "refund" ? -paise : paise - tdsPart });
      await appendEntry(tx, { ...entry, kind: "tds", amountPaise: tdsPart });
      await addToInvoice(tx, invoice.id, "settledPaise", paise);
    }
    const summary = phrase("log.receipt", { kind, name: loggedName(company) });
    await logChanges(tx, staff, now(), { topic: "money", summary, details: detailsOf(receipt) });
  });
}

export async function recordReceipt(deps: Deps, staff: Staff, companyId: number, input: ReceiptInput): Promise<void> {
  if (input.tdsPaise > input.amountPaise) throw invalidField("tdsPaise", "field.tds_above_amount");
  const receipt = { companyId, kind: "payment", tdsPaise: input.tdsPaise } as const;
  return enterReceipt(deps, staff, receipt, input, (open) => allocatePayment(input, open));
}

export function refundCompany(deps: Deps, staff: Staff, companyId: number, input: CompanyRefund): Promise<void> {
  const refund = { companyId, kind: "refund", tdsPaise: 0 } as const;
  return enterReceipt(deps, staff, refund, input, (open) => allocateRefund(input.amountPaise, open));
}

/** The opposite entries are of today, so that a month which has been filed stays as it was. */
export function reverseReceipt({ db, now }: Deps, staff: Staff, companyId: number, id: number): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, companyId, { lock: true });
    const receipt = await findReceipt(tx, { companyId, id });
    if (!receipt) throw refusal("not_found.entry");
    if (receipt.reversedAt !== null) return;
    await lockBooks(tx);
    const at = now();
    for (const entry of await listReceiptEntries(tx, { companyId, id })) {
      await appendReversal(tx, entry, staff.account.id, at);
      await addToInvoice(
        tx,
        entry.invoiceId ?? 0,
        "settledPaise",
        entry.kind === "refund" ? entry.amountPaise : -entry.amountPaise,
      );
    }
    await markReversed(tx, id, at);
    const summary = phrase("log.receipt_undone", { kind: receipt.kind, name: loggedName(company) });
    await logChanges(tx, staff, at, { topic: "money", summary, details: detailsOf(receipt) });
  });
}
