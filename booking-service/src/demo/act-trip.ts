import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { DAY_MS, HOUR_MS, MINUTE_MS, startOfNextDay, toClockField } from "@drivesaathi/shared/domain/india-time";
import { requireBooking } from "../bookings/booking-store.ts";
import { SYSTEM } from "../platform/actor.ts";
import { jobToken, startCode } from "../platform/private-links.ts";
import type { Firm } from "./open-firm.ts";
import type { SampleTrip } from "./sample-trip.ts";

/** Earlier trips are entered by the desk in one step, which gets the demo going sooner. */
const DRIVERS_REPORT_FOR_MS = 4 * DAY_MS;

const REVIEWS = [
  { stars: 5, comment: "A sample review: on time, and gentle with the clutch." },
  { stars: 5, comment: "A sample review: my parents were comfortable the whole way." },
  { stars: 5, comment: "A sample review: knew a way round the jam, and we made our flight." },
  { stars: 4, comment: "A sample review: careful, and left the car tidy." },
  { stars: 4, comment: "" },
  { stars: 3, comment: "A sample review: drove well, but came ten minutes late." },
];

export const tokenIn = (url: string | null): string | undefined => url?.split("/").at(-1);

/** Plans all that follows a booking, as its driver, its customer and the desk would do it. */
export function actTrip(firm: Firm, booking: Booking, trip: SampleTrip): void {
  const { deps, stage, random, visitor, dispatcher, accountant } = firm;
  const bookingId = booking.id;
  const [startsAt, bookedEnd] = [Date.parse(booking.startsAt), Date.parse(booking.endsAt)];
  const overMs = booking.bookingType === "daily" ? -13 * HOUR_MS : random.pick([-10, 0, 5, 10, 25]) * MINUTE_MS;
  const endsAt = bookedEnd + overMs;
  const isRecent = endsAt > stage.endsAt - DRIVERS_REPORT_FOR_MS;
  const show = () => dispatcher("showBooking", { bookingId });
  const tellDriver = () => dispatcher("noteDriverTold", { bookingId, input: {} });

  if (isRecent) stage.at(stage.now + 10 * MINUTE_MS, tellDriver);
  if (trip.outcome === "cancelled") {
    stage.at((stage.now + startsAt) / 2, async () => {
      await dispatcher("cancelBooking", { bookingId, input: { reason: "Plans changed", atCustomersRequest: true } });
      await tellDriver();
    });
    return;
  }
  if (trip.outcome === "no_show") {
    stage.at(startsAt + 40 * MINUTE_MS, () => dispatcher("closeBooking", { bookingId, input: { outcome: "no_show" } }));
    return;
  }

  const costs = {
    tollsPaise: trip.tollsPaise,
    dutyHours: booking.bookingType === "daily" ? 10 * booking.duration : null,
  };
  if (isRecent) {
    const asDriver = (at: number, name: "reportApproach" | "startTrip" | "endTrip", input?: object): void =>
      stage.at(at, async () => {
        const row = await requireBooking(deps.db, SYSTEM, bookingId);
        const code = startCode(deps.settings, row);
        await visitor(name, { token: jobToken(deps.settings, row), input: name === "startTrip" ? { code } : input });
      });
    asDriver(startsAt - 45 * MINUTE_MS, "reportApproach", { step: "on_way" });
    asDriver(startsAt - 10 * MINUTE_MS, "reportApproach", { step: "reached" });
    asDriver(startsAt, "startTrip");
    asDriver(endsAt, "endTrip");
  }
  stage.at(endsAt + 5 * MINUTE_MS, async () => {
    const input = { started: toClockField(startsAt), ended: toClockField(endsAt), ...costs };
    const report = (token: string | undefined, cashPaise: number): Promise<unknown> =>
      isRecent
        ? visitor("reportCosts", { token, input: { ...costs, cashPaise } })
        : dispatcher("correctTrip", { bookingId, input: { ...input, cashPaise } });
    await report(isRecent ? tokenIn((await show()).jobUrl) : undefined, 0);
    const { bill, jobUrl, guestUrl } = await show();
    if (trip.payment === "cash") await report(tokenIn(jobUrl), bill.totalPaise);
    if (trip.payment === "upi") {
      const payment = { amountPaise: bill.totalPaise, method: "upi", requestKey: bookingId };
      stage.at(stage.now + trip.daysToPay * DAY_MS, () =>
        accountant("recordPayment", { bookingId, input: { ...payment, reference: `SAMPLE${random.int(1e5, 1e6)}` } }),
      );
    }
    if (!random.chance(30)) return;
    const review = { token: tokenIn(guestUrl), input: random.pick(REVIEWS) };
    stage.at(stage.now + HOUR_MS, () => visitor("rateGuestTrip", review));
  });
  stage.at(startOfNextDay(endsAt) + 12 * HOUR_MS, () => accountant("closeBill", { bookingId, input: {} }));
}
