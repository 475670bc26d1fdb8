import { hash } from "node:crypto";
import type { AgreedPrice, Charge } from "@drivesaathi/shared/api/schemas/bill";
import type { Terms } from "@drivesaathi/shared/domain/bill";
import { priceByRates } from "@drivesaathi/shared/domain/bill";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { BookingRow } from "../bookings/booking-store.ts";
import { agreementOf, quoteOf, termsOf } from "../bookings/booking-terms.ts";
import { recordEvent } from "../bookings/history-store.ts";
import type { BookingWork } from "../bookings/with-booking.ts";
import { amend, withBooking } from "../bookings/with-booking.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { balanceLedger } from "./ledger/balance-ledger.ts";
import { logMoney } from "./ledger/log-money.ts";

const MOST_CHARGES = 20;

export async function recordRepricing(work: BookingWork, detail: Phrase): Promise<void> {
  await recordEvent(work, "repriced", detail);
  await logMoney(work, phrase("log.repriced"), detail);
}

/** A closed bill has been invoiced, so it has to be reopened first. */
async function reprice(
  work: BookingWork,
  changes: Pick<Terms, "agreedPaise" | "monthlyPaise" | "charges">,
  detail: Phrase,
): Promise<void> {
  const { booking } = work;
  if (booking.billClosedAt !== null) throw refusal("not_allowed_now.bill_closed");
  if (booking.status !== "confirmed" && booking.status !== "completed") throw refusal("not_allowed_now.reprice");
  const termsJson = JSON.stringify({ ...termsOf(booking), ...changes });
  await recordRepricing(work, detail);
  // A move that waits for its payment was priced by the old terms.
  await balanceLedger(
    await amend(work, { termsJson, totalPaise: quoteOf({ ...booking, termsJson }), wantedMoveJson: null }),
  );
}

export function agreementPhrase(booking: BookingRow, agreedPaise: number | null): Phrase {
  const terms = termsOf(booking);
  const quotedPaise = priceByRates(booking, terms, booking, booking);
  if (agreedPaise === null) return phrase("history.not_agreed", { quotedPaise });
  // A booking that is placed at an agreed price has it already.
  const earlierPaise = terms.agreedPaise === agreedPaise ? undefined : terms.agreedPaise;
  return phrase("history.agreed", { agreedPaise, quotedPaise: earlierPaise ?? quotedPaise });
}

export function agreePrice(
  deps: Deps,
  staff: Staff,
  id: string,
  { agreedPaise, openedVersion, refundPaise }: AgreedPrice,
): Promise<void> {
  return withBooking(deps, { actor: staff, id, refundPaise }, async (work) => {
    const current = agreementOf(work.booking);
    if (current.agreedPaise === agreedPaise) return;
    refuseIfStale(openedVersion, current);
    await reprice(
      work,
      { agreedPaise: agreedPaise ?? undefined, monthlyPaise: undefined },
      agreementPhrase(work.booking, agreedPaise),
    );
  });
}

export function addCharge(
  deps: Deps,
  staff: Staff,
  id: string,
  { label, amountPaise, requestKey }: Charge,
): Promise<void> {
  const key = hash("sha256", requestKey).slice(0, 16);
  return withBooking(deps, { actor: staff, id }, async (work) => {
    const { charges = [] } = termsOf(work.booking);
    if (charges.some((charge) => charge.key === key)) return;
    if (charges.length >= MOST_CHARGES) throw refusal("not_allowed_now.charges_full", { most: MOST_CHARGES });
    await reprice(
      work,
      { charges: [...charges, { key, label, paise: amountPaise }] },
      phrase("history.charge_added", { label, amountPaise }),
    );
  });
}

export function removeCharge(
  deps: Deps,
  staff: Staff,
  { id, key }: { id: string; key: string },
  refundPaise: number | undefined,
): Promise<void> {
  return withBooking(deps, { actor: staff, id, refundPaise }, async (work) => {
    const { charges = [] } = termsOf(work.booking);
    const removed = charges.find((charge) => charge.key === key);
    if (!removed) return;
    const detail = phrase("history.charge_removed", { label: removed.label, amountPaise: removed.paise });
    await reprice(work, { charges: charges.filter((charge) => charge !== removed) }, detail);
  });
}
