import { rankDrivers, usualDriverOf } from "@drivesaathi/shared/domain/allotment";
import { expect, test } from "vitest";

const FREE = [
  { id: 4, turn: 7, gearboxes: ["Manual"], vehicleTypes: ["Sedan"] },
  { id: 3, turn: 0, gearboxes: ["Automatic"], vehicleTypes: ["Luxury Sedan"] },
  { id: 2, turn: 9, gearboxes: ["Manual", "Automatic"], vehicleTypes: ["All types"] },
  { id: 1, turn: 7, gearboxes: [], vehicleTypes: [] },
];
const ANYONE = { city: "Pune", gearbox: null, vehicleType: null, preferredIds: [], barredIds: [] };

test.each([
  [{}, [3, 1, 4, 2]],
  [{ gearbox: "Automatic" }, [3, 2]],
  [{ vehicleType: "Sedan" }, [4, 2]],
  [{ preferredIds: [9, 2, 4] }, [2, 4, 3, 1]],
  [{ preferredIds: [3], gearbox: "Manual" }, [4, 2]],
  [{ preferredIds: [2], barredIds: [2, 3] }, [1, 4]],
])("the wish %j ranks the drivers %j", (wish, ids) => {
  expect(rankDrivers(FREE, { ...ANYONE, ...wish })).toEqual(ids);
});

test("the usual driver drove most, then most lately, and has had no poor rating", () => {
  const usual = (...trips) => usualDriverOf(trips.map(([driverId, stars = null]) => ({ driverId, stars })));

  expect(usual()).toBeNull();
  expect(usual([1], [2], [2, 3])).toBe(2);
  expect(usual([2], [1], [1], [2])).toBe(2);
  expect(usual([2, 5], [2, 2], [1])).toBe(1);
  expect(usual([2, 1])).toBeNull();
});
