import { priceTrip } from "@drivesaathi/shared/domain/bill";
import { isGstin, splitTax } from "@drivesaathi/shared/domain/gst";
import { slotOf } from "@drivesaathi/shared/domain/hire";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import fc from "fast-check";
import { expect, test } from "vitest";

const RATES = { hourlyRatePaise: 300_00, dailyRatePaise: 2000_00 };
const TERMS = {
  dailyDutyHours: 12,
  overtimeGraceMinutes: 15,
  overtimePercent: 100,
  nightChargePaise: 0,
  dailyAllowancePaise: 0,
};
const EXTRAS = { ...TERMS, nightChargePaise: 200_00, dailyAllowancePaise: 250_00 };

function rupeesFor(terms, bookingType, duration, startTime, minutesDriven, dutyHours = null) {
  const hire = { bookingType, duration };
  const booked = slotOf({ ...hire, date: "2030-03-05", startTime });
  const driven = minutesDriven ? { ...booked, endsAt: booked.startsAt + minutesDriven * 60_000 } : null;
  return priceTrip(RATES, terms, hire, booked, { driven, dutyHours, tollsPaise: 0, parkingPaise: 0 }).totalPaise / 100;
}

test("rupees are grouped the Indian way, with paise only when there are any", () => {
  expect([formatRupees(1_234_567_00), formatRupees(31_50)]).toEqual(["₹12,34,567", "₹31.50"]);
});

test.each([
  [60, 900],
  [195, 900],
  [196, 1050],
  [210, 1050],
  [211, 1200],
])("three hours that took %i minutes cost ₹%i", (minutes, rupees) => {
  expect(rupeesFor(TERMS, "hourly", 3, "10:00", minutes)).toBe(rupees);
});

test("a daily hire's overtime is past its duty hours", () => {
  expect(rupeesFor(TERMS, "daily", 1, "08:00", 13 * 60, 13)).toBe(2300);
  expect(rupeesFor(TERMS, "daily", 1, "08:00", 13 * 60)).toBe(2000);
  expect(rupeesFor(TERMS, "daily", 2, "08:00", 40 * 60)).toBe(4000);
  expect(rupeesFor(TERMS, "daily", 2, "08:00", 40 * 60, 26)).toBe(4600);
});

test.each([
  ["hourly", 3, "19:00", 0, 900],
  ["hourly", 3, "19:00", 181, 1100],
  ["hourly", 4, "22:00", 0, 1400],
  ["hourly", 1, "05:59", 0, 500],
  ["hourly", 1, "06:00", 0, 300],
  ["daily", 2, "08:00", 0, 4500],
  ["daily", 2, "05:00", 0, 4700],
])("with the extras on, %s for %i from %s, driven %i minutes, costs ₹%i", (type, duration, start, minutes, rupees) => {
  expect(rupeesFor(EXTRAS, type, duration, start, minutes)).toBe(rupees);
});

test("₹350 that includes 18% splits into whole paise", () => {
  expect(splitTax(350_00, 18, "29", "29")).toEqual({
    taxablePaise: 296_62,
    taxes: [
      { name: "CGST", percent: 9, paise: 26_69 },
      { name: "SGST", percent: 9, paise: 26_69 },
    ],
  });
  expect(splitTax(350_00, 18, "29", "27")).toEqual({
    taxablePaise: 296_61,
    taxes: [{ name: "IGST", percent: 18, paise: 53_39 }],
  });
});

test("any amount's parts add up exactly, and the tax is within a paisa of its rate", () => {
  const inputs = [fc.integer({ min: 0, max: 1e9 }), fc.integer({ min: 0, max: 40 }), fc.constantFrom("29", "27")];
  const holds = fc.property(...inputs, (paise, percent, place) => {
    const { taxablePaise, taxes } = splitTax(paise, percent, "29", place);
    const taxPaise = taxes.reduce((sum, tax) => sum + tax.paise, 0);
    expect([taxablePaise + taxPaise, Number.isInteger(taxablePaise)]).toEqual([paise, true]);
    expect(Math.abs(taxPaise - (paise * percent) / (100 + percent))).toBeLessThanOrEqual(1);
  });
  fc.assert(holds, { seed: 5 });
});

test("a GSTIN's check character is checked", () => {
  expect(["29AAAAA0000A1ZY", "29AAAAA0000A1ZX", "29AAAAA0001A1ZY", "29AAAAA0000A1Z"].map(isGstin)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});
