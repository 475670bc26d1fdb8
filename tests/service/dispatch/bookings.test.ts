import { expect, test } from "vitest";
import { startService } from "../../support/service.ts";

async function withCustomer(options) {
  const service = await startService(options);
  return { ...service, asha: await service.register("asha") };
}

test("the service sets the price, and the booking keeps its rates and its contact", async () => {
  const { asha, db } = await withCustomer();

  const hourly = await asha.book({ totalPaise: 1, pickupLocation: "  पुणे  ", specialRequests: "one\r\ntwo" });
  const daily = await asha.book({ bookingType: "daily", date: "2030-03-10", duration: 2 });
  await db.updateTable("drivers").set({ hourlyRatePaise: 999_00 }).execute();

  expect(daily.body).toMatchObject({ totalPaise: 4000_00, endsAt: "2030-03-12T04:30:00.000Z" });
  expect((await asha.get(`bookings/${hourly.body.id}`)).body).toMatchObject({
    status: "confirmed",
    driverName: "Rajesh Kumar",
    startsAt: "2030-03-05T04:30:00.000Z",
    endsAt: "2030-03-05T07:30:00.000Z",
    hourlyRatePaise: 300_00,
    totalPaise: 900_00,
    contactEmail: "asha@example.com",
    pickupLocation: "पुणे",
    specialRequests: "one\ntwo",
  });
  expect((await asha.get("bookings")).body.items.map(({ id }) => id)).toEqual([daily.body.id, hourly.body.id]);
});

test("a booking that runs past midnight holds the next morning", async () => {
  const { asha } = await withCustomer();
  const statuses = [
    (await asha.book({ date: "2030-03-05", startTime: "22:00", duration: 4 })).status,
    (await asha.book({ date: "2030-03-06", startTime: "01:00", duration: 1 })).status,
    (await asha.book({ date: "2030-03-06", startTime: "02:00", duration: 1 })).status,
  ];
  expect(statuses).toEqual([201, 409, 201]);
});

test("past and future are judged by India's clock", async () => {
  const { asha } = await withCustomer({ now: "2027-03-31T19:00Z" });

  expect((await asha.book({ date: "2027-03-31", startTime: "23:00" })).body.fieldErrors).toHaveProperty("date");
  expect((await asha.book({ date: "2027-04-01", startTime: "00:29" })).body.fieldErrors).toHaveProperty("startTime");
  expect((await asha.book({ date: "2027-04-01", startTime: "05:00" })).body.startsAt).toBe("2027-03-31T23:30:00.000Z");
  expect((await asha.book({ date: "2028-03-31", startTime: "23:59" })).status).toBe(201);
  expect((await asha.book({ date: "2028-04-01", startTime: "09:00" })).body.fieldErrors).toHaveProperty("date");
});

test("mobile numbers are stored in one form, however they are typed", async () => {
  const { asha } = await withCustomer({ env: { MAX_UPCOMING_BOOKINGS_NEW: "10" } });
  const cases = [
    ["6000000001", "+916000000001"],
    ["06000000001", "+916000000001"],
    ["+91 60000-00001", "+916000000001"],
    ["9100000001", "+919100000001"],
    ["+1 202 555 0143", "+12025550143"],
    ["", null],
  ];
  for (const [index, [phone, stored]] of cases.entries()) {
    expect((await asha.book({ date: `2030-03-1${index}`, phone })).body.contactPhone, phone).toBe(stored);
  }
});

test("a bad request names the field and books nothing", async () => {
  const { asha } = await withCustomer();
  for (const [field, change] of [
    ["phone", { phone: "12345" }],
    ["phone", { phone: "1123456789" }],
    ["date", { date: "2030-02-30" }],
    ["startTime", { startTime: "24:00" }],
    ["duration", { duration: 0 }],
    ["duration", { duration: 13 }],
    ["duration", { duration: 1.5 }],
    ["duration", { duration: true }],
    ["duration", { bookingType: "daily", duration: 8 }],
    ["bookingType", { bookingType: "weekly" }],
    ["pickupLocation", { pickupLocation: " " }],
    ["pickupLocation", { pickupLocation: "\ud800" }],
    ["dropoffLocation", { dropoffLocation: "a".repeat(301) }],
    ["specialRequests", { specialRequests: "a".repeat(2001) }],
  ]) {
    const { status, body } = await asha.book(change);
    expect([status, Object.keys(body.fieldErrors ?? {})], JSON.stringify(change)).toEqual([400, [field]]);
  }
  expect((await asha.book({ driverId: 6 })).body.code).toBe("driver_unavailable");
  expect((await asha.book({ driverId: 7 })).body.code).toBe("not_found");
  expect((await asha.get("bookings")).body.total).toBe(0);
});

test("a request sent twice books once, and its cancellation sent twice cancels once", async () => {
  const { asha, staff } = await withCustomer();

  const [first, second] = await Promise.all([asha.book({ requestKey: "k" }), asha.book({ requestKey: "k" })]);
  expect([first.status, second.status, second.body.id]).toEqual([201, 201, first.body.id]);
  expect((await asha.book({})).body.id).toBe(first.body.id);
  expect((await asha.book({ requestKey: "k", duration: 1 })).body.code).toBe("request_key_reused");

  const cancellations = await Promise.all([asha.cancel(first.body.id), asha.cancel(first.body.id)]);
  expect(cancellations.map(({ status, body }) => [status, body.status])).toEqual([
    [200, "cancelled"],
    [200, "cancelled"],
  ]);
  expect((await (await staff()).get(`admin/bookings/${first.body.id}`)).body.history).toMatchObject([
    { kind: "confirmed", actorName: "asha" },
    { kind: "cancelled", actorName: "asha" },
  ]);
});

test("cancelling frees the driver, but only until the trip starts", async () => {
  const { asha, register, setClock } = await withCustomer();
  const bala = await register("bala");
  const morning = await asha.book();
  expect((await bala.book({ startTime: "12:00" })).body.code).toBe("driver_busy");

  await asha.cancel(morning.body.id);
  const noon = await bala.book({ startTime: "12:00" });
  setClock("2030-03-05T12:00+05:30");

  expect(await bala.cancel(noon.body.id)).toMatchObject({ status: 409, body: { code: "not_cancellable" } });
});

test("a rate that changed since the quote has to be accepted", async () => {
  const { asha, staff } = await withCustomer();
  const desk = await staff();
  await desk.put("admin/drivers/1", { ...(await desk.get("admin/drivers/1")).body, hourlyRatePaise: 350_00 });

  const stale = await asha.book({ duration: 2, quotedRatePaise: 300_00 });

  expect(stale).toMatchObject({
    status: 409,
    body: { code: "price_changed", detail: expect.stringContaining("₹700") },
  });
  expect((await asha.book({ duration: 2, quotedRatePaise: 350_00 })).body.totalPaise).toBe(700_00);
});

test("a new customer holds five upcoming bookings, and twenty after a completed trip", async () => {
  const { asha, db } = await withCustomer();
  const accepted = async (month) => {
    const dates = Array.from({ length: 18 }, (_, day) => `2030-${month}-${day + 10}`);
    const replies = await Promise.all(dates.map((date, index) => asha.book({ date, driverId: (index % 5) + 1 })));
    expect(new Set(replies.map(({ body }) => body.code))).toEqual(new Set([undefined, "booking_limit_reached"]));
    return replies.filter(({ status }) => status === 201);
  };

  const first = await accepted("04");
  await db.updateTable("bookings").set({ status: "completed" }).where("id", "=", first[0].body.id).execute();

  expect([first.length, (await accepted("05")).length]).toEqual([5, 16]);
});

test("staff see everyone's bookings, and real figures", async () => {
  const { asha, register, staff } = await withCustomer();
  await asha.book();
  await (await register("bala")).book({ driverId: 2 });
  const desk = await staff();

  expect((await desk.get("admin/bookings", { pageSize: 1 })).body).toMatchObject({
    total: 2,
    items: [{ contactEmail: "bala@example.com", driverName: "Priya Deshmukh" }],
  });
  expect((await desk.get("admin/dashboard")).body).toMatchObject({
    totalBookings: 2,
    activeUsers: 2,
    recentActivity: [{ actorName: "bala" }, { actorName: "asha" }],
  });
});
