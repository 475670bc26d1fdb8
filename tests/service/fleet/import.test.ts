import { expect, test } from "vitest";
import { CSV_HEADER, DRIVER, driversCsv } from "../../support/sample-driver.ts";
import { startService } from "../../support/service.ts";

async function startImporting() {
  const service = await startService({ env: { SAMPLE_DATA: "false" } });
  const desk = await service.staff();
  const preview = async (text) =>
    (await desk.post("admin/driver-imports", { file: Buffer.from(text).toString("base64") })).body;
  const save = async ({ id }) => (await desk.post(`admin/driver-imports/${id}/save`)).body;
  return { ...service, desk, preview, save, total: async () => (await desk.get("admin/drivers")).body.total };
}

test("a preview saves nothing, and importing twice, even at once, makes no duplicates", async () => {
  const { preview, save, total } = await startImporting();
  const checked = await preview(`${driversCsv(30)}\nNo Papers,40,Pune,,5,300,2000`);
  expect([checked.added, checked.rows.length, await total()]).toEqual([31, 20, 0]);

  const results = await Promise.all([save(checked), save(checked)]);

  expect(results).toEqual(
    expect.arrayContaining([
      { added: 31, updated: 0, unchanged: 0 },
      { added: 0, updated: 0, unchanged: 31 },
    ]),
  );
  expect(await total()).toBe(31);
});

test("a later file updates what it names, keeps the rest, and flags trips past a new expiry", async () => {
  const { desk, preview, save } = await startImporting();
  await save(await preview(driversCsv(1)));
  await desk.put("admin/drivers/1", { ...(await desk.get("admin/drivers/1")).body, weeklyDayOff: 0 });
  await desk.bookForCaller();

  expect(
    await save(await preview(`${CSV_HEADER}\nRenamed,36,PUNE,6000000001,11,350,2100,,,,xx00-00001,04/03/2030`)),
  ).toMatchObject({ added: 0, updated: 1 });

  expect((await desk.get("admin/drivers/1")).body).toMatchObject({
    name: "Renamed",
    city: "Pune",
    languages: ["Hindi", "English"],
    hourlyRatePaise: 350_00,
    phone: "+916000000001",
    weeklyDayOff: 0,
  });
  expect((await desk.get("admin/bookings")).body.items).toMatchObject([
    { attention: "licence_expired", totalPaise: 900_00 },
  ]);
});

test("one bad row stops the whole file, and each error has its row and column", async () => {
  const { preview, total } = await startImporting();
  const [, first] = driversCsv(1).split("\r\n");

  const checked = await preview(`${driversCsv(2)}\n\n,17,Pune,12345,5,300,2000,,Truck\n${first}`);

  expect(checked.errors.map(({ row, column }) => `${row} ${column}`)).toEqual([
    "5 name",
    "5 age",
    "5 phone",
    "5 vehicle types",
    "6 licence number",
  ]);
  expect([checked.id, await total()]).toEqual([null, 0]);
});

test("other requests are answered all through the largest import, and a larger one is refused", async () => {
  const { preview, save, visitor, total } = await startImporting();
  let importing = true;
  const imported = preview(driversCsv(20_000))
    .then(save)
    .finally(() => {
      importing = false;
    });
  let answered = 0;
  while (importing) if ((await visitor.get("firm")).status === 200) answered++;

  expect([(await imported).added, await total()]).toEqual([20_000, 20_000]);
  expect(answered).toBeGreaterThan(40);
  expect((await preview(driversCsv(20_001))).detail).toContain("at most 20,000 rows");
});

test("another person with a listed licence is an error, and overwrites nobody", async () => {
  const { preview, save } = await startImporting();
  await save(await preview(driversCsv(1)));

  const { errors } = await preview(`${CSV_HEADER}\nSomeone Else,50,Delhi,6000000020,20,900,5000,,,,XX00 00001,`);

  expect(errors).toEqual([
    { row: 2, column: "licence number", message: expect.stringContaining("Sample Driver 00001 is already listed") },
  ]);
});

/** The first row of `driversCsv`, added by hand. */
async function addFirstDriver(desk) {
  const details = {
    ...DRIVER,
    name: "Sample Driver 00001",
    city: "Pune",
    languages: ["Hindi", "English"],
    description: "Sample",
  };
  const rates = { hourlyRatePaise: 300_00, dailyRatePaise: 2000_00 };
  const licence = { licenceNumber: "XX00 00001", licenceExpiresOn: "2040-03-25" };
  expect((await desk.post("admin/drivers", { ...details, ...rates, ...licence })).status).toBe(201);
}

const edit = async (desk, id, changes) => {
  const { status } = await desk.put(`admin/drivers/${id}`, {
    ...(await desk.get(`admin/drivers/${id}`)).body,
    ...changes,
  });
  expect(status).toBe(200);
};

test("the preview shows old and new values for every row that changes someone, and marks the retired", async () => {
  const { desk, preview, save } = await startImporting();
  await save(await preview(driversCsv(30)));
  expect((await desk.put("admin/drivers/30/retired", { retired: true })).status).toBe(200);

  const { updates } = await preview(driversCsv(30, 350));

  expect(updates.map(({ driverId }) => driverId)).toEqual(Array.from({ length: 30 }, (_, index) => index + 1));
  expect(updates.filter(({ retired }) => retired)).toEqual([
    {
      row: 31,
      driverId: 30,
      name: "Sample Driver 00030",
      city: "Jaipur",
      phone: "+916000000030",
      retired: true,
      changes: [{ column: "hourly rate", from: "₹300", to: "₹350" }],
    },
  ]);
});

test("a row for a namesake shows whom it would change, and a share is saved", async () => {
  const { desk, preview, save } = await startImporting();
  await addFirstDriver(desk);

  const checked = await preview(
    "name,age,city,experience,hourly,daily,share\nSample Driver 00001,52,Pune,10,300,2000,70%",
  );
  await save(checked);

  expect(checked.updates[0].changes).toEqual([
    { column: "age", from: "35", to: "52" },
    { column: "share", from: "0%", to: "70%" },
  ]);
  expect((await desk.get("admin/drivers/1")).body.sharePercent).toBe(70);
});

test.each([
  ["a value that the preview would change", 350, { hourlyRatePaise: 400_00 }],
  ["a value that the preview left alone", 350, { age: 40 }],
  ["a driver whom the preview left alone", 300, { hourlyRatePaise: 400_00 }],
  ["what the driver was found by", 350, { name: "Renamed", licenceNumber: "YY00 1" }],
])("an edit since the preview to %s stops the save", async (_what, rate, changes) => {
  const { desk, preview, save, total } = await startImporting();
  await addFirstDriver(desk);
  const checked = await preview(driversCsv(2, rate));
  await edit(desk, 1, changes);

  expect(await save(checked)).toMatchObject({ code: "changed_meanwhile", detail: expect.stringContaining("row 2") });
  expect((await desk.get("admin/drivers/1")).body).toMatchObject(changes);
  expect(await total()).toBe(1);
});

test("an edit since the preview to something that the file leaves empty is kept", async () => {
  const { desk, preview, save } = await startImporting();
  await addFirstDriver(desk);
  const checked = await preview(`${CSV_HEADER}\nSample Driver 00001,35,Pune,,10,350,2000`);
  await edit(desk, 1, { languages: ["Tamil"] });

  expect(await save(checked)).toMatchObject({ updated: 1 });
  expect((await desk.get("admin/drivers/1")).body).toMatchObject({ languages: ["Tamil"], hourlyRatePaise: 350_00 });
});

test("of two previews that are saved at once, only one changes a driver", async () => {
  const { desk, preview, save } = await startImporting();
  await addFirstDriver(desk);
  const previews = [await preview(driversCsv(1, 350)), await preview(driversCsv(1, 400))];

  const results = await Promise.all(previews.map(save));

  expect(results.map(({ code, updated }) => code ?? updated).sort()).toEqual([1, "changed_meanwhile"]);
});
