import { join } from "node:path";
import { Kysely, sql } from "kysely";
import { expect, test } from "vitest";
import { migratorFor } from "../../../booking-service/src/platform/database/migrate.ts";
import { postgresDialect } from "../../../booking-service/src/platform/database/postgres.ts";
import { sqliteDialect } from "../../../booking-service/src/platform/database/sqlite.ts";
import { ok } from "../../support/money-desk.ts";
import { freshEnvironment, startDesk } from "../../support/service.ts";

const at = (time) => Date.parse(`2030-${time}+05:30`);
const idOf = (number) => `0000000${number}-0000-4000-8000-000000000000`;

/** A service over rows as 005-scale stored them. Each booking is driver 1's, and closed unless it says otherwise. */
async function upgraded(bookings, { accounts, ...rows } = {}) {
  const { DATA_DIR, DATABASE_URL } = await freshEnvironment();
  const db = new Kysely({
    dialect: DATABASE_URL ? postgresDialect(DATABASE_URL) : sqliteDialect(join(DATA_DIR, "bookings.sqlite")),
  });
  await migratorFor(db, DATABASE_URL ? "postgres" : "sqlite").migrateTo("005-scale");
  await sql`insert into drivers (name, age, city, experience_years, hourly_rate_paise, daily_rate_paise, languages_json,
    vehicle_types_json, available, description, search_text, sample)
    values ('Sample', 30, 'Pune', 5, 30000, 200000, '[]', '[]', 1, '', '', 0)`.execute(db);
  if (accounts) await db.insertInto("accounts").values(accounts).execute();
  for (const [number, { entries, refund, ...columns }] of bookings.entries()) {
    const booking_id = idOf(number);
    await db
      .insertInto("bookings")
      .values({
        ...{
          id: booking_id,
          driver_id: 1,
          status: "completed",
          contact_name: "Sample",
          booking_type: "hourly",
          duration: 3,
        },
        ...{ starts_at: at("03-30T06:00"), ends_at: at("03-30T09:00"), bill_closed_at: at("04-02T10:00") },
        ...{
          pickup_location: "",
          dropoff_location: "",
          special_requests: "",
          request_digest: "",
          created_at: 0,
          updated_at: 0,
        },
        ...{ hourly_rate_paise: 300_00, daily_rate_paise: 2000_00, total_paise: 900_00 },
        terms_json: JSON.stringify({ overtimePercent: 100, nightChargePaise: 250_00 }),
        ...columns,
      })
      .execute();
    for (const [kind, amount_paise, time = "04-02T10:00"] of entries)
      await db
        .insertInto("entries")
        .values({ kind, amount_paise, booking_id, at: at(time) })
        .execute();
    if (refund)
      await db
        .insertInto("refunds")
        .values({ ...refund, booking_id, payment_id: "pay_1", status: "made", created_at: 0 })
        .execute();
  }
  for (const [table, values] of Object.entries(rows)) await db.insertInto(table).values(values).execute();
  await db.destroy();
  const service = await startDesk({ now: "2030-04-03T09:00+05:30", env: { DATA_DIR, DATABASE_URL } });
  return { ...service, show: (number) => ok(service.desk.get(`admin/bookings/${idOf(number)}`)) };
}

test("closed bills keep their totals, though an early start and unreported duty hours are now free", async () => {
  const early = { trip_started_at: at("03-30T05:40"), trip_ended_at: at("03-30T09:00") };
  const day = { booking_type: "daily", duration: 1, starts_at: at("03-30T09:00"), ends_at: at("03-31T09:00") };
  const { show } = await upgraded([
    { ...early, entries: [["charge", 1300_00]] },
    { ...day, trip_started_at: at("03-30T09:00"), trip_ended_at: at("03-31T08:30"), entries: [["charge", 5450_00]] },
    { ...early, bill_closed_at: null, entries: [] },
  ]);

  expect((await show(0)).bill.totalPaise).toBe(1300_00);
  expect((await show(1)).bill.totalPaise).toBe(5450_00);
  expect((await show(2)).bill.totalPaise).toBe(900_00);
});

test("a discount counts in the month of its invoice, and a cancellation says what it cost", async () => {
  const { desk, show } = await upgraded([
    {
      entries: [
        ["discount", 100_00, "03-31T10:00"],
        ["charge", 900_00],
      ],
    },
    { bill_closed_at: null, entries: [["discount", 50_00, "03-31T10:00"]] },
    {
      status: "cancelled",
      bill_closed_at: null,
      kept_paise: 450_00,
      entries: [
        ["charge", 450_00],
        ["discount", 50_00],
      ],
    },
  ]);
  const billedIn = async (month) => (await ok(desk.get("admin/finance/summary", { month }))).billedPaise;

  expect(await billedIn("2030-03")).toBe(0);
  expect(await billedIn("2030-04")).toBe(800_00 + 400_00);
  expect((await show(2)).chargedPaise).toBe(400_00);
});

test("cash that drivers already hold is outstanding, and no bill starts to close by itself", async () => {
  const ofDriver = (kind, amount_paise) => ({ kind, amount_paise, driver_id: 1, at: 0 });
  const { desk } = await upgraded([], {
    setup_steps: { name: "firm" },
    entries: [
      ofDriver("payment", 900_00),
      ofDriver("share", 600_00),
      ofDriver("pass_through", 50_00),
      ofDriver("advance", 10_00),
    ],
  });

  expect((await ok(desk.get("admin/dashboard"))).outstanding.driversPaise).toBe(260_00);
  expect((await ok(desk.get("firm"))).autoCloseHours).toBe(0);
});

test("a refund made in Razorpay's dashboard is no longer asked for", async () => {
  const refund = { id: "rfnd_1", gateway_id: "rfnd_1", amount_paise: 500_00 };
  const { desk, show } = await upgraded([
    {
      standing: "due",
      refund,
      entries: [
        ["charge", 900_00],
        ["payment", 900_00],
        ["refund", 500_00],
      ],
    },
  ]);

  expect((await show(0)).bill).toMatchObject({ duePaise: 0, uncreditedPaise: 500_00 });
  expect((await ok(desk.get("admin/finance/dues"))).items).toMatchObject([{ standing: "to_credit" }]);
});

test("each number becomes a customer, a caller's before a login's, and is blocked only with a login that alone used it", async () => {
  const made = "2030-01-01T00:00:00.000Z";
  const login = {
    id: "prank",
    name: "Prank",
    email: "prank@example.com",
    blocked_at: 1,
    created_at: made,
    updated_at: made,
  };
  const by = (contact_name, number, account_id) => ({
    contact_name,
    contact_phone: `+91600000000${number}`,
    account_id,
    entries: [],
  });
  const { desk } = await upgraded(
    [by("Old Name", 1), by("Caller", 1), by("Prank", 1, "prank"), by("Prank", 2, "prank"), { entries: [] }],
    { accounts: login },
  );
  const found = async (search) => (await ok(desk.get("admin/customer-records", { search }))).items;

  expect(await found("600000000")).toMatchObject([
    { name: "Caller", phone: "+916000000001", city: "Pune", blocked: false, login: null },
    { name: "Prank", phone: "+916000000002", blocked: true, login: { id: "prank" } },
  ]);
  expect(await found("caller")).toHaveLength(1);
});

test("mail that was waiting goes out as it was written", async () => {
  const mail = { kind: "confirmed", recipient: "old@example.com", subject: "Booked {id}", body: "नमस्ते\n" };
  const { mailTo } = await upgraded([], { outbox: { ...mail, due_at: 0, created_at: 0 } });

  expect(await mailTo(mail.recipient)).toMatchObject([{ subject: mail.subject, text: mail.body }]);
});

test("history keeps its words, and a colleague who was removed is no longer shown as a customer", async () => {
  const made = "2030-01-01T00:00:00.000Z";
  const { show } = await upgraded([{ entries: [] }], {
    accounts: { id: "gone", name: "Gone", email: "gone@example.com", created_at: made, updated_at: made },
    booking_events: { booking_id: idOf(0), kind: "moved", actor_id: "gone", note: "Was on Friday", at: 0 },
  });

  expect((await show(0)).history).toMatchObject([{ note: "Was on Friday", actorName: "Gone", actorRole: "staff" }]);
});
