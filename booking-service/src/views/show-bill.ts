import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { english } from "@drivesaathi/shared/i18n/english";
import { requireInvoice } from "../billing/companies/invoice-store.ts";
import { lacksAddress } from "../billing/documents/billing-address.ts";
import { documentsFor } from "../billing/documents/bookings-documents.ts";
import { toEntry } from "../billing/ledger/entry-store.ts";
import type { Ledger } from "../billing/ledger/read-ledger.ts";
import { linesOf, refundIfCancelled, SMALLEST_ONLINE_PAISE } from "../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../bookings/booking-store.ts";
import { billingOf } from "../bookings/booking-store.ts";
import { termsOf } from "../bookings/booking-terms.ts";
import { wantedMoveOf } from "../bookings/wanted-move.ts";
import { readFirm } from "../firm/firm-store.ts";
import { requireCompany } from "../people/companies/company-store.ts";
import type { Actor } from "../platform/actor.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { isGatewayOn } from "../platform/settings.ts";
import { versionOf } from "../platform/version.ts";

type Billed = Pick<
  OwnBooking,
  "bill" | "billing" | "billingVersion" | "terms" | "wantedMove" | "cancellationRefundPaise" | "payer"
>;

async function showPayer(db: Db, { companyId, invoiceId }: BookingRow): Promise<Billed["payer"]> {
  if (!companyId) return null;
  const invoiceNumber = invoiceId ? (await requireInvoice(db, companyId, invoiceId)).number : null;
  return { ...(await requireCompany(db, companyId)), invoiceNumber };
}

/** The money side of a booking's page. */
export async function showBill(
  { db, now, settings }: Deps,
  actor: Actor,
  booking: BookingRow,
  ledger: Ledger,
): Promise<Billed> {
  const { final, totalPaise, paidPaise, refundingPaise, uncreditedPaise, payablePaise, entries } = ledger;
  const shown = entries.map((entry) => toEntry(entry, entries));
  const duePaise = ledger.duePaise - uncreditedPaise;
  const asked = wantedMoveOf(booking);
  const wanted = asked && now() < Math.min(asked.startsAt, booking.startsAt) ? asked : null;

  return {
    bill: {
      final,
      lines: linesOf(ledger).map((line) => ({ ...line, label: english(line.phrase) })),
      totalPaise,
      paidPaise,
      refundingPaise,
      duePaise,
      uncreditedPaise,
      upiClaimPaise: booking.upiClaimPaise,
      payableOnline: isGatewayOn(settings) && (wanted ? payablePaise : duePaise) >= SMALLEST_ONLINE_PAISE,
      needsAddress: !final && lacksAddress(booking, totalPaise, await readFirm(db)),
      payments: shown.filter(({ method }) => method !== null),
      discounts: shown.filter(({ kind }) => kind === "discount"),
      documents: await documentsFor(db, actor, booking),
    },
    payer: await showPayer(db, booking),
    billing: billingOf(booking),
    billingVersion: versionOf(billingOf(booking)),
    terms: termsOf(booking),
    wantedMove: wanted && { startsAt: toIso(wanted.startsAt), endsAt: toIso(wanted.endsAt), payablePaise },
    cancellationRefundPaise: refundIfCancelled(booking, ledger, now()),
  };
}
