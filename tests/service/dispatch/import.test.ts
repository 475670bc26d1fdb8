import { expect, test } from "vitest";
import { deleteOldPreviews } from "../../../booking-service/src/platform/import/preview-store.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { startDesk } from "../../support/service.ts";

const BOOKINGS = "name,phone,email,date,time,duration,trip type,city,pickup,drop-off,driver,agreed price,notes";
const CUSTOMERS = "name,phone,email,city,address,car,gearbox,vehicle type,notes,usual driver";
const LOCAL_TARIFF = { city: "Pune", tripType: "local", packageHours: 4, packagePaise: 600_00, extraHourPaise: 100_00 };

function importer(client, kind) {
  const preview = async (...lines) =>
    (await client.post(`admin/${kind}-imports`, { file: Buffer.from(lines.join("\n")).toString("base64") })).body;
  const save = async ({ id }, input) => (await client.post(`admin/${kind}-imports/${id}/save`, input)).body;
  return { preview, save, run: async (...lines) => save(await preview(...lines)) };
}

/** Drivers 1 and 2 are in Pune and 3 is in Delhi, at ₹500 an hour. */
async function startFirm() {
  const service = await startDesk({ env: { SAMPLE_DATA: "false" } });
  const { desk } = service;
  const addDriver = async (name, city, phone) =>
    expect((await desk.post("admin/drivers", { ...DRIVER, name, city, phone })).status).toBe(201);
  await addDriver("Sample Amar", "Pune", "6000000101");
  await addDriver("Sample Bala", "Pune", "6000000102");
  await addDriver("Sample Charan", "Delhi", "6000000103");
  return {
    ...service,
    addDriver,
    bookings: importer(desk, "booking"),
    customers: importer(desk, "customer"),
    listed: async () => (await desk.get("admin/bookings")).body.items.toReversed(),
    customer: (phone) =>
      service.db.selectFrom("customers").selectAll().where("phone", "=", `+91${phone}`).executeTakeFirst(),
  };
}

function trip(changes = {}) {
  const cells = {
    name: "Sample Caller",
    phone: "6000000002",
    date: "05/03/2030",
    time: "10 am",
    duration: "3",
    city: "Pune",
    pickup: "Baner",
    ...changes,
  };
  return BOOKINGS.split(",")
    .map((heading) => cells[heading] ?? "")
    .join(",");
}

const problems = (errors) => errors.map(({ row, column, message }) => `${row} ${column}: ${message}`);

test("a preview keeps nothing, and a save books each row as it was shown, named drivers first", async () => {
  const { bookings, listed, customer } = await startFirm();
  const checked = await bookings.preview(
    BOOKINGS,
    trip({ notes: "Two bags" }),
    trip({ phone: "6000000003", driver: "sample amar", "agreed price": "Rs. 999/-" }),
    trip({
      phone: "6000000004",
      city: "",
      driver: "+91 60000 00103",
      duration: "2",
      "trip type": "Outstation",
      time: "6.30 pm",
    }),
  );
  expect(checked.rows).toMatchObject([
    { row: 2, driverName: "Sample Bala", anyDriver: true, totalPaise: 1500_00, bookingId: null },
    { row: 3, driverName: "Sample Amar", anyDriver: false, totalPaise: 999_00 },
    {
      row: 4,
      driverName: "Sample Charan",
      startsAt: "2030-03-05T13:00:00.000Z",
      bookingType: "daily",
      totalPaise: 6000_00,
    },
  ]);
  expect([await listed(), await customer("6000000002")]).toEqual([[], undefined]);

  expect(await bookings.save(checked)).toEqual({ added: 3, updated: 0, unchanged: 0 });

  expect((await listed()).toSorted((first, second) => first.driverId - second.driverId)).toMatchObject([
    { driverId: 1, status: "confirmed", totalPaise: 999_00 },
    { driverId: 2, anyDriver: true, specialRequests: "Two bags", contactPhone: "+916000000002" },
    { driverId: 3, duration: 2, tripType: "outstation" },
  ]);
  expect(await customer("6000000002")).toMatchObject({ name: "Sample Caller", city: "Pune" });
});

test("every problem is given by row, clashes within the file included", async () => {
  const { desk, bookings, addDriver } = await startFirm();
  await addDriver("Sample Amar", "Delhi", "6000000104");
  await desk.bookForCaller({ driverId: 2, phone: "6000000009" });

  const checked = await bookings.preview(
    BOOKINGS,
    trip({ driver: "Sample Amar" }),
    trip({ driver: "Sample Amar", time: "11:00" }),
    trip({ driver: "Sample Bala" }),
    trip(),
    trip({ driver: "Nobody" }),
    trip({ driver: "Sample Amar", city: "" }),
    trip({ driver: "Sample Charan" }),
    trip({ city: "" }),
    trip({ date: "28/02/2030" }),
    trip({ "trip type": "one way", duration: "13" }),
    trip({ time: "" }),
    trip({ date: "06/03/2030 9 am" }),
  );

  expect(checked.id).toBeNull();
  expect(problems(checked.errors)).toEqual(
    [
      /^3 driver: Sample Amar is also given row 2/,
      /^4 driver: .*already booked/,
      /^5 : No driver is free in Pune.*2:00 PM/,
      /^6 driver: No driver is listed as "Nobody"/,
      /^7 driver: 2 drivers/,
      /^8 city: Sample Charan is listed in Delhi/,
      /^9 city: Give the city/,
      /^10 date: /,
      /^11 duration: /,
      /^11 drop-off: .*required/,
      /^12 time: .*required/,
      /^13 time: .*another time/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a clash or a new price since the preview refuses the whole file, by row", async () => {
  const { desk, bookings, listed } = await startFirm();
  const checked = await bookings.preview(
    BOOKINGS,
    trip({ city: "Delhi" }),
    trip({ driver: "Sample Amar" }),
    trip({ date: "06/03/2030" }),
  );
  await desk.bookForCaller({ phone: "6000000009" });
  expect((await desk.post("admin/tariffs", LOCAL_TARIFF)).status).toBeLessThan(300);

  const refused = await bookings.save(checked);

  expect(refused).toMatchObject({ status: 409, code: "changed_meanwhile" });
  expect(problems(refused.rowErrors)).toEqual([
    expect.stringMatching(/^3 driver: .*already booked/),
    expect.stringMatching(/^4 : .*₹1,500 to ₹600/),
  ]);
  expect(await listed()).toHaveLength(1);
});

test("two rows that are alike are two bookings, and no colleague, repeat or added row doubles them", async () => {
  const firm = await startFirm();
  const { bookings, listed } = firm;
  const colleague = importer(await joinDesk(firm, "dispatcher"), "booking");
  const file = [BOOKINGS, trip(), trip()];
  const [mine, theirs] = [await bookings.preview(...file), await colleague.preview(...file)];

  const results = await Promise.all([bookings.save(mine), colleague.save(theirs), bookings.save(mine)]);
  expect(results.map(({ added }) => added).sort()).toEqual([0, 0, 2]);

  expect(
    await colleague.run(BOOKINGS, trip({ date: "06/03/2030" }), trip({ time: "10:00" }), trip({ date: "5 Mar 2030" })),
  ).toEqual({ added: 1, updated: 0, unchanged: 2 });
  expect(await listed()).toHaveLength(3);
});

test("the preview marks a row whose number has another booking during its time", async () => {
  const { bookings } = await startFirm();
  await bookings.run(BOOKINGS, trip());
  const { rows } = await bookings.preview(BOOKINGS, trip({ time: "10:30" }), trip({ date: "06/03/2030" }));
  expect(rows.map(({ isSecondDriver }) => isSecondDriver)).toEqual([true, false]);
});

test("a row stays booked after its trip is moved, cancelled or past, or its driver retires", async () => {
  const { desk, bookings, listed, setClock } = await startFirm();
  const file = [
    BOOKINGS,
    trip(),
    trip({ date: "06/03/2030" }),
    trip({ date: "02/03/2030", city: "", driver: "Sample Charan" }),
  ];
  await bookings.run(...file);
  const [moved, cancelled] = (await bookings.preview(...file)).rows.map(({ bookingId }) => bookingId);
  expect((await desk.onBill(moved, "move", { date: "2030-03-09", startTime: "10:00" })).status).toBe(200);
  expect((await desk.onBill(cancelled, "cancel", { reason: "Asked to" })).status).toBe(200);
  expect((await desk.put("admin/drivers/3/retired", { retired: true })).status).toBe(200);
  setClock("2030-03-02T11:00:00+05:30");

  const again = await bookings.preview(...file);

  expect(again.rows).toMatchObject([
    { differences: [{ column: "date" }] },
    { cancelled: true },
    { outcome: "unchanged" },
  ]);
  expect(await bookings.save(again)).toEqual({ added: 0, updated: 0, unchanged: 3 });
  expect(await bookings.run(BOOKINGS, trip({ date: "06/03/2030", pickup: "Aundh" }))).toMatchObject({ added: 1 });
  expect(await listed()).toHaveLength(4);
});

test("a trip that the desk has booked is passed over with its differences shown, unless it is cancelled meanwhile", async () => {
  const { desk, bookings } = await startFirm();
  const { id } = (await desk.bookForCaller()).body;

  const checked = await bookings.preview(
    BOOKINGS,
    trip({ pickup: "Aundh" }),
    trip({ pickup: "Gate 2", driver: "Sample Amar" }),
  );
  expect(checked.rows).toMatchObject([
    { outcome: "added" },
    { outcome: "unchanged", bookingId: id, differences: [{ column: "pickup", from: "Gate 2, Saket", to: "Gate 2" }] },
  ]);

  await desk.onBill(id, "cancel", { reason: "Asked to" });
  expect((await bookings.save(checked)).rowErrors).toMatchObject([{ row: 3 }]);
});

test("no mail is sent, nor any reminder, unless it is asked for, and then only to the customer", async () => {
  const { bookings, mailTo, smtp, setClock } = await startFirm();
  await mailTo("");
  const before = smtp.received.length;
  await bookings.run(BOOKINGS, trip({ email: "quiet@example.com" }));
  await bookings.save(await bookings.preview(BOOKINGS, trip({ phone: "6000000003", email: "told@example.com" })), {
    sendMail: true,
  });
  expect(await mailTo("told@example.com")).toHaveLength(1);

  setClock("2030-03-05T09:00:00+05:30");

  expect(await mailTo("told@example.com")).toHaveLength(2);
  expect(smtp.received).toHaveLength(before + 2);
});

test("250 bookings go in at once and 251 do not, and checking stops early when nobody is free", async () => {
  const { bookings } = await startFirm();
  const rows = Array.from({ length: 251 }, (_, index) => trip({ date: String(47545 + Math.floor(index / 2)) }));

  expect((await bookings.preview(BOOKINGS, ...rows)).detail).toContain("at most 250 rows");
  expect(await bookings.run(BOOKINGS, ...rows.slice(1))).toMatchObject({ added: 250 });
  const { errors } = await bookings.preview(
    BOOKINGS,
    ...rows.slice(2, 100).map((row) => row.replace("6000000002", "6000000003")),
  );
  expect([errors.length, errors.at(-1).message]).toEqual([21, expect.stringContaining("Checking stopped")]);
});

test("a dispatcher imports only in their cities, even from another's preview, and an accountant not at all", async () => {
  const firm = await startFirm();
  const delhi = await joinDesk(firm, "dispatcher", { cities: ["Delhi"] });
  const [bookings, customers] = [importer(delhi, "booking"), importer(delhi, "customer")];
  await firm.customers.run("name,phone,city", "Sample Private,6000000005,Pune");
  const owners = await firm.bookings.preview(BOOKINGS, trip());

  const trips = await bookings.preview(BOOKINGS, trip(), trip({ city: "", driver: "Sample Amar" }), trip({ city: "" }));
  const people = await customers.preview(
    "name,phone,city",
    "A,6000000005,Delhi",
    "B,6000000006,Pune",
    "C,6000000007,",
    "D,6000000008,delhi.",
  );

  expect(trips).toMatchObject({
    errors: [
      { row: 2, column: "city" },
      { row: 3, column: "driver" },
    ],
    rows: [{ row: 4, driverName: "Sample Charan" }],
  });
  expect(people).toMatchObject({
    errors: [
      { row: 2, column: "phone" },
      { row: 3, column: "city" },
      { row: 4, column: "city" },
    ],
    rows: [{ city: "Delhi" }],
  });
  expect(JSON.stringify(people)).not.toContain("Sample Private");
  expect((await bookings.save(owners)).rowErrors).toMatchObject([{ row: 2, column: "city" }]);
  expect((await customers.save(owners)).code).toBe("not_found");
  expect((await importer(await joinDesk(firm, "accountant"), "booking").save(owners)).code).toBe("not_permitted");
  expect(await firm.listed()).toEqual([]);
});

const ASHA = "Sample Asha,6000000002,asha@example.org,pune,Lane 5,White City,auto,sedan,Ring first,Sample Bala";

test("customers are added once, and a later file changes only what it fills in", async () => {
  const { customers, customer, db } = await startFirm();
  const checked = await customers.preview(CUSTOMERS, ASHA, "नमूना,+91 60000 00003");
  expect(await customer("6000000002")).toBeUndefined();
  const results = await Promise.all([customers.save(checked), customers.save(checked)]);
  expect(results.map(({ added }) => added).sort()).toEqual([0, 2]);

  const later = await customers.preview(CUSTOMERS, ",06000000002,,,Lane 6,,,,,6000000101", "नमूना,6000000003");
  expect(later.updates).toEqual([
    {
      row: 2,
      name: "Sample Asha",
      phone: "+916000000002",
      city: "Pune",
      changes: [
        { column: "address", from: "Lane 5", to: "Lane 6" },
        { column: "usual driver", from: "Sample Bala", to: "Sample Amar" },
      ],
    },
  ]);
  expect(await customers.save(later)).toEqual({ added: 0, updated: 1, unchanged: 1 });

  expect(await customer("6000000002")).toMatchObject({
    ...{ name: "Sample Asha", email: "asha@example.org", address: "Lane 6", car: "White City" },
    ...{ gearbox: "Automatic", vehicleType: "Sedan", notes: "Ring first", usualDriverId: 1 },
  });
  expect(await db.selectFrom("outbox").select("id").where("recipient", "=", "asha@example.org").execute()).toEqual([]);
});

test("a bad customer stops the file, and so does one who has changed since the preview", async () => {
  const { desk, customers, customer } = await startFirm();
  const bad = await customers.preview(
    CUSTOMERS,
    ASHA,
    ASHA,
    ",6000000003",
    "A,12345,nobody,,,,steam",
    "B,6000000004,,,,,,,,Nobody",
  );
  expect(bad.errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
    "3 phone",
    "4 name",
    "5 phone",
    "5 email",
    "5 gearbox",
    "6 usual driver",
  ]);

  const checked = await customers.preview(CUSTOMERS, "Sample Other,6000000003", ASHA);
  await desk.bookForCaller();

  expect(await customers.save(checked)).toMatchObject({ code: "changed_meanwhile", rowErrors: [{ row: 3 }] });
  expect([await customer("6000000003"), (await customer("6000000002")).name]).toEqual([undefined, "Sample Caller"]);
});

test("drivers need rates only in a city without a tariff, up to the moment of saving", async () => {
  const { desk } = await startFirm();
  const drivers = importer(desk, "driver");
  const tariff = (await desk.post("admin/tariffs", LOCAL_TARIFF)).body;
  const file = ["name,age,city,experience", "Sample Dev,30,pune,5", "Sample Charan,36,Delhi,10"];

  expect(problems((await drivers.preview(...file, "Sample Esha,30,Delhi,5")).errors)).toEqual([
    "4 hourly rate: This field is required, as Delhi has no tariff.",
    "4 daily rate: This field is required, as Delhi has no tariff.",
  ]);
  const checked = await drivers.preview(...file);
  await desk.send("DELETE", `admin/tariffs/${tariff.id}`);
  expect((await drivers.save(checked)).detail).toContain("Row 2: This field is required");

  await desk.post("admin/tariffs", LOCAL_TARIFF);
  expect(await drivers.save(checked)).toEqual({ added: 1, updated: 1, unchanged: 0 });
  expect((await desk.get("admin/drivers/3")).body).toMatchObject({ age: 36, hourlyRatePaise: 500_00 });
});

test("a preview is deleted after a day", async () => {
  const { customers, deps, db, setClock } = await startFirm();
  await customers.preview(CUSTOMERS, ASHA);
  setClock("2030-03-01T10:00:00+05:30");
  const { id } = await customers.preview(CUSTOMERS, ASHA);
  setClock("2030-03-02T09:30:00+05:30");

  await deleteOldPreviews(deps);

  expect(await db.selectFrom("importPreviews").select("id").execute()).toEqual([{ id }]);
});
