import { formatRupees } from "@drivesaathi/shared/money";
import { dailySavingPaise } from "@drivesaathi/shared/price";
import { expect, test } from "vitest";

const rates = { hourlyRatePaise: 300_00, dailyRatePaise: 2000_00 };

test("rupees are grouped the Indian way", () => {
  expect(formatRupees(1_234_567_00)).toBe("₹12,34,567");
});

test.each([
  ["hourly", 6, 0],
  ["hourly", 7, 100_00],
  ["daily", 7, 0],
])("a day's saving over %s for %i", (bookingType, duration, saving) => {
  expect(dailySavingPaise(rates, { bookingType, duration })).toBe(saving);
});
