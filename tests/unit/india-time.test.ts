import {
  formatAdminDateTime,
  formatDate,
  formatDayAndTime,
  formatTime,
  indiaInstant,
  toDateField,
  toTimeField,
} from "@drivesaathi/shared/domain/india-time";
import fc from "fast-check";
import { expect, test } from "vitest";

test("dates and times read as they do in India", () => {
  const instant = "2025-03-05T10:00:00Z";
  expect(formatDate(instant)).toBe("March 5, 2025");
  expect(formatTime(instant)).toBe("3:30 PM");
  expect(formatDayAndTime(instant)).toBe("Wed, Mar 5, 3:30 PM");
  expect(formatAdminDateTime(instant)).toBe("Mar 05, 2025 15:30");
});

test("a missing date and a broken one each have their label", () => {
  expect([formatDate(null), formatTime(""), formatDate("soon")]).toEqual(["N/A", "N/A", "Invalid Date"]);
});

test("any minute agrees with the zone database, and survives a trip through the form's fields", () => {
  const options = { timeZone: "Asia/Kolkata" };
  fc.assert(
    fc.property(fc.integer({ min: 25_000_000, max: 40_000_000 }), (minutes) => {
      const date = new Date(minutes * 60_000);
      expect(formatDate(+date)).toBe(date.toLocaleDateString("en-US", { ...options, dateStyle: "long" }));
      expect(formatTime(+date)).toBe(
        date.toLocaleTimeString("en-US", { ...options, timeStyle: "short" }).replace(/\s/, " "),
      );
      expect(indiaInstant(toDateField(+date), toTimeField(+date))).toBe(+date);
    }),
    { seed: 20_300_301, numRuns: 500 },
  );
});

test("a half-filled form names no instant", () => {
  expect([indiaInstant("", ""), indiaInstant("2030-03-05", ""), indiaInstant("", "10:00")]).toEqual([NaN, NaN, NaN]);
});

test("a day that the calendar does not have names no instant", () => {
  expect(indiaInstant("2030-02-30")).toBeNaN();
});

test("a half-typed year keeps its date and time, though India's offset was different then", () => {
  const instant = indiaInstant("0203-03-05", "00:00");
  expect(toDateField(instant)).toBe("0203-03-05");
  expect(toTimeField(instant)).toBe("00:00");
});
