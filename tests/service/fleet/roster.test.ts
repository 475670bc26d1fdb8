import sharp from "sharp";
import { expect, test } from "vitest";
import { DRIVER } from "../../support/sample-driver.ts";
import { startDesk, startService } from "../../support/service.ts";

const attentionOf = async (desk, id) => (await desk.get(`admin/bookings/${id}`)).body.attention;
const freeIds = async (client, query) =>
  (await client.get("drivers", { city: "Delhi", ...query })).body.items.map(({ id }) => id);

test("a new driver is listed, and their private details reach no visitor", async () => {
  const { desk, visitor } = await startDesk();
  const secrets = {
    licenceNumber: "XX99 12345",
    licenceExpiresOn: "2041-07-19",
    policeVerifiedOn: "2029-02-17",
    weeklyDayOff: 0,
  };
  const { id } = (await desk.post("admin/drivers", { ...DRIVER, ...secrets })).body;

  const [one, list] = [await visitor.get(`drivers/${id}`), await visitor.get("drivers")];

  expect(one.body).toMatchObject({ name: DRIVER.name, verified: true, rating: null });
  expect(JSON.stringify([one, list])).not.toMatch(/6000000001|12345|2041|2029|weeklyDayOff|searchText/);
  expect((await visitor.get("drivers", { search: "12345" })).body.total).toBe(0);
  for (const search of ["xx99-12345", "060000 00001"])
    expect((await desk.get("admin/drivers", { search })).body.items).toMatchObject([{ id, ...secrets }]);
});

test("the same driver sent twice, or a licence used twice, is refused", async () => {
  const { desk } = await startDesk();
  const twice = await Promise.all([1, 2].map(() => desk.post("admin/drivers", DRIVER)));
  await desk.post("admin/drivers", { ...DRIVER, name: "Second", licenceNumber: "XX 1" });

  expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(
    (await desk.post("admin/drivers", { ...DRIVER, name: "Third", licenceNumber: "xx-1" })).body.fieldErrors,
  ).toHaveProperty("licenceNumber");
});

test("a photo is resized, and another service process serves it", async () => {
  const { desk, environment } = await startDesk();
  const upright = await sharp({ create: { width: 1500, height: 2000, channels: 3, background: "teal" } })
    .jpeg()
    .toBuffer();
  const { id } = (await desk.post("admin/drivers", { ...DRIVER, photo: upright.toString("base64") })).body;
  await desk.put(`admin/drivers/${id}`, { ...DRIVER, age: 36 });
  const other = await startService({ env: environment });

  const photo = await (await fetch(`${other.url}/api/v1/drivers/${id}/photo`)).arrayBuffer();

  expect(await sharp(Buffer.from(photo)).metadata()).toMatchObject({ format: "webp", width: 800, height: 400 });
  expect((await desk.put(`admin/drivers/${id}`, { ...DRIVER, photo: btoa("<svg/>") })).body.fieldErrors).toHaveProperty(
    "photo",
  );
});

test("nobody is booked past their licence or on their day off, and the dashboard warns 30 days ahead", async () => {
  const { desk, asha, setClock } = await startDesk();
  const { id: driverId } = (
    await desk.post("admin/drivers", { ...DRIVER, licenceExpiresOn: "2030-04-01", weeklyDayOff: 3 })
  ).body;
  const tryAt = async (date, startTime) => [
    (await freeIds(asha, { date, startTime, duration: 3 })).includes(driverId),
    (await asha.book({ driverId, date, startTime })).status,
  ];
  const warned = async () => (await desk.get("admin/dashboard")).body.attention.licences.total;

  expect(await tryAt("2030-04-01", "21:01")).toEqual([false, 409]);
  expect(await tryAt("2030-04-01", "21:00")).toEqual([true, 201]);
  expect(await tryAt("2030-03-05", "21:01")).toEqual([false, 409]);
  const tooLate = { driverId, date: "2030-04-02" };
  expect((await asha.book(tooLate)).body.detail).not.toMatch(/licence/i);
  expect((await desk.bookForCaller(tooLate)).body.detail).toMatch(/licence/i);
  const next = await asha.get(`drivers/${driverId}/next-free-start`, {
    bookingType: "hourly",
    date: "2030-03-05",
    startTime: "22:00",
    duration: 3,
  });
  expect(next.body.startsAt).toBe("2030-03-06T18:30:00.000Z");
  expect(await warned()).toBe(0);
  setClock("2030-03-02T00:00+05:30");
  expect(await warned()).toBe(1);
  setClock("2030-04-02T00:00+05:30");
  expect((await asha.get(`drivers/${driverId}`)).body.available).toBe(false);
});

test("leave holds the free time, flags the booking that it falls on, and takes its time over once reassigned", async () => {
  const { desk, asha, register } = await startDesk();
  const bala = await register("bala");
  const { id: stand } = (await desk.post("admin/drivers", DRIVER)).body;
  const booking = (await asha.book()).body;

  expect((await desk.giveLeave(1, "2030-03-05")).body).toEqual({
    flaggedBookings: 1,
    reallottedBookings: 0,
    newDrivers: [],
  });
  expect(await attentionOf(desk, booking.id)).toBe("time_off");
  expect((await bala.book({ startTime: "15:00" })).body.code).toBe("driver_busy");
  expect((await desk.get(`admin/bookings/${booking.id}/replacements`)).body.items).toMatchObject([{ id: stand }]);

  expect((await desk.replaceDriver(booking.id, stand)).body).toMatchObject({ driverId: stand, totalPaise: 900_00 });
  expect(await attentionOf(desk, booking.id)).toBeNull();
  expect((await bala.book()).body.code).toBe("driver_busy");

  const [leave] = (await desk.get("admin/drivers/1/time-off")).body.items;
  await desk.send("DELETE", `admin/drivers/1/time-off/${leave.id}`);
  expect((await bala.book()).status).toBe(201);
});

test("retiring a driver, or shortening their licence, flags their bookings and drops none", async () => {
  const { desk, asha, visitor } = await startDesk();
  const { id } = (await asha.book()).body;

  await desk.put("admin/drivers/1/retired", { retired: true });
  expect([await attentionOf(desk, id), (await visitor.get("drivers/1")).status, await freeIds(visitor)]).toEqual([
    "driver_retired",
    404,
    [],
  ]);
  expect((await desk.get("admin/schedule", { date: "2030-03-05", city: "delhi" })).body.items).toMatchObject([
    { id: 1, entries: [{ kind: "flagged", bookingId: id }] },
  ]);

  await desk.put("admin/drivers/1/retired", { retired: false });
  expect(await attentionOf(desk, id)).toBeNull();
  await desk.put("admin/drivers/1", { ...DRIVER, licenceExpiresOn: "2030-03-04" });
  expect((await desk.get("admin/bookings", { status: "attention" })).body.items).toMatchObject([
    { id, status: "confirmed", attention: "licence_expired" },
  ]);
});

test("removing the samples keeps a booked driver as retired, and the firm's own details", async () => {
  const { desk, asha, setRules } = await startDesk();
  await setRules({ address: "Our own address" });
  await asha.book();
  await desk.giveLeave(2, "2030-03-05");

  expect((await desk.send("DELETE", "admin/sample-data")).body).toEqual({
    flaggedBookings: 1,
    reallottedBookings: 0,
    newDrivers: [],
  });

  expect((await desk.get("drivers/summary")).body).toMatchObject({ count: 0, hasSamples: false });
  expect((await desk.get("admin/drivers", { show: "retired" })).body.items).toMatchObject([{ id: 1 }]);
  expect((await desk.get("firm")).body).toMatchObject({ address: "Our own address", phone: "", email: null });
});
