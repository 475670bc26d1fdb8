import type { Figures } from "@drivesaathi/shared/api/schemas/report";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, startOfDay, startOfNextDay } from "@drivesaathi/shared/domain/india-time";
import type { ReportedBooking, ReportedDriver } from "./report-store.ts";

/** One row of the report, while it is being added up. */
export class FigureCounter {
  readonly #dutyHours: number;
  readonly #sums = { trips: 0, hours: 0, takingsPaise: 0, cancellations: 0, noShows: 0 };
  readonly #customers = new Set<string>();
  readonly #repeatCustomers = new Set<string>();
  #driverDays = 0;

  constructor(dutyHours: number) {
    this.#dutyHours = dutyHours;
  }

  /** Nothing records when a driver joined, so they count from the day of their first booking. */
  addDriver({ startsAt, retiredAt }: ReportedDriver, period: Slot): void {
    if (startsAt === null) return;
    const from = Math.max(period.startsAt, startOfDay(startsAt));
    const to = Math.min(period.endsAt, retiredAt === null ? Infinity : startOfNextDay(retiredAt));
    this.#driverDays += Math.max(0, to - from) / DAY_MS;
  }

  addBooking({ status, bookingType, duration, totalPaise, customer, isRepeat }: ReportedBooking): void {
    if (status === "cancelled") this.#sums.cancellations++;
    if (status === "no_show") this.#sums.noShows++;
    if (status !== "completed") return;
    this.#sums.trips++;
    this.#sums.hours += duration * (bookingType === "daily" ? this.#dutyHours : 1);
    this.#sums.takingsPaise += totalPaise;
    this.#customers.add(customer);
    if (isRepeat) this.#repeatCustomers.add(customer);
  }

  get isEmpty(): boolean {
    return this.#driverDays === 0 && Object.values(this.#sums).every((sum) => sum === 0);
  }

  get figures(): Figures {
    const possibleHours = this.#driverDays * this.#dutyHours;
    return {
      ...this.#sums,
      usePercent: possibleHours > 0 ? Math.round((1000 * this.#sums.hours) / possibleHours) / 10 : 0,
      customers: this.#customers.size,
      repeatCustomers: this.#repeatCustomers.size,
    };
  }
}
