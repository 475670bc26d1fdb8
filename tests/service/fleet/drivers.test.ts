import { expect, test } from "vitest";
import { startService } from "../../support/service.ts";

const idsOf = ({ body }) => body.items.map((driver) => driver.id);

test("six samples in six cities, with only the last unavailable", async () => {
  const { visitor } = await startService();
  const { items } = (await visitor.get("drivers")).body;

  expect(items.map(({ id, available }) => [id, available])).toEqual([1, 2, 3, 4, 5, 6].map((id) => [id, id !== 6]));
  expect(items[0]).toMatchObject({ hourlyRatePaise: 300_00, dailyRatePaise: 2000_00, sample: true });
  expect((await visitor.get("drivers/summary")).body).toEqual({
    count: 6,
    lowestHourlyRatePaise: 300_00,
    lowestRateHours: 1,
    lowestDailyRatePaise: 2000_00,
    averageRating: 4.6,
    hasSamples: true,
    cities: ["Bengaluru", "Chandigarh", "Chennai", "Delhi", "Kolkata", "Mumbai"],
    hourlyRateStepsPaise: [300_00, 320_00, 350_00, 380_00, 400_00, 450_00],
  });
});

test("samples are never added twice, nor to a database that began without them", async () => {
  for (const [SAMPLE_DATA, count] of [
    ["true", 6],
    ["false", 0],
  ]) {
    const first = await startService({ env: { SAMPLE_DATA } });
    const again = await startService({ env: { ...first.environment, SAMPLE_DATA: "true" } });
    expect((await again.visitor.get("drivers/summary")).body.count).toBe(count);
  }
});

test("filters narrow the list, alone and together", async () => {
  const { visitor } = await startService();
  for (const [query, ids] of [
    [{ search: " RAJ " }, [1]],
    [{ search: "tami" }, [4]],
    [{ search: "%" }, []],
    [{ search: "r_jesh" }, []],
    [{ city: "mumbai" }, [2]],
    [{ vehicleType: "Van" }, [3, 5]],
    [{ vehicleType: "Compact" }, [2, 3, 4]],
    [{ gearbox: "Automatic" }, [1, 2, 3, 5]],
    [{ minRating: 4.6 }, [1, 2, 3, 5]],
    [{ maxHourlyRatePaise: 350_00 }, [1, 4, 6]],
    [{ search: "hindi", vehicleType: "SUV", maxHourlyRatePaise: 300_00 }, [1]],
  ]) {
    expect(idsOf(await visitor.get("drivers", query)), JSON.stringify(query)).toEqual(ids);
  }
});

test("pages say how many there are, and a page past the end is the last", async () => {
  const { visitor } = await startService();
  for (const page of [2, 9]) {
    const reply = await visitor.get("drivers", { page, pageSize: 4 });
    expect([idsOf(reply), reply.body.total, reply.body.page]).toEqual([[5, 6], 6, 2]);
  }
});

test("the free filter leaves out whoever is booked or unavailable", async () => {
  const { visitor, register } = await startService();
  await (await register("asha")).book({ startTime: "10:00", duration: 3 });
  const free = async (query) => idsOf(await visitor.get("drivers", { date: "2030-03-05", ...query }));

  expect(await free({ startTime: "12:59" })).toEqual([2, 3, 4, 5]);
  expect(await free({ startTime: "13:00" })).toEqual([1, 2, 3, 4, 5]);
  expect(await free({ startTime: "08:00", duration: 2 })).toContain(1);
  expect(await free({ startTime: "08:00", duration: 3 })).not.toContain(1);
  expect(await free({})).not.toContain(1);
  expect(await free({ date: "2030-03-06" })).toContain(1);
});

test("busy times and the next free start show the calendar and nothing about who booked", async () => {
  const { visitor, register } = await startService();
  const asha = await register("asha");
  await asha.book({ date: "2030-03-04", startTime: "22:00", duration: 4 });
  await asha.book({ date: "2030-03-05", startTime: "04:00", duration: 1 });
  const nextFor = async (duration) =>
    (
      await visitor.get("drivers/1/next-free-start", {
        bookingType: "hourly",
        date: "2030-03-05",
        startTime: "01:00",
        duration,
      })
    ).body.startsAt;

  expect((await visitor.get("drivers/1/busy", { date: "2030-03-05", days: 1 })).body.periods).toEqual([
    { startsAt: "2030-03-04T16:30:00.000Z", endsAt: "2030-03-04T20:30:00.000Z" },
    { startsAt: "2030-03-04T22:30:00.000Z", endsAt: "2030-03-04T23:30:00.000Z" },
  ]);
  expect(await nextFor(2)).toBe("2030-03-04T20:30:00.000Z");
  expect(await nextFor(3)).toBe("2030-03-04T23:30:00.000Z");
});
