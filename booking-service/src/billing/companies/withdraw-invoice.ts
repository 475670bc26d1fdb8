import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { recordEvent } from "../../bookings/history-store.ts";
import { logChanges } from "../../firm/change-log-store.ts";
import { workIn } from "../../firm/work.ts";
import { notify } from "../../messages/notify.ts";
import { loggedName, requireCompany } from "../../people/companies/company-store.ts";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { insertDocument, listNotes, requireDocument } from "../documents/document-store.ts";
import { billedIn, noteOf } from "../documents/invoices.ts";
import { paperOf } from "../documents/issue-document.ts";
import { lockBooks } from "../finance/books-store.ts";
import { appendEntry } from "../ledger/entry-store.ts";
import { amountPhrase } from "../ledger/log-money.ts";
import { standingOf, totalIn } from "./bill-on-credit.ts";
import { lockTrips, selectInvoiced } from "./credit-trip-store.ts";
import { markWithdrawn, requireInvoice } from "./invoice-store.ts";

/** For an invoice with the wrong details, or the wrong trips. A credit note cancels it, and its trips wait for a new one. */
export function withdrawInvoice(
  deps: Deps,
  staff: Staff,
  companyId: number,
  invoiceId: number,
  reason: string,
): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    const company = await requireCompany(tx, companyId, { lock: true });
    const bookings = await lockTrips(tx, selectInvoiced(tx, invoiceId));
    await lockBooks(tx);
    const work = await workIn(tx, deps);
    const { withdrawn, settledPaise, billedPaise, number } = await requireInvoice(tx, companyId, invoiceId);
    if (withdrawn) return;
    if (settledPaise !== 0) throw refusal("not_allowed_now.invoice_paid", { settledPaise });

    const invoice = await requireDocument(tx, invoiceId);
    const notes = await listNotes(tx, { invoiceId });
    for (const booking of bookings) {
      const amountPaise = -totalIn(standingOf(booking.id, invoice, notes));
      await appendEntry(tx, {
        kind: "charge",
        amountPaise,
        bookingId: booking.id,
        actorId: staff.account.id,
        at: work.at,
      });
      await recordEvent(
        { ...work, actor: staff, booking },
        "reversed",
        phrase("history.invoice_withdrawn", { number }),
      );
    }
    await markWithdrawn(tx, invoiceId);
    const summary = phrase("log.invoice_withdrawn", { number, name: loggedName(company) });
    await logChanges(tx, staff, work.at, {
      topic: "money",
      summary,
      details: [amountPhrase({ amountPaise: billedPaise })],
    });

    const [booking] = bookings;
    if (billedPaise === 0 || !booking) return;
    const content = { ...noteOf("Withdrawal of", billedIn([invoice, ...notes])), voids: true } as const;
    const paper = paperOf(
      "CRN",
      invoice,
      { ...content, subject: `${number} is withdrawn in full. ${reason}` },
      invoice,
    );
    const note = await insertDocument(tx, "CRN", { companyId, invoiceId }, paper, work.at);
    await notify(work, "companyDocumentIssued", { ...note, totalPaise: billedPaise, company, booking });
  });
}
