import type { Hire } from "@drivesaathi/shared/domain/hire";
import type { Random } from "./seeded-random.ts";

/** What is booked, and what will come of it. The demo acts it out, and the benchmark writes down its result. */
export interface SampleTrip {
  hire: Hire;
  startHour: number;
  outcome: "completed" | "cancelled" | "no_show";
  tollsPaise: number;
  /** With `credit`, a company pays by its month's invoice. */
  payment: "cash" | "upi" | "credit";
  /** How long after the trip a payment by UPI comes. */
  daysToPay: number;
}

export function sampleTrip({ int, chance, pick }: Random): SampleTrip {
  return {
    hire: chance(90) ? { bookingType: "hourly", duration: int(2, 8) } : { bookingType: "daily", duration: int(1, 3) },
    startHour: int(6, 18),
    outcome: chance(9) ? "cancelled" : chance(2) ? "no_show" : "completed",
    tollsPaise: chance(25) ? int(4, 24) * 10_00 : 0,
    payment: chance(15) ? "credit" : pick(["cash", "upi", "upi"] as const),
    daysToPay: chance(8) ? int(3, 100) : 0,
  };
}
