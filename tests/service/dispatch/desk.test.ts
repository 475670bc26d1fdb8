import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { DRIVER } from "../../support/sample-driver.ts";
import { startDesk, startService } from "../../support/service.ts";

test("a booking can move onto part of its own time, and a refused move leaves it whole", async () => {
  const { asha, register, db } = await startDesk();
  const bala = await register("bala");
  const { id } = (await asha.book({ startTime: "10:00", duration: 3 })).body;
  await db.updateTable("drivers").set({ hourlyRatePaise: 999_00 }).execute();

  const moved = await asha.move(id, "2030-03-05", "11:00");
  expect(moved.body).toMatchObject({
    startsAt: "2030-03-05T05:30:00.000Z",
    endsAt: "2030-03-05T08:30:00.000Z",
    totalPaise: 900_00,
  });
  expect((await bala.book({ startTime: "10:00", duration: 1 })).status).toBe(201);

  expect((await asha.move(id, "2030-03-05", "10:30")).body.code).toBe("driver_busy");
  expect((await asha.get(`bookings/${id}`)).body).toMatchObject(moved.body);
  expect((await bala.book({ startTime: "13:00", duration: 1 })).body.code).toBe("driver_busy");
  expect((await asha.move(id, "2030-03-05", "11:00", { duration: 4 })).body.totalPaise).toBe(1200_00);
});

test("the rules are off with the sample data and on without it", async () => {
  for (const [SAMPLE_DATA, phoneRequired, minNoticeMinutes, travelGapMinutes] of [
    ["true", false, 0, 0],
    ["false", true, 120, 60],
  ]) {
    const { visitor } = await startService({ env: { SAMPLE_DATA } });
    expect((await visitor.get("firm")).body).toMatchObject({ phoneRequired, minNoticeMinutes, travelGapMinutes });
  }
});

test("customers give a phone and notice, staff need no notice, and the travel gap binds both", async () => {
  const { asha, desk, setRules } = await startDesk({ now: "2030-03-05T09:00+05:30" });
  await setRules({ phoneRequired: true, minNoticeMinutes: 120, travelGapMinutes: 60 });
  const phone = "6000000001";

  expect((await asha.book({ startTime: "14:00" })).body.fieldErrors).toHaveProperty("phone");
  expect((await asha.book({ startTime: "10:59", phone })).body.detail).toContain("2 hours of notice");
  expect((await asha.book({ startTime: "14:00", phone })).status).toBe(201);

  const statuses = [];
  for (const startTime of ["10:01", "17:59", "10:00", "18:00"])
    statuses.push((await desk.bookForCaller({ startTime })).status);
  expect(statuses).toEqual([409, 409, 201, 201]);
});

test("after the start only staff can act, and the history says who did what", async () => {
  const { asha, desk, setClock } = await startDesk();
  const [kept, missed, dropped] = await Promise.all(
    [1, 2, 3].map(async (driverId) => (await asha.book({ driverId })).body.id),
  );
  const close = (id, outcome) => desk.post(`admin/bookings/${id}/close`, { outcome });
  expect((await close(kept, "completed")).body.code).toBe("not_allowed_now");

  setClock("2030-03-05T10:30+05:30");
  expect((await asha.move(kept, "2030-03-06", "10:00")).status).toBe(409);
  expect((await desk.post(`admin/bookings/${dropped}/cancel`, {})).body.fieldErrors).toHaveProperty("reason");
  await desk.post(`admin/bookings/${dropped}/cancel`, { reason: "Road closed" });
  await close(missed, "no_show");
  expect((await desk.bookForCaller({ driverId: 2, startTime: "11:00", duration: 8 })).status).toBe(201);

  setClock("2030-03-05T13:00+05:30");
  expect((await desk.get("admin/dashboard")).body.attention.bookings.items).toMatchObject([
    { id: kept, attention: "not_closed" },
  ]);
  await close(kept, "completed");
  expect((await close(kept, "no_show")).status).toBe(409);
  await desk.onBill(kept, "close-bill");
  const dashboard = (await desk.get("admin/dashboard")).body;
  expect([dashboard.attention.bookings.total, dashboard.today.total]).toEqual([0, 2]);
  expect(dashboard.days.filter((day) => day.bookings)).toEqual([
    { date: "2030-03-01", bookings: 3, takingsPaise: 0 },
    { date: "2030-03-05", bookings: 1, takingsPaise: 900_00 },
  ]);
  expect((await desk.get(`admin/bookings/${dropped}`)).body.history.at(-1)).toMatchObject({
    kind: "cancelled",
    note: "Road closed",
    actorName: "Administrator",
    actorRole: "staff",
    at: "2030-03-05T05:00:00.000Z",
  });
});

test("the driver's phone shows from three hours before the start", async () => {
  const { asha, desk, setClock } = await startDesk();
  const driverId = (await desk.post("admin/drivers", DRIVER)).body.id;
  const { id } = (await asha.book({ driverId })).body;
  const phoneAt = async (time) => {
    setClock(`2030-03-05T${time}+05:30`);
    return (await asha.get(`bookings/${id}`)).body.driverPhone;
  };

  expect([await phoneAt("06:59"), await phoneAt("07:00")]).toEqual([null, "+916000000001"]);
  await asha.cancel(id);
  expect(await phoneAt("08:00")).toBeNull();
});

test("a completed trip is rated once, and a hidden review leaves the rating", async () => {
  const { asha, desk, visitor, setClock } = await startDesk();
  const driverId = (await desk.post("admin/drivers", DRIVER)).body.id;
  const ids = [(await asha.book({ driverId })).body.id, (await asha.book({ driverId, startTime: "14:00" })).body.id];
  const rate = async (id, stars) =>
    (await asha.post(`bookings/${id}/review`, { stars, comment: `${stars} stars` })).status;
  const shown = async () => [
    (await visitor.get(`drivers/${driverId}`)).body.rating,
    (await visitor.get(`drivers/${driverId}/reviews`)).body.total,
  ];
  expect(await rate(ids[0], 5)).toBe(409);
  setClock("2030-03-06T00:00Z");
  for (const id of ids) await desk.post(`admin/bookings/${id}/close`, { outcome: "completed" });

  expect([
    await rate(ids[0], 5),
    await rate(ids[0], 5),
    await rate(ids[0], 1),
    await rate(ids[1], 6),
    await rate(ids[1], 2),
  ]).toEqual([200, 200, 409, 400, 200]);
  expect(await shown()).toEqual([3.5, 2]);

  const [latest] = (await desk.get("admin/reviews")).body.items;
  await desk.put(`admin/reviews/${latest.id}/hidden`, { hidden: true });
  expect(await shown()).toEqual([5, 1]);
  const inCity = async (city) => (await visitor.get("reviews", { city })).body.items.map(({ stars }) => stars);
  expect([await inCity(DRIVER.city.toUpperCase()), await inCity("Elsewhere")]).toEqual([[5], []]);
});

test("staff find a booking by id, name, email or phone, and by filters", async () => {
  const { asha, desk } = await startDesk();
  await asha.book();
  const { id } = (
    await desk.bookForCaller({
      driverId: 2,
      date: "2030-03-09",
      contactName: "Élan राव",
      contactEmail: "Caller@Example.com",
    })
  ).body;

  for (const query of [
    { search: id.slice(0, 8) },
    { search: "élan" },
    { search: "राव" },
    { search: "CALLER@" },
    { search: "060000-00002" },
    { city: "Mumbai" },
    { from: "2030-03-09", to: "2030-03-09" },
  ]) {
    expect((await desk.get("admin/bookings", query)).body.items, JSON.stringify(query)).toMatchObject([{ id }]);
  }
  expect((await desk.get("admin/bookings", { status: "cancelled" })).body.total).toBe(0);
});

test("the export opens in a spreadsheet as it was typed, and holds every row", async () => {
  const { asha, desk, db, url } = await startDesk();
  const typed = { pickupLocation: '"Blue" Gate, पुणे', specialRequests: "एक\nदो", dropoffLocation: "=1+1" };
  await asha.book(typed);
  const { seq, ...stored } = await db.selectFrom("bookings").selectAll().executeTakeFirstOrThrow();
  for (let batch = 0; batch < 3; batch++) {
    await db
      .insertInto("bookings")
      .values(Array.from({ length: 400 }, () => ({ ...stored, id: crypto.randomUUID() })))
      .execute();
  }

  const response = await fetch(`${url}/api/v1/admin/bookings.csv`, {
    headers: { authorization: `Bearer ${desk.token}` },
  });
  const bytes = Buffer.from(await response.arrayBuffer());

  expect(bytes.subarray(0, 3).toString("hex")).toBe("efbbbf");
  const rows = parse(bytes, { bom: true, columns: true });
  expect(new Set(rows.map((row) => row.id)).size).toBe(1201);
  expect(rows.at(-1)).toMatchObject({
    pickup_location: typed.pickupLocation,
    special_requests: "एक\nदो",
    dropoff_location: "'=1+1",
    total_price: "900",
    start_time: "10:00",
  });
});
