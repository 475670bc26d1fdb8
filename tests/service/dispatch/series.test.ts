import { toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { expect, test } from "vitest";
import { TRIP } from "../../support/api-client.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { ok, startMoneyDesk } from "../../support/money-desk.ts";
import { pdfText } from "../../support/pdf-text.ts";
import { ANY_DRIVER } from "../../support/sample-driver.ts";
import { AMIT, BELA, CALLER, CHAND, outcome, pathIn, startTextingDesk } from "../../support/texting-desk.ts";

const EMAIL = "caller@example.com";
/** Ten to one, from Monday 4 March to Friday 15 March: ten days. */
const FORTNIGHT = {
  ...TRIP,
  contactName: "Sample Caller",
  contactEmail: EMAIL,
  phone: CALLER,
  wantsTexts: true,
  date: "2030-03-04",
  until: "2030-03-15",
  weekdays: [1, 2, 3, 4, 5],
};
const EVENT = { ...ANY_DRIVER, weekdays: undefined, until: undefined };

/** Each day that stands, as "04 10:00 Amit". */
const daysOf = ({ bookings }) =>
  bookings
    .filter(({ status }) => status !== "cancelled")
    .map(({ startsAt, driverName }) => `${toDateField(startsAt).slice(8)} ${toTimeField(startsAt)} ${driverName}`);

async function startSeriesDesk(options) {
  const service = await startTextingDesk({ drivers: 3, ...options });
  const { desk } = service;
  return {
    ...service,
    book: (changes, staff = desk) => staff.post("admin/series", { ...FORTNIGHT, ...changes }),
    preview: (changes) => ok(desk.post("admin/series/preview", { ...FORTNIGHT, ...changes })),
    change: (id, changes) => desk.post(`admin/series/${id}/change`, changes),
    count: async () => (await ok(desk.get("admin/bookings"))).total,
  };
}

test("a clash is shown with a substitute, refuses the whole series, and can be skipped or covered", async () => {
  const { desk, book, preview, count, take, news, mailTo } = await startSeriesDesk();
  await take({ date: "2030-03-06", phone: "6000000009", wantsTexts: false });
  await ok(desk.giveLeave(1, "2030-03-12"));
  await news(AMIT);

  const clashes = (await preview()).days.filter((day) => day.outcome === "clash");
  expect(clashes).toMatchObject([
    { date: "2030-03-06", detail: expect.stringMatching(/already booked/), substitute: { name: "Bela" } },
    { date: "2030-03-12", detail: expect.stringMatching(/not working/), substitute: { name: "Bela" } },
  ]);
  expect(await book()).toMatchObject({
    status: 409,
    body: { code: "driver_busy", detail: expect.stringMatching(/2 days: Wed, Mar 6; Tue, Mar 12/) },
  });
  expect([await count(), await news(CALLER), await news(AMIT)]).toEqual([1, [], []]);

  const chosen = { substitutes: [{ date: "2030-03-06", driverId: 2 }], skipClashes: true, requestKey: "once" };
  const [series, again] = await Promise.all([ok(book(chosen)), ok(book(chosen))]);
  expect([again.id, await count(), series.skippedDates]).toEqual([series.id, 10, ["2030-03-12"]]);
  expect(daysOf(series).slice(1, 4)).toEqual(["05 10:00 Amit", "06 10:00 Bela", "07 10:00 Amit"]);
  expect([await news(CALLER), await news(AMIT), await news(BELA)]).toEqual([
    ["series_booked"],
    ["duty_new"],
    ["duty_new"],
  ]);
  const mails = await mailTo(EMAIL);
  expect(mails).toHaveLength(1);
  expect(mails[0].text).toMatch(
    /Monday to Friday, until March 15, 2030.*On March 6, 2030: Bela\nNot booked: Tue, Mar 12\nTotal: ₹13,500 for 9 trips/s,
  );
});

test("any driver is whoever can do most days, with one substitute for the rest", async () => {
  const { desk, book } = await startSeriesDesk();
  await ok(desk.giveLeave(1, "2030-03-11", "2030-03-15"));
  await ok(desk.giveLeave(2, "2030-03-04", "2030-03-06"));
  await ok(desk.giveLeave(3, "2030-03-07", "2030-03-08"));

  const series = await ok(book(ANY_DRIVER));

  expect(series.bookings.map(({ driverName }) => driverName[0]).join("")).toBe("CCCAACCCCC");
});

test("two people who want one driver for the same weeks get one whole series and one refusal", async () => {
  const service = await startSeriesDesk();
  const colleague = await joinDesk(service, "dispatcher");
  const replies = await Promise.all([service.book(), service.book({ phone: "6000000009" }, colleague)]);
  expect([replies.map(({ status }) => status).sort(), await service.count()]).toEqual([[201, 409], 10]);
});

test("an event gets all its drivers or none, and each has a job of their own", async () => {
  const { desk, book, count, news } = await startSeriesDesk();
  expect((await book({ ...EVENT, driverCount: 4 })).body.detail).toMatch(/Only 3 of the 4/);
  expect(await count()).toBe(0);

  const event = await ok(book({ ...EVENT, driverCount: 4, skipClashes: true }));
  expect(daysOf(event)).toEqual(["04 10:00 Amit", "04 10:00 Bela", "04 10:00 Chand"]);
  expect([await news(CALLER), await news(CHAND)]).toEqual([["series_booked"], ["job_new"]]);
  await ok(desk.post(`admin/series/${event.id}/end`, { from: "2030-03-01" }));
  expect([await news(CALLER), await news(CHAND)]).toEqual([["series_ended"], ["job_cancelled"]]);
});

const NONSENSE = [
  [{ weekdays: [] }, "weekdays"],
  [{ weekdays: [7] }, "weekdays"],
  [{ until: undefined }, "until"],
  [{ until: "2030-03-03" }, "until"],
  [{ until: "2031-03-03" }, "until"],
  [{ weekdays: [0], until: "2030-03-08" }, "until"],
  [{ date: "2030-02-25" }, "date"],
  [{ driverCount: 2 }, "driverCount"],
  [{ monthlyPaise: 20_000_00, agreedPaise: 900_00 }, "monthlyPaise"],
];

test("a rule that makes no sense is refused by its field", async () => {
  const { book, count } = await startSeriesDesk({ drivers: 1 });
  for (const [changes, field] of NONSENSE)
    expect(Object.keys((await book(changes)).body.fieldErrors), field).toEqual([field]);
  expect(await count()).toBe(0);
});

test("a driver sees a series once, one yes covers it, and a no covers one day", async () => {
  const { book, visitor, pageOf, jobOf, news, attention, at } = await startSeriesDesk();
  const { bookings } = await ok(book());
  const home = async () => ok(visitor.get(await pageOf(1)));
  expect(await home()).toMatchObject({ jobs: { length: 4 }, series: [{ news: "new", series: { tripsLeft: 10 } }] });
  await news(CALLER);

  await ok(visitor.post(`${await jobOf(bookings[0].id)}/acknowledge`, {}));
  await ok(visitor.post(`${await jobOf(bookings[8].id)}/decline`, {}));
  expect((await home()).jobs.map(({ step }) => step)).toEqual(Array(4).fill("accepted"));
  expect(await news(CALLER)).toEqual(["driver_accepted", "driver_in_doubt"]);
  await at("03-03T12:00");
  expect([await news(CALLER), (await attention()).bookings.total]).toEqual([[], 1]);
});

test("a change or an end leaves past, running, skipped and substituted days as they are", async () => {
  const { desk, book, change, at, news, mailTo, show } = await startSeriesDesk();
  const { id, version, bookings } = await ok(book());
  await ok(desk.onBill(bookings[3].id, "cancel", { reason: "Holiday" }));
  await ok(desk.replaceDriver(bookings[5].id, 2));
  await at("03-05T10:30");
  await ok(desk.onBill(bookings[1].id, "trip", { started: "2030-03-05T10:00" }));
  for (const phone of [CALLER, AMIT, BELA]) await news(phone);
  const mailsBefore = (await mailTo(EMAIL)).length;

  const wanted = {
    from: "2030-03-01",
    startTime: "14:00",
    weekdays: [1, 2, 4, 6],
    until: "2030-03-18",
    openedVersion: version,
  };
  const changed = await ok(change(id, wanted));
  expect(daysOf(changed)).toEqual([
    ...["04 10:00 Amit", "05 10:00 Amit", "09 14:00 Amit", "11 14:00 Bela"],
    ...["12 14:00 Amit", "14 14:00 Amit", "16 14:00 Amit", "18 14:00 Amit"],
  ]);
  expect(await outcome(change(id, wanted))).toBe(200);
  expect(await outcome(change(id, { ...wanted, startTime: "15:00" }))).toBe("changed_meanwhile");
  expect([await news(CALLER), await news(AMIT), await news(BELA)]).toEqual([
    ["series_changed"],
    ["duty_changed"],
    ["duty_changed"],
  ]);
  expect(await mailTo(EMAIL)).toHaveLength(mailsBefore + 1);

  await ok(desk.giveLeave(3, "2030-03-16"));
  expect(await outcome(change(id, { from: "2030-03-12", driverId: 3 }))).toBe("driver_busy.series");
  expect(daysOf(await ok(desk.get(`admin/series/${id}`)))).toEqual(daysOf(changed));
  await ok(change(id, { from: "2030-03-12", driverId: 3, skipDates: ["2030-03-16"] }));
  expect([await news(CALLER), await news(AMIT), await news(CHAND)]).toEqual([
    ["series_changed"],
    ["duty_changed"],
    ["duty_new"],
  ]);

  const ended = await ok(desk.post(`admin/series/${id}/end`, { from: "2030-03-01" }));
  expect([daysOf(ended), ended.until]).toEqual([["04 10:00 Amit", "05 10:00 Amit"], "2030-03-05"]);
  expect([await news(CALLER), await news(CHAND)]).toEqual([["series_ended"], ["duty_cancelled"]]);
  expect((await show(bookings[1].id)).step).toBe("driving");

  const resumed = await ok(change(id, { from: "2030-03-06", until: "2030-03-09", driverId: 1 }));
  expect(daysOf(resumed).slice(2)).toEqual(["09 14:00 Amit"]);
});

test("a monthly price falls for days not served, has overtime on top, and makes one invoice for the regular", async () => {
  const { desk, visitor, book, at, show, news, newTexts } = await startSeriesDesk();
  const mondays = { weekdays: [1], until: "2030-04-30", monthlyPaise: 10_000_00 };
  const { bookings, company } = await ok(book(mondays));
  expect(bookings.map(({ totalPaise }) => totalPaise / 100)).toEqual([...Array(4).fill(2500), ...Array(5).fill(2000)]);
  await ok(desk.onBill(bookings[1].id, "cancel", { reason: "Away" }));
  await at("03-31T09:00");
  for (const [index, ended] of [
    [0, "13:00"],
    [2, "14:00"],
    [3, "13:00"],
  ]) {
    const { id, startsAt } = bookings[index];
    await ok(
      desk.onBill(id, "trip", {
        started: `${toDateField(startsAt)}T10:00`,
        ended: `${toDateField(startsAt)}T${ended}`,
      }),
    );
    await ok(desk.onBill(id, "close-bill", {}));
  }
  await news(CALLER);

  const invoice = await ok(desk.post(`admin/companies/${company.id}/invoices`, { month: "2030-03" }));
  expect(invoice).toMatchObject({ trips: 3, totalPaise: 8000_00 });
  const [text, ...others] = await newTexts(CALLER);
  expect([text.template, others]).toEqual(["invoice_ready", []]);
  const printed = pdfText(await ok(visitor.get(`${pathIn(text.values.at(-1))}/documents/${invoice.id}`)));
  expect(printed).toMatch(/at ₹10,000 a month, 3 duties ₹7,500.00\s+Overtime, 1 duty ₹500.00/);

  const erase = async () =>
    desk.send("DELETE", `admin/customer-records/${(await show(bookings[0].id)).customerRecordId}`);
  expect(await outcome(erase())).toBe("not_allowed_now.customer_unsettled");
  await ok(
    desk.post(`admin/companies/${company.id}/receipts`, { amountPaise: 8000_00, method: "upi", requestKey: "k" }),
  );
  await news(AMIT);
  await ok(erase());
  expect(await news(AMIT)).toEqual(["duty_cancelled"]);
  expect(JSON.stringify([await ok(desk.get("admin/companies")), await ok(desk.get("admin/changes"))])).not.toMatch(
    /Sample Caller|6000000002|caller@/,
  );
});

test("a customer with a completed trip repeats it within their limit, sees it once, and can end it", async () => {
  const { asha, desk, at, register, visitor, show } = await startSeriesDesk({ env: { MAX_UPCOMING_BOOKINGS: "6" } });
  const { id } = await ok(asha.book({ phone: CALLER }));
  const repeat = (until, customer = asha) =>
    customer.post(`bookings/${id}/series`, { weekdays: [2], date: "2030-03-06", until });
  expect(await outcome(repeat("2030-03-31"))).toBe("not_allowed_now.repeat");
  await at("03-05T14:00");
  await ok(desk.onBill(id, "trip", { started: "2030-03-05T10:00", ended: "2030-03-05T13:00" }));

  expect((await repeat("2030-04-30")).body.detail).toMatch(/would be 8 trips.*room for 6/);
  expect((await repeat("2030-03-31", await register("bala"))).status).toBe(404);
  const [series, again] = [await ok(repeat("2030-03-31")), await ok(repeat("2030-03-31"))];
  expect([daysOf(series), again.id]).toEqual([["12 10:00 Amit", "19 10:00 Amit", "26 10:00 Amit"], series.id]);
  expect((await ok(asha.get("bookings"))).total).toBe(4);
  expect((await ok(asha.get("bookings", { grouped: true }))).items).toMatchObject([
    { series: { tripsLeft: 3 } },
    { id, series: null },
  ]);

  await ok(asha.post(`bookings/${series.bookings[0].id}/series/end`, { from: "2030-03-20" }));
  await ok(visitor.post(`${pathIn((await show(series.bookings[0].id)).guestUrl)}/series/end`, { from: "2030-03-13" }));
  expect((await ok(asha.get(`bookings/${series.bookings[0].id}`))).series).toMatchObject({
    until: "2030-03-12",
    days: { length: 1 },
  });
});

test("ending a series states what goes back through Razorpay, and waits", async () => {
  const { desk, razorpay, comeBack, bill } = await startMoneyDesk();
  const { id, bookings } = await ok(desk.post("admin/series", FORTNIGHT));
  await comeBack(razorpay.pay((await ok(desk.onBill(bookings[2].id, "payment-link"))).url));
  const end = (refundPaise) => desk.post(`admin/series/${id}/end`, { from: "2030-03-05", refundPaise });

  expect((await end(0)).body.toAccept).toEqual({ refundPaise: 900_00 });
  expect((await bill(bookings[2].id)).refundingPaise).toBe(0);
  await ok(end(900_00));
  expect((await bill(bookings[2].id)).refundingPaise).toBe(900_00);
});

test("a dispatcher has only the series of their cities", async () => {
  const service = await startSeriesDesk({ drivers: 1 });
  const { id } = await ok(service.book({ until: "2030-03-05" }));
  const elsewhere = await joinDesk(service, "dispatcher", { cities: ["Pune"] });
  const replies = [
    await elsewhere.get(`admin/series/${id}`),
    await elsewhere.post(`admin/series/${id}/end`, { from: "2030-03-01" }),
    await service.book({ startTime: "15:00" }, elsewhere),
  ];
  expect([replies.map(({ status }) => status), (await ok(elsewhere.get("admin/series"))).total]).toEqual([
    [404, 404, 403],
    0,
  ]);
});

test("an end is undone whole, and what staff pass on names the day of a change and the driver who is taken off", async () => {
  const service = await startSeriesDesk();
  const { desk, book, change } = service;
  const { id } = await ok(book());
  const moved = await ok(change(id, { from: "2030-03-11", startTime: "07:30" }));
  expect(moved.toTell[0].text).toContain("has changed from Mon, Mar 11, 7:30 AM");
  await ok(desk.replaceDriver(moved.bookings[8].id, 3));
  const before = daysOf(await ok(desk.get(`admin/series/${id}`)));

  const ended = await ok(desk.post(`admin/series/${id}/end`, { from: "2030-03-07" }));
  expect(ended.toTell[0].text).toMatch(/Thu, Mar 7.*cancelled/);
  expect(daysOf(await ok(change(id, { from: "2030-03-04", until: "2030-03-15" })))).toEqual(before);
  const { homeUrl } = await ok(desk.get("admin/drivers/1"));
  const { jobs, series } = await ok(service.visitor.get(`driver-pages/${homeUrl.split("/").at(-1)}`));
  expect(JSON.stringify([jobs, series])).not.toContain("cancelled");

  const { toTell } = await ok(change(id, { from: "2030-03-12", driverId: 2 }));
  expect(toTell.filter(({ text }) => text.includes("Do not go")).map(({ name, text }) => `${name}: ${text}`)).toEqual([
    expect.stringMatching(/^Amit.*from Tue, Mar 12.*days: 3/),
    expect.stringMatching(/^Chand.*from Thu, Mar 14.*days: 1/),
  ]);
});
