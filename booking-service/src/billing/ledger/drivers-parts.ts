import type { BookingRow } from "../../bookings/booking-store.ts";
import type { Ledger } from "./read-ledger.ts";

/** One driver's part in a trip. */
interface DriversPart {
  driverId: number;
  sharePercent: number;
  /** From 0 to 1. */
  part: number;
  allowancePaise: number;
  expensesPaise: number;
}

/** Each earlier driver's by their time, or as staff have set it. The booking's own driver comes last, with the rest. */
export function driversParts(booking: BookingRow, { earlierDrivers, price }: Ledger): DriversPart[] {
  const lengthMs = Math.max(1, (booking.tripEndedAt ?? booking.endsAt) - (booking.tripStartedAt ?? booking.startsAt));
  const claims = earlierDrivers.map((driver) => ({
    driver,
    claim: driver.partPercent === null ? driver.drivenMs / lengthMs : driver.partPercent / 100,
  }));
  let given = 0;
  return [...claims, { driver: booking, claim: 1 }].map(({ driver, claim }) => {
    const before = given;
    given = Math.min(1, given + claim);
    return {
      driverId: driver.driverId,
      sharePercent: driver.sharePercent,
      part: given - before,
      // Rounding the running total leaves no paisa over.
      allowancePaise: Math.round(price.allowancePaise * given) - Math.round(price.allowancePaise * before),
      expensesPaise: driver.tollsPaise + driver.parkingPaise,
    };
  });
}
