import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { Oddity } from "@drivesaathi/shared/domain/oddities";
import { USUAL_EXPENSES_PAISE } from "@drivesaathi/shared/domain/oddities";
import { lacksAddress } from "../../billing/documents/billing-address.ts";
import type { Ledger } from "../../billing/ledger/read-ledger.ts";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { listHistory } from "../../bookings/history-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { needsDutyHours } from "../trips/trip-record.ts";

export async function findOddities(db: Db, firm: Firm, booking: BookingRow, ledger: Ledger): Promise<Oddity[]> {
  const { price, entries, refunds, earlierDrivers, duePaise, totalPaise } = ledger;
  const happened = (await listHistory(db, booking.id)).map(({ kind }) => kind);
  const has: Record<Oddity, boolean> = {
    due: duePaise > 0,
    overpaid: duePaise < 0,
    refund: refunds.length > 0 || entries.some(({ kind }) => kind === "refund"),
    money_problem: happened.includes("money_problem"),
    no_address: lacksAddress(booking, totalPaise, firm),
    reopened: happened.includes("bill_reopened"),
    late_costs: [booking, ...earlierDrivers].some(({ lateCosts }) => lateCosts),
    duty_hours: needsDutyHours(booking),
    overtime: price.lines.some(({ phrase }) => phrase.code === "bill.overtime"),
    expenses: price.expensesPaise > USUAL_EXPENSES_PAISE,
    handed_over: earlierDrivers.some(({ drivenMs }) => drivenMs > 0),
  };
  return (Object.keys(has) as Oddity[]).filter((oddity) => has[oddity]);
}
