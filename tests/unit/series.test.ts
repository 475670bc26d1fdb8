import { datesOf, shareOfMonth, weekdaysPhrase } from "@drivesaathi/shared/domain/series";
import { english } from "@drivesaathi/shared/i18n/english";
import fc from "fast-check";
import { expect, test } from "vitest";

test("a month's days share its price to the paisa, and none has more than a paisa over another", () => {
  const months = fc.constantFrom(
    ["2030-03-01", "2030-03-31"],
    ["2032-02-01", "2032-02-29"],
    ["2030-12-01", "2030-12-31"],
  );
  const weekdays = fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 10_00_000_00 }), weekdays, months, (paise, days, month) => {
      const shares = datesOf(days, ...month).map((date) => shareOfMonth(paise, days, date));
      expect(shares.reduce((sum, share) => sum + share)).toBe(paise);
      expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("weekdays read as people say them", () => {
  expect(
    [[1, 2, 3, 4, 5], [0, 6], [0, 5, 6], [3], [0, 1, 2, 3, 4, 5, 6]].map((days) => english(weekdaysPhrase(days))),
  ).toEqual(["Monday to Friday", "Every Saturday, Sunday", "Friday to Sunday", "Every Wednesday", "Every day"]);
});
