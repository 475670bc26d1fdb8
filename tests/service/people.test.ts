import { expect, test } from "vitest";
import { apiClient, PASSWORD } from "../support/api-client.ts";
import { startDesk } from "../support/service.ts";
import { linkIn } from "../support/smtp-server.ts";

const ASHA = "asha@example.com";
const lastToken = (mails) => linkIn(mails.findLast(({ text }) => text.includes("token="))).searchParams.get("token");

test("a caller's booking joins an account only once that account's email is verified", async () => {
  const { asha, desk, register, mailTo } = await startDesk();
  const total = async () => (await asha.get("bookings")).body.total;
  await desk.bookForCaller({ contactEmail: "ASHA@example.com" });
  const token = lastToken(await mailTo(ASHA));
  expect((await (await register("bala")).post("me/verify-email", { token })).status).toBe(410);
  expect(await total()).toBe(0);

  await asha.post("me/verify-email", { token });
  expect(await total()).toBe(1);
  await desk.bookForCaller({ contactEmail: ASHA, driverId: 2 });
  expect(await total()).toBe(2);
});

test("a reset link works once, for an hour, and ends every session", async () => {
  const { asha, visitor, mailTo, setClock } = await startDesk({ now: "2030-03-01T09:00Z" });
  const ask = async (email) => (await visitor.post("password-resets", { email })).status;
  const use = async (token) => (await visitor.post("passwords", { token, password: "a new password" })).status;
  expect([await ask("nobody@example.com"), await ask(ASHA), await mailTo("nobody@example.com")]).toEqual([
    200,
    200,
    [],
  ]);
  const stale = lastToken(await mailTo(ASHA));
  setClock("2030-03-01T10:00Z");
  expect(await use(stale)).toBe(410);

  await ask(ASHA);
  const token = lastToken(await mailTo(ASHA));

  expect((await Promise.all([use(token), use(token)])).sort()).toEqual([200, 410]);
  expect((await asha.get("me")).status).toBe(401);
  expect((await visitor.logIn({ email: ASHA, password: "a new password" })).account.emailVerified).toBe(true);
});

test("changing a password needs the old one", async () => {
  const { asha, url } = await startDesk();
  expect(
    (await asha.post("me/password", { currentPassword: "wrong", password: "a new password" })).body.fieldErrors,
  ).toHaveProperty("currentPassword");

  const { token } = (await asha.post("me/password", { currentPassword: PASSWORD, password: "a new password" })).body;

  expect([(await asha.get("me")).status, (await apiClient(url, token).get("me")).status]).toEqual([401, 200]);
});

test("closing an account keeps its bookings and leaves no personal detail in any table", async () => {
  const { asha, desk, db, register, setClock } = await startDesk();
  await asha.put("me", { fullName: "Private Person", phone: "6000000077" });
  const trip = {
    pickupLocation: "Private House",
    dropoffLocation: "Private Clinic",
    specialRequests: "Private wish",
    phone: "6000000077",
  };
  const [past] = [(await asha.book(trip)).body, await asha.book({ ...trip, date: "2030-03-20" })];
  setClock("2030-03-06T00:00Z");
  await desk.post(`admin/bookings/${past.id}/close`, { outcome: "completed" });
  await asha.post(`bookings/${past.id}/review`, { stars: 4, comment: "Private remark" });
  expect((await asha.get("me/data")).body).toMatchObject({
    account: { phone: "+916000000077" },
    bookings: [{ pickupLocation: "Private House" }, {}],
    reviews: [{ stars: 4 }],
  });

  expect((await asha.post("me/close", { currentPassword: PASSWORD })).status).toBe(200);

  const tables = await db.introspection.getTables();
  const everything = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
  expect(JSON.stringify(everything)).not.toMatch(/private|asha@|6000000077/i);
  expect((await desk.get("admin/bookings")).body.items).toMatchObject([
    { status: "cancelled" },
    { status: "completed", totalPaise: 900_00, contactName: "Closed account" },
  ]);
  expect((await (await register("asha")).get("bookings")).body.total).toBe(0);
});

test("a blocked customer is logged out and kept out until unblocked", async () => {
  const { asha, desk, visitor } = await startDesk();
  const block = (id, blocked) => desk.put(`admin/customers/${id}/blocked`, { blocked });
  const logIn = () => visitor.post("sessions", { email: ASHA, password: PASSWORD });

  await block(asha.account.id, true);
  expect([(await asha.book()).status, (await logIn()).body.code]).toEqual([401, "account_blocked"]);
  await block(asha.account.id, false);
  expect([(await logIn()).status, (await block(desk.account.id, true)).status]).toEqual([201, 409]);
});

test("an invitation makes nobody staff until its link is used, and can be withdrawn", async () => {
  const { asha, desk, visitor, mailTo } = await startDesk();
  const invite = async () => {
    await desk.post("admin/staff", { fullName: "Asha Rao", email: ASHA });
    return lastToken(await mailTo(ASHA));
  };
  const accept = (token) => visitor.post("passwords", { token, password: "her own password" });

  const withdrawn = await invite();
  expect((await asha.get("admin/bookings")).status).toBe(403);
  await desk.send(
    "DELETE",
    `admin/staff/${(await desk.get("admin/staff")).body.items.find(({ invited }) => invited).id}`,
  );
  expect((await accept(withdrawn)).status).toBe(410);

  expect((await accept(await invite())).body.account.role).toBe("staff");
  expect((await asha.get("admin/bookings")).status).toBe(401);
});

test("two colleagues who remove each other at once leave one, and Strapi's part waits for it", async () => {
  const { desk, visitor, mailTo, url, db } = await startDesk();
  await desk.post("admin/staff", { fullName: "Bala", email: "bala@example.com" });
  expect((await desk.send("DELETE", `admin/staff/${desk.account.id}`)).body.code).toBe("last_staff");
  const bala = (
    await visitor.post("passwords", { token: lastToken(await mailTo("bala@example.com")), password: PASSWORD })
  ).body;

  await Promise.all([
    desk.send("DELETE", `admin/staff/${bala.account.id}`),
    apiClient(url, bala.token).send("DELETE", `admin/staff/${desk.account.id}`),
  ]);

  expect(await db.selectFrom("accounts").select("id").where("role", "=", "staff").execute()).toHaveLength(1);
  expect(await db.selectFrom("cmsTasks").select("kind").orderBy("id").execute()).toEqual([
    { kind: "set-editor" },
    { kind: "remove-editor" },
  ]);
});
