import { expect, test } from "vitest";
import { apiClient, PASSWORD } from "../../support/api-client.ts";
import { lastLink, lastToken } from "../../support/mail-files.ts";
import { startDesk } from "../../support/service.ts";

const ASHA = "asha@example.com";
const BALA = "bala@example.com";
const NEW = "right@example.com";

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

async function withColleague() {
  const service = await startDesk();
  await service.desk.post("admin/staff", { fullName: "Bala", email: BALA });
  const token = lastToken(await service.mailTo(BALA));
  const { body } = await service.visitor.post("passwords", { token, password: PASSWORD });
  const remove = () => service.desk.send("DELETE", `admin/staff/${body.account.id}`);
  return { ...service, bala: apiClient(service.url, body.token), remove };
}

test("a removal says when Strapi has yet to hear of it, and a second one finds nobody", async () => {
  const { remove } = await withColleague();

  expect((await remove()).body).toEqual({ done: true, outcome: "strapi_waiting" });
  expect(await remove()).toMatchObject({ status: 404, body: { code: "not_found" } });
});

test("withdrawing an invitation that has since been accepted removes nobody, and says so", async () => {
  const { desk, visitor, mailTo } = await startDesk();
  await desk.post("admin/staff", { fullName: "Bala", email: BALA });
  const { id } = (await desk.get("admin/staff")).body.items.find(({ invited }) => invited);
  await visitor.post("passwords", { token: lastToken(await mailTo(BALA)), password: PASSWORD });

  expect((await desk.send("DELETE", `admin/staff/${id}`)).status).toBe(404);
});

test("a removed colleague's reset link and invitations end with them, and other invitations do not", async () => {
  const { bala, desk, visitor, mailTo, remove } = await withColleague();
  await visitor.post("password-resets", { email: BALA });
  await bala.post("admin/staff", { fullName: "Bala Again", email: "private@example.com" });
  await desk.post("admin/staff", { fullName: "Chitra", email: "chitra@example.com" });

  await remove();

  const use = async (email) =>
    (await visitor.post("passwords", { token: lastToken(await mailTo(email)), password: PASSWORD })).status;
  expect(await use(BALA)).toBe(410);
  expect(await use("private@example.com")).toBe(410);
  expect(await use("chitra@example.com")).toBe(200);
});

test("past the limit a reset is refused, in the same words for an address with no account", async () => {
  const { visitor, mailTo } = await startDesk();
  const sixth = async (email) => {
    for (let asked = 0; asked < 5; asked++) await visitor.post("password-resets", { email });
    return visitor.post("password-resets", { email });
  };

  const refusal = await sixth(ASHA);

  expect(refusal.status).toBe(429);
  expect(await sixth("nobody@example.com")).toEqual(refusal);
  expect((await mailTo(ASHA)).filter(({ subject }) => subject.startsWith("Reset"))).toHaveLength(5);
});

test("a reset link carries the way back, and can be checked without being used", async () => {
  const { visitor, mailTo } = await startDesk();
  await visitor.post("password-resets", { email: ASHA, returnTo: "/book/1?date=2030-03-05&duration=3" });
  const { token, returnTo } = Object.fromEntries(lastLink(await mailTo(ASHA)).searchParams);

  expect(returnTo).toBe("/book/1?date=2030-03-05&duration=3");
  expect((await visitor.get("password-link", { token })).status).toBe(200);
  expect((await visitor.post("passwords", { token, password: "a new password" })).status).toBe(200);
  expect((await visitor.get("password-link", { token })).status).toBe(410);
});

test("a blocked customer's reset saves nothing", async () => {
  const { asha, desk, visitor, mailTo } = await startDesk();
  const block = (blocked) => desk.put(`admin/customers/${asha.account.id}/blocked`, { blocked });
  await block(true);
  await visitor.post("password-resets", { email: ASHA });
  const token = lastToken(await mailTo(ASHA));

  expect((await visitor.get("password-link", { token })).body.code).toBe("account_blocked");
  expect((await visitor.post("passwords", { token, password: "a new password" })).body.code).toBe("account_blocked");

  await block(false);
  expect((await visitor.post("sessions", { email: ASHA, password: PASSWORD })).status).toBe(201);
});

test("a verified account may open its own link again, but not another's", async () => {
  const { asha, register, mailTo } = await startDesk();
  await register("bala");
  const verify = async (email) => asha.post("me/verify-email", { token: lastToken(await mailTo(email)) });
  await verify(ASHA);

  expect((await verify(ASHA)).status).toBe(200);
  expect((await verify(BALA)).body.detail).toContain("for another account");
});

test("a profile saved from a stale form overwrites nothing", async () => {
  const { asha } = await startDesk();
  const openedVersion = asha.account.version;
  const first = { fullName: "asha", phone: "6000000077", openedVersion };
  await asha.put("me", first);

  expect((await asha.put("me", { fullName: "Asha Rao", openedVersion })).body.code).toBe("changed_meanwhile");
  expect((await asha.get("me")).body.phone).toBe("+916000000077");
  expect((await asha.put("me", first)).status).toBe(200);
  expect((await asha.put("me", { fullName: "Asha Rao" })).status).toBe(200);
});

const askToChange = (client, email, currentPassword = PASSWORD) => client.post("me/email", { email, currentPassword });

test("a mistyped email is corrected by a link to the new one, and bookings and search follow", async () => {
  const { asha, desk, visitor, mailTo, show } = await startDesk();
  const { id } = (await asha.book()).body;
  const found = async (path, search) => (await desk.get(path, { search })).body.total;
  const logIn = async (email) => (await visitor.post("sessions", { email, password: PASSWORD })).status;
  await visitor.post("password-resets", { email: ASHA });
  const strangersToken = lastToken(await mailTo(ASHA));
  await askToChange(asha, NEW);
  const token = lastToken(await mailTo(NEW));
  expect(await logIn(NEW)).toBe(401);

  expect((await asha.post("me/verify-email", { token })).body.email).toBe(NEW);

  expect((await asha.post("me/verify-email", { token })).status).toBe(200);
  expect((await asha.get("me")).body).toMatchObject({ email: NEW, emailVerified: true });
  expect(await logIn(NEW)).toBe(201);
  expect(await logIn(ASHA)).toBe(401);
  expect((await visitor.post("passwords", { token: strangersToken, password: "a stranger's" })).status).toBe(410);
  expect((await show(id)).contactEmail).toBe(NEW);
  expect(await found("admin/bookings", NEW)).toBe(1);
  expect(await found("admin/bookings", ASHA)).toBe(0);
  expect(await found("admin/customers", NEW)).toBe(1);
  const told = (await mailTo(ASHA)).filter(({ subject }) => subject.startsWith("Your email was changed"));
  expect(told).toHaveLength(1);
  expect(told[0].text).not.toContain(NEW);
});

test("changing an email needs the password, a free address, and the newest link in the same account", async () => {
  const { asha, register, mailTo } = await startDesk();
  const bala = await register("bala");
  expect((await askToChange(asha, NEW, "a guess")).body.fieldErrors).toHaveProperty("currentPassword");
  expect((await askToChange(asha, BALA)).body.code).toBe("email_taken");

  await askToChange(asha, "slip@example.com");
  const slip = lastToken(await mailTo("slip@example.com"));
  await askToChange(asha, NEW);
  const token = lastToken(await mailTo(NEW));

  expect((await asha.post("me/verify-email", { token: slip })).status).toBe(410);
  expect((await bala.post("me/verify-email", { token })).status).toBe(410);
  await register("right");
  expect((await asha.post("me/verify-email", { token })).body.code).toBe("email_taken");
  expect((await asha.get("me")).body.email).toBe(ASHA);
});

test("a new password ends a change of email that was asked for with the old one", async () => {
  const { asha, url, mailTo } = await startDesk();
  await askToChange(asha, NEW);
  const token = lastToken(await mailTo(NEW));

  const { body } = await asha.post("me/password", { currentPassword: PASSWORD, password: "a new password" });

  expect((await apiClient(url, body.token).post("me/verify-email", { token })).status).toBe(410);
});
