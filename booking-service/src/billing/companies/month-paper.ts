import type { Firm } from "@drivesaathi/shared/api/schemas/firm";
import type { BillLine } from "@drivesaathi/shared/domain/bill";
import { describeDuration } from "@drivesaathi/shared/domain/hire";
import { formatMonth } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { BookingRow } from "../../bookings/booking-store.ts";
import { termsOf } from "../../bookings/booking-terms.ts";
import type { CompanyRow } from "../../people/companies/company-store.ts";
import type { Duty, Paper, PrintedLine } from "../documents/document-store.ts";
import { amountsOf } from "../documents/invoices.ts";
import { basisFor, paperOf } from "../documents/issue-document.ts";
import { type Ledger, linesOf } from "../ledger/read-ledger.ts";

export interface ClosedTrip {
  booking: BookingRow;
  ledger: Ledger;
}

const HIRE = "Hire of drivers";

/** In the order in which they are printed, after the hire. */
const HEADS: Partial<Record<BillLine["phrase"]["code"], string>> = {
  "bill.overtime": "Overtime",
  "bill.night": "Night charges",
  "bill.allowance": "Food and stay",
  "bill.return_fare": "Return fares",
  "bill.added": "Other charges",
  "bill.company_discount": "Agreed discount",
  "bill.discount": "Discount",
  "bill.tolls": "Tolls",
  "bill.parking": "Parking",
};

function headOf({ phrase: { code, values } }: BillLine): string {
  return code === "bill.monthly"
    ? `${HIRE} at ${formatRupees(Number(values?.monthlyPaise))} a month`
    : (HEADS[code] ?? HIRE);
}

function summarise(trips: ClosedTrip[]): PrintedLine[] {
  const heads = new Map<string, { paise: number; bookingIds: Set<string> }>();
  for (const { booking, ledger } of trips) {
    for (const line of linesOf(ledger)) {
      const { paise = 0, bookingIds = new Set<string>() } = heads.get(headOf(line)) ?? {};
      heads.set(headOf(line), { paise: paise + line.paise, bookingIds: bookingIds.add(booking.id) });
    }
  }
  const order = Object.values(HEADS);
  return [...heads]
    .sort(([first], [second]) => order.indexOf(first) - order.indexOf(second))
    .map(([head, { paise, bookingIds }]) => ({ label: `${head}, ${countOf(bookingIds.size)}`, paise }));
}

const countOf = (count: number): string => `${count} ${count === 1 ? "duty" : "duties"}`;

function toDuty({ booking, ledger }: ClosedTrip): Duty {
  return {
    ...amountsOf(ledger),
    bookingId: booking.id,
    startsAt: booking.startsAt,
    hire: describeDuration(booking),
    overtimePaise: ledger.price.lines.find(({ phrase }) => phrase.code === "bill.overtime")?.paise ?? 0,
    passenger: booking.contactName,
    reference: booking.companyReference,
    driver: booking.driverName,
    pickup: booking.pickupLocation,
  };
}

/** The trips all have one rate of tax. */
export function monthPaper(
  firm: Firm,
  company: CompanyRow,
  trips: [ClosedTrip, ...ClosedTrip[]],
  dueAt: number,
): Paper {
  const [{ booking }] = trips;
  const duties = trips.map(toDuty);
  return paperOf("MIN", basisFor(firm, company, termsOf(booking)), {
    subject: `Hire of drivers for the customer's own cars in ${formatMonth(booking.startsAt)}: ${countOf(duties.length)}, as listed overleaf.`,
    lines: summarise(trips),
    servicePaise: duties.reduce((sum, duty) => sum + duty.servicePaise, 0),
    expensesPaise: duties.reduce((sum, duty) => sum + duty.expensesPaise, 0),
    duties,
    dueAt,
  });
}
