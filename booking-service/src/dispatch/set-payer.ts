import type { Payer } from "@drivesaathi/shared/api/schemas/company";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { overLimit, refuseOverLimit } from "../billing/companies/credit-limit.ts";
import { balanceLedger } from "../billing/ledger/balance-ledger.ts";
import { readLedger } from "../billing/ledger/read-ledger.ts";
import { recordRepricing } from "../billing/reprice.ts";
import type { Amendment } from "../bookings/booking-store.ts";
import { payerOf, quoteOf, termsOf, termsToCopy } from "../bookings/booking-terms.ts";
import { recordEvent } from "../bookings/history-store.ts";
import { amend, type BookingWork, lockBooking } from "../bookings/with-booking.ts";
import { type CompanyRow, loggedName, requireCompany } from "../people/companies/company-store.ts";
import type { Staff } from "../platform/actor.ts";
import type { Deps } from "../platform/deps.ts";
import { pick } from "../platform/pick.ts";
import { refusal } from "../platform/refusal.ts";
import { refuseIfStale } from "../platform/version.ts";
import { requirePriceList } from "./allotment/price-list.ts";

/** Today's prices for the new payer. Its tax, and whatever staff have agreed or added, stay. */
async function pricesFor(
  { tx, firm, booking, driver }: BookingWork,
  company: CompanyRow | undefined,
): Promise<Amendment> {
  const pricing = (await requirePriceList(tx, firm, booking.askedCity ?? driver.city, company, booking)).withDriver(
    driver,
  );
  const kept = pick(termsOf(booking), ["agreedPaise", "monthlyPaise", "charges", "gstPercent", "sac"]);
  const rates = pick(pricing, ["hourlyRatePaise", "dailyRatePaise"]);
  const termsJson = JSON.stringify({ ...termsToCopy(firm, pricing), ...kept });
  return { ...rates, termsJson, totalPaise: quoteOf({ ...booking, ...rates, termsJson }), wantedMoveJson: null };
}

/** For a trip that was put down to the wrong company or to none, or that has the wrong reference. */
export function setPayer(
  deps: Deps,
  staff: Staff,
  id: string,
  { companyId, reference, ...seen }: Payer,
): Promise<void> {
  return deps.db.transaction().execute(async (tx) => {
    const company = companyId ? await requireCompany(tx, companyId, { lock: true }) : undefined;
    const work = await lockBooking(tx, deps, { actor: staff, id });
    const { booking } = work;
    const wanted = { companyId, companyReference: company ? reference : "" };
    if (booking.companyId === companyId && booking.companyReference === wanted.companyReference) return;
    refuseIfStale(seen.openedVersion, payerOf(booking));
    if (booking.invoiceId) throw refusal("not_allowed_now.invoiced");
    if (booking.companyId === companyId) return recordEvent(await amend(work, wanted), "billing_changed");

    if (booking.billClosedAt !== null) throw refusal("not_allowed_now.bill_closed");
    if (booking.status !== "confirmed" && booking.status !== "completed") throw refusal("not_allowed_now.reprice");
    const { paidPaise } = await readLedger(tx, booking);
    if (paidPaise !== 0 || booking.upiClaimPaise > 0) throw refusal("not_allowed_now.payer_paid");

    const changed = await amend(work, { ...wanted, ...(await pricesFor(work, company)) });
    const { totalPaise } = changed.booking;
    await recordRepricing(
      changed,
      company
        ? phrase("history.on_credit", { name: loggedName(company), totalPaise })
        : phrase("history.off_credit", { totalPaise }),
    );
    await balanceLedger(changed);
    refuseOverLimit(staff, await overLimit(work, company), seen.overLimitPaise);
  });
}
