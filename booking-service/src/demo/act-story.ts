// What has happened at the demo's firm, from the start of last month until this morning.

import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import {
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  monthOf,
  startOfDay,
  toDateField,
  toMonthField,
  toTimeField,
} from "@drivesaathi/shared/domain/india-time";
import { actTrip, tokenIn } from "./act-trip.ts";
import { emailOf, type Firm, HOME_CITY, openFirm, SECOND_CITY, type Setting } from "./open-firm.ts";
import { sampleCustomer } from "./sample-people.ts";
import { type SampleTrip, sampleTrip } from "./sample-trip.ts";
import { Refused } from "./stage.ts";

const CALLERS = 40;
const PLACES = {
  [HOME_CITY]: ["Indiranagar", "Koramangala", "Whitefield", "Jayanagar", "Hebbal", "Malleswaram", "HSR Layout"],
  [SECOND_CITY]: ["Bandra West", "Powai", "Andheri East", "Worli", "Chembur"],
};
const PLAIN_TRIP: SampleTrip = {
  hire: { bookingType: "hourly", duration: 3 },
  startHour: 10,
  outcome: "completed",
  tollsPaise: 0,
  payment: "upi",
  daysToPay: 0,
};

const todayOf = ({ stage }: Firm): number => startOfDay(stage.endsAt);

function requestFor({ random }: Firm, day: number, { hire, startHour }: SampleTrip, city = HOME_CITY): object {
  const isOneWay = hire.bookingType === "hourly" && hire.duration < 4;
  const startsAt = day + startHour * HOUR_MS;
  return {
    ...{ ...hire, city, date: toDateField(startsAt), startTime: toTimeField(startsAt) },
    tripType: hire.bookingType === "daily" ? "outstation" : isOneWay ? "one_way" : "local",
    pickupLocation: `${random.int(2, 90)} Sample Street, ${random.pick(PLACES[city] ?? [])}`,
    dropoffLocation: isOneWay ? random.pick(["Airport", "Railway station", "Wedding hall"]) : "",
  };
}

function takeCall(firm: Firm, day: number, trip: SampleTrip, more: object = {}): Promise<Booking> {
  const { random, dispatcher, companyIds } = firm;
  const number = random.int(2, CALLERS);
  const { name, phone, email } = sampleCustomer(number);
  const input = {
    ...requestFor(firm, day, trip, number % 4 === 0 && !("driverId" in more) ? SECOND_CITY : HOME_CITY),
    ...{ contactName: name, phone, contactEmail: number % 8 === 0 ? email : null },
    companyId: trip.payment === "credit" ? companyIds[number % companyIds.length] : undefined,
  };
  return dispatcher("bookForCaller", { input: { ...input, ...more } });
}

/** Business grows, and each trip is booked up to a week ahead. */
function planCalls(firm: Firm): void {
  const { stage, random } = firm;
  const today = todayOf(firm);
  for (let day = startOfDay(stage.now) + DAY_MS; day < today + 8 * DAY_MS; day += DAY_MS) {
    const trips = day < today - 14 * DAY_MS ? random.int(2, 4) : day < today ? random.int(4, 8) : 9;
    for (let count = 0; count < trips; count++) {
      const trip = sampleTrip(random);
      const calledOn = day - random.pick([1, 1, 1, 2, 2, 3, 5, 7]) * DAY_MS;
      stage.at(calledOn + random.int(8 * 60, 20 * 60) * MINUTE_MS, async () => {
        try {
          actTrip(firm, await takeCall(firm, day, trip), trip);
        } catch (error) {
          if (!(error instanceof Refused && error.code === "no_driver_free")) throw error;
        }
      });
    }
  }
}

/** The customer's and the booker's own bookings, and a company's office run. */
function planRegulars(firm: Firm): void {
  const { stage, customer, booker, dispatcher, companyIds, driverIds } = firm;
  const onCredit = { companyId: companyIds[0], reference: "Sales" };
  for (const days of [-24, -16, -9, -2, 1, 5]) {
    const day = todayOf(firm) + days * DAY_MS;
    stage.at(day - 7 * DAY_MS + 9 * HOUR_MS, async () => {
      const own = { ...requestFor(firm, day, PLAIN_TRIP), phone: sampleCustomer(0).phone };
      actTrip(firm, await customer("createBooking", { input: own }), PLAIN_TRIP);
      const trip = { ...PLAIN_TRIP, startHour: 15, payment: "credit" } as const;
      const { name: passengerName, phone } = sampleCustomer(3);
      const input = { ...requestFor(firm, day, trip), ...onCredit, passengerName, phone };
      actTrip(firm, await booker("createBooking", { input }), trip);
    });
  }

  // Before any call, so that its driver is free on every day.
  stage.at(0, async () => {
    const trip = {
      ...PLAIN_TRIP,
      hire: { ...PLAIN_TRIP.hire, duration: 4 },
      startHour: 8.5,
      payment: "credit",
    } as const;
    const { name: contactName, phone } = sampleCustomer(5);
    const rule = { weekdays: [1, 3, 5], until: toDateField(todayOf(firm) + 23 * DAY_MS), driverId: driverIds[0] };
    const first = requestFor(firm, startOfDay(stage.now) + DAY_MS, trip);
    const { bookings } = await dispatcher("createSeries", {
      input: { ...first, ...rule, ...onCredit, contactName, phone },
    });
    for (const booking of bookings) actTrip(firm, booking, trip);
  });
}

/** Last month is invoiced, settled and locked. One company pays in full, one in part, and one not yet. */
function planMonthEnd({ stage, accountant, companyIds, driverIds }: Firm): void {
  const month = toMonthField(stage.now);
  const on = (date: number): number => monthOf(month).endsAt + (date - 1) * DAY_MS + 15 * HOUR_MS;
  stage.at(on(5), async () => {
    await accountant("invoiceMonth", { input: { month, atMonthEnd: true } });
    const { version } = await accountant("previewPayout");
    await accountant("settleAllDrivers", { input: { openedVersion: version, reference: "Sample bank run" } });
    await accountant("lockMonth", { input: { month, locked: true } });
  });
  stage.at(on(8), async () => {
    for (const [index, part] of [0.6, 1].entries()) {
      const { id, balancePaise } = await accountant("showCompany", { id: companyIds[index] });
      if (balancePaise === 0) continue;
      const settledPaise = Math.min(balancePaise, Math.ceil((balancePaise * part) / 100_00) * 100_00);
      const tdsPaise = Math.round(settledPaise / 50_00) * 100;
      const receipt = {
        amountPaise: settledPaise - tdsPaise,
        tdsPaise,
        method: "bank",
        reference: `SAMPLE NEFT ${id}`,
      };
      await accountant("recordReceipt", { id, input: { ...receipt, requestKey: month } });
    }
    const advance = { amountPaise: 1000_00, method: "cash", reference: "School fees", requestKey: month };
    await accountant("giveAdvance", { driverId: driverIds[1], input: advance });
  });
}

/** What the desk has in hand this morning. These are booked early, so that their drivers are sure to be free. */
function planToday(firm: Firm): void {
  const { stage, visitor, dispatcher, driverIds } = firm;
  const today = todayOf(firm);
  const book = (days: number, driver: number, changes: Partial<SampleTrip>): Promise<[Booking, SampleTrip]> => {
    const trip = { ...PLAIN_TRIP, ...changes };
    return takeCall(firm, today + days * DAY_MS, trip, { driverId: driverIds[driver] }).then((made) => [made, trip]);
  };
  stage.at(today - 16 * DAY_MS + 10 * HOUR_MS, async () => {
    actTrip(firm, ...(await book(-3, 4, { daysToPay: 30 })));
    actTrip(firm, ...(await book(-1, 1, { outcome: "no_show" })));
    actTrip(firm, ...(await book(0, 1, { startHour: 6, payment: "cash" })));
    actTrip(firm, ...(await book(0, 1, { startHour: 11.75 })));
    actTrip(firm, ...(await book(0, 2, { startHour: 17, outcome: "cancelled" })));
    actTrip(firm, ...(await book(0, 4, { startHour: 9.5 })));
    // Nobody starts this one, so it is late.
    const [late] = await book(0, 2, { startHour: 10.75 });
    await dispatcher("noteDriverTold", { bookingId: late.id, input: {} });
    // This one's driver is about to fall ill.
    actTrip(firm, ...(await book(1, 3, {})));
  });
  stage.at(today + 8 * HOUR_MS, async () => {
    const days = (from: number, to: number): object => ({
      fromDate: toDateField(today + from * DAY_MS),
      toDate: toDateField(today + to * DAY_MS),
    });
    await dispatcher("addTimeOff", { driverId: driverIds[3], input: { ...days(1, 2), reason: "Fever" } });
    const { homeUrl } = await dispatcher("showDriverRecord", { driverId: driverIds[5] });
    await visitor("askForLeave", { token: tokenIn(homeUrl), input: { ...days(9, 11), reason: "Sister's wedding" } });
  });
  // Its driver has yet to hear of it.
  stage.at(stage.endsAt - 4 * MINUTE_MS, () => takeCall(firm, today + 10 * DAY_MS, PLAIN_TRIP));
}

/** Returns the ways in that the command cannot know. */
export async function actStory(
  setting: Setting,
): Promise<{ logins: Record<string, string>; driverUrl: string | null }> {
  const firm = await openFirm(setting);
  for (const plan of [planRegulars, planToday, planMonthEnd, planCalls]) plan(firm);
  await firm.stage.play();
  const roles = ["dispatcher", "accountant", "editor", "customer", "booker"];
  return {
    logins: Object.fromEntries(roles.map((role) => [role, emailOf(role)])),
    driverUrl: (await firm.owner("showDriverRecord", { driverId: firm.driverIds[0] })).homeUrl,
  };
}
