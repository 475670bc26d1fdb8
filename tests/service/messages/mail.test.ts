import ICAL from "ical.js";
import { expect, onTestFinished, test } from "vitest";
import { apiClient } from "../../support/api-client.ts";
import { freePort } from "../../support/free-port.ts";
import { startPartProcess } from "../../support/part-process.ts";
import { freshEnvironment, startDesk } from "../../support/service.ts";
import { startSmtpServer } from "../../support/smtp-server.ts";

const ASHA = "asha@example.com";
const FIRM = "support@drivesaathi.example";

const kindsOf = (mails) => mails.map(({ subject }) => subject.split(/:| \(/)[0]);
const eventIn = (text) => new ICAL.Component(ICAL.parse(text)).getFirstSubcomponent("vevent");

test("each change sends one mail, however often it is asked for, and the firm hears of what the customer did", async () => {
  const { asha, desk, mailTo } = await startDesk();
  const twice = (call) => Promise.all([call(), call()]);
  const [{ body }] = await twice(() => asha.book({ requestKey: "k", specialRequests: "<b>नमस्ते</b>" }));
  await twice(() => asha.move(body.id, "2030-03-06", "11:00"));
  await twice(() => desk.replaceDriver(body.id, 2));
  await twice(() => desk.post(`admin/bookings/${body.id}/cancel`, { reason: "Floods" }));

  const mails = await mailTo(ASHA);

  expect(kindsOf(mails)).toEqual([
    "Verify your email",
    "Booking confirmed",
    "Booking changed",
    "Booking changed, new driver",
    "Booking cancelled",
  ]);
  expect(mails[1].text).toMatch(/Rajesh Kumar.*March 5, 2030, 10:00 AM.*<b>नमस्ते<\/b>.*₹900/s);
  expect(mails[1].html).toContain("&lt;b&gt;नमस्ते&lt;/b&gt;");
  expect(mails[4].text).toContain("Reason: Floods");
  expect(
    mails
      .slice(1)
      .map(({ attachments }) => eventIn(attachments[0].content.toString()).getFirstPropertyValue("sequence")),
  ).toEqual([0, 1, 2, 3]);
  expect(kindsOf(await mailTo(FIRM))).toEqual(["New booking", "Booking changed by the customer"]);
});

test("an independent parser reads the calendar file, before and after a cancellation", async () => {
  const { asha } = await startDesk({ now: "2027-03-01T00:00Z" });
  const request = `${"कृपया समय पर आइए, ".repeat(8)}\nदो बैग; एक छोटा`;
  const { id } = (
    await asha.book({
      date: "2027-03-10",
      startTime: "09:00",
      pickupLocation: "Gate 2, Block B; Pune",
      specialRequests: request,
    })
  ).body;
  const download = async () => eventIn((await asha.get(`bookings/${id}/calendar.ics`)).body);

  const before = await download();
  await asha.cancel(id);
  const after = await download();

  expect(before.getFirstPropertyValue("dtstart").toJSDate().toISOString()).toBe("2027-03-10T03:30:00.000Z");
  expect(before.getFirstPropertyValue("location")).toBe("Gate 2, Block B; Pune");
  expect(before.getFirstPropertyValue("description")).toContain(request);
  const summary = (event) => ["uid", "sequence", "status"].map((name) => event.getFirstPropertyValue(name));
  expect([summary(before), summary(after)]).toEqual([
    [id, 0, "CONFIRMED"],
    [id, 1, "CANCELLED"],
  ]);
});

test("a reminder goes once, a day ahead, and follows a move", async () => {
  const { asha, mailTo, setClock } = await startDesk();
  const { id } = (await asha.book()).body;
  await asha.move(id, "2030-03-06", "10:00");
  const remindersAt = async (instant) => {
    setClock(instant);
    return kindsOf(await mailTo(ASHA)).filter((kind) => kind === "Trip reminder").length;
  };

  expect([
    await remindersAt("2030-03-05T09:59+05:30"),
    await remindersAt("2030-03-05T10:00+05:30"),
    await remindersAt("2030-03-06T09:00+05:30"),
  ]).toEqual([0, 1, 1]);
});

test("a cancelled booking gets no reminder, even one that was waiting for the mail server", async () => {
  const { asha, mailTo, smtp, setClock } = await startDesk();
  const [early, late] = [(await asha.book()).body, (await asha.book({ driverId: 2 })).body];
  await asha.cancel(early.id);
  smtp.refusal = 451;
  setClock("2030-03-04T12:00+05:30");
  await mailTo(ASHA);
  await asha.cancel(late.id);
  smtp.refusal = 0;
  setClock("2030-03-04T14:00+05:30");

  expect(kindsOf(await mailTo(ASHA)).sort()).toEqual([
    "Booking cancelled",
    "Booking cancelled",
    "Booking confirmed",
    "Booking confirmed",
  ]);
});

test("a dead mail server loses nothing, and staff see what failed", async () => {
  const port = await freePort();
  const { asha, desk, mailTo, setClock } = await startDesk({ env: { SMTP_URL: `smtp://127.0.0.1:${port}` } });
  const problems = async () => (await desk.get("admin/mail", { show: "problems" })).body.items;
  expect((await asha.book()).status).toBe(201);
  await mailTo(ASHA);
  expect(await problems()).toMatchObject(
    Array(3).fill({ status: "waiting", attempts: 1, lastError: expect.stringContaining("ECONNREFUSED") }),
  );

  const smtp = await startSmtpServer(port);
  onTestFinished(smtp.close);
  setClock("2030-03-01T09:01+05:30");
  await mailTo(ASHA);

  expect([smtp.received.length, await problems()]).toEqual([3, []]);
});

test("a refused address is not tried again until staff ask", async () => {
  const { desk, mailTo, smtp, setClock } = await startDesk();
  smtp.refusal = 550;
  await mailTo(ASHA);
  smtp.refusal = 0;
  setClock("2030-03-02T09:00+05:30");
  expect(await mailTo(ASHA)).toHaveLength(0);

  const [mail] = (await desk.get("admin/mail")).body.items;
  await desk.post(`admin/mail/${mail.id}/retry`);

  expect([mail.status, (await mailTo(ASHA)).length]).toEqual(["failed", 1]);
});

test("only a bad recipient is final", async () => {
  const { visitor, desk, environment, mailTo, smtp } = await startDesk();
  const expected = {
    "554 5.7.1 Relay access denied": "waiting",
    "553 5.7.1 Sender address rejected: not owned by user": "waiting",
    "550 5.4.5 Daily user sending limit exceeded": "waiting",
    "553 5.1.8 Sender address rejected: Domain not found": "waiting",
    "552 5.2.2 Mailbox full": "waiting",
    "550 relay not permitted": "waiting",
    "450 4.1.1 Unverified address": "waiting",
    "550 5.1.1 User unknown": "failed",
    "556 5.1.10 Domain does not accept mail": "failed",
    "550 Unrouteable address": "failed",
  };

  const outcomes = {};
  for (const [index, reply] of Object.keys(expected).entries()) {
    const receipt = { ticket: `Q-${index}`, email: `sender${index}@example.com` };
    await visitor.post("contact-receipts", receipt, { "x-site-key": environment.SITE_KEY });
    smtp.refusal = reply;
    await mailTo(receipt.email);
    outcomes[reply] = (await desk.get("admin/mail", { search: receipt.email })).body.items[0].status;
  }

  expect(outcomes).toEqual(expected);
});

test("after an outage, a booking's news arrives in the order that it happened", async () => {
  const { asha, mailTo, smtp, setClock } = await startDesk();
  await mailTo(ASHA);
  smtp.refusal = 451;
  const { id } = (await asha.book()).body;
  await mailTo(ASHA);
  await asha.cancel(id);
  smtp.refusal = 0;
  await mailTo(ASHA);
  setClock("2030-03-01T09:01+05:30");
  await mailTo(ASHA);

  expect(kindsOf(smtp.to(ASHA))).toEqual(["Verify your email", "Booking confirmed", "Booking cancelled"]);
});

test("staff cannot send a failed confirmation once the cancellation has gone", async () => {
  const { asha, desk, mailTo, smtp } = await startDesk();
  await mailTo(ASHA);
  smtp.refusal = 550;
  const { id } = (await asha.book()).body;
  await mailTo(ASHA);
  const [confirmation] = (await desk.get("admin/mail", { search: "booking CONFIRMED" })).body.items;
  smtp.refusal = 0;
  await asha.cancel(id);
  await mailTo(ASHA);

  await desk.post(`admin/mail/${confirmation.id}/retry`);

  expect(kindsOf(await mailTo(ASHA))).toEqual(["Verify your email", "Booking cancelled"]);
});

test("a mailed calendar file names its organizer and method, even one queued without an organizer", async () => {
  const { asha, db, mailTo, setRules } = await startDesk();
  await setRules({ brand: 'Sample "Drivers": Pune, Goa' });
  await asha.cancel((await asha.book()).body.id);
  const queued = await db.selectFrom("outbox").selectAll().where("kind", "=", "cancellation").executeTakeFirst();
  const calendar = JSON.stringify({ ...JSON.parse(queued.calendar), organizer: undefined });
  await db.updateTable("outbox").set({ calendar }).where("id", "=", queued.id).execute();

  const [, confirmed, cancelled] = await mailTo(ASHA);

  for (const [method, mail] of Object.entries({ PUBLISH: confirmed, CANCEL: cancelled })) {
    const [{ content, headers }] = mail.attachments;
    expect(headers.get("content-type").params.method).toBe(method);
    expect(new ICAL.Component(ICAL.parse(content.toString())).getFirstPropertyValue("method")).toBe(method);
    expect(eventIn(content.toString()).getFirstPropertyValue("organizer")).toBe(`mailto:${FIRM}`);
  }
});

test.each(["r@उदाहरण.भारत", "आशा@उदाहरण.भारत"])("mail reaches %s", async (email) => {
  const { desk, mailTo } = await startDesk();

  expect((await desk.bookForCaller({ contactEmail: email })).status).toBe(201);

  expect(kindsOf(await mailTo(email))).toEqual(["Booking confirmed"]);
});

// 0.0.0.0 reaches the test's own server, and is not a name for loopback.
test.each([
  ["0.0.0.0", "", []],
  ["0.0.0.0", "?requireTLS=false", ["secret"]],
  ["0.0.0.0", "?ignoreTLS=true", ["secret"]],
  ["127.0.0.1", "", ["secret"]],
])("with no STARTTLS on offer, %s%s is sent the passwords %j", async (host, query, passwords) => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const SMTP_URL = `smtp://firm:secret@${host}:${new URL(smtp.url).port}${query}`;
  const { desk, mailTo } = await startDesk({ env: { SMTP_URL } });

  await mailTo(ASHA);

  expect(smtp.passwords).toEqual(passwords);
  expect((await desk.get("admin/mail")).body.items).toMatchObject([
    passwords.length > 0 ? { status: "sent" } : { status: "waiting", lastError: expect.stringContaining("STARTTLS") },
  ]);
});

test("a contact message is acknowledged once, and only on the site's word", async () => {
  const { visitor, environment, mailTo } = await startDesk();
  const receipt = { ticket: "Q-1001", email: "sender@example.com" };
  expect((await visitor.post("contact-receipts", receipt)).status).toBe(401);
  for (const _ of [1, 2]) await visitor.post("contact-receipts", receipt, { "x-site-key": environment.SITE_KEY });

  expect([kindsOf(await mailTo(receipt.email)), kindsOf(await mailTo(FIRM))]).toEqual([
    ["We have your message"],
    ["New contact query Q-1001"],
  ]);
});

test("two service processes send each mail once between them", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(smtp.close);
  const environment = await freshEnvironment({ SMTP_URL: smtp.url, MAX_UPCOMING_BOOKINGS_NEW: "20" });
  const ports = [await freePort(), await freePort()];
  for (const BOOKING_PORT of ports) {
    const { stop } = await startPartProcess("booking-service", { ...environment, BOOKING_PORT });
    onTestFinished(() => stop());
  }
  const api = apiClient(`http://127.0.0.1:${ports[0]}`);
  const [asha, desk] = [
    await api.register("asha"),
    await api.logIn({ email: environment.ADMIN_EMAIL, password: environment.ADMIN_PASSWORD }),
  ];

  await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      asha.book({ date: new Date(Date.now() + (index + 3) * 86_400_000).toISOString().slice(0, 10) }),
    ),
  );

  const unsent = async () =>
    (await desk.get("admin/mail", { pageSize: 100 })).body.items.filter(({ status }) => status !== "sent").length;
  await expect.poll(unsent, { timeout: 60_000, interval: 250 }).toBe(0);
  expect([smtp.received.length, new Set(smtp.received.map(({ messageId }) => messageId)).size]).toEqual([41, 41]);
});
