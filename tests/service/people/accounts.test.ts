import { domainToASCII } from "node:url";
import { expect, test } from "vitest";
import { apiClient, OWNER, PASSWORD } from "../../support/api-client.ts";
import { lastToken } from "../../support/mail-files.ts";
import { startDesk, startService } from "../../support/service.ts";

// As release 005-scale made them, with the tests' AUTH_SECRET.
const STORED_TOKEN = "kZzBhB9kNTpclZchoWZLSVRVJQhVfWmN.CJK2er8zoTiA4Nj9iFL2+3blOCXxYlt/lSskBN9b6P0=";
const STORED_HASH =
  "260ec384c8a7fd2622db67e415cfe100:4ddc7dde79c4ada9c781d11aab3b60c97779a644680fa793a183d08002300be710a67ce768088256dc86f75e4336dd6fa63b806c2602f26191688f02d14cc66e";
const asha = { fullName: "आशा राव", email: "asha@example.com", password: PASSWORD };

test("registering logs in a customer and records when the notice was accepted", async () => {
  const { visitor } = await startService({ now: "2030-03-01T03:30:00Z" });

  const reply = await visitor.post("accounts", {
    ...asha,
    fullName: " आशा राव ",
    email: " Asha@Example.COM ",
    role: "staff",
  });

  expect(reply.status).toBe(201);
  expect(reply.body.account).toMatchObject({
    fullName: "आशा राव",
    email: "asha@example.com",
    role: "customer",
    noticeAcceptedAt: "2030-03-01T03:30:00.000Z",
  });
});

test("an email registers once, even when sent together in different letter case", async () => {
  const { visitor } = await startService();
  const replies = await Promise.all(
    ["asha@example.com", "ASHA@example.com"].map((email) => visitor.post("accounts", { ...asha, email })),
  );
  expect(replies.map((reply) => reply.body.code ?? reply.status).sort()).toEqual([201, "email_taken"]);
});

test("a bad registration names the field", async () => {
  const { visitor } = await startService();
  for (const [field, value] of [
    ["fullName", "  "],
    ["fullName", "a".repeat(121)],
    ["fullName", "nul\0"],
    ["email", "asha"],
    ["password", "1234567"],
    ["password", "a".repeat(129)],
  ]) {
    const { status, body } = await visitor.post("accounts", { ...asha, [field]: value });
    expect([status, Object.keys(body.fieldErrors)]).toEqual([400, [field]]);
  }
});

test("a wrong password, an unknown email and a customer at the staff door get the same answer", async () => {
  const { visitor, register } = await startService();
  await register("asha");
  for (const change of [
    { password: "wrong" },
    { password: "x".repeat(500) },
    { email: "nobody@example.com" },
    { email: "nobody" },
    { role: "staff" },
  ]) {
    expect(await visitor.post("sessions", { ...asha, ...change })).toMatchObject({
      status: 401,
      body: { code: "invalid_credentials", detail: "Invalid email or password." },
    });
  }
});

test("logging out ends that session and no other", async () => {
  const { visitor, register } = await startService();
  const phone = await register("asha");
  const laptop = await visitor.logIn({ email: "ASHA@example.com", password: PASSWORD });

  expect((await phone.send("DELETE", "sessions/current")).status).toBe(204);

  expect((await phone.get("me")).status).toBe(401);
  expect((await laptop.get("me")).status).toBe(200);
});

test("what the database holds is not enough to log in with", async () => {
  const { visitor, register, db } = await startService();
  await register("asha");
  const { token } = await db.selectFrom("sessions").select("token").executeTakeFirstOrThrow();

  expect((await visitor.send("GET", "me", undefined, { authorization: `Bearer ${token}` })).status).toBe(401);
  expect(JSON.stringify(await db.selectFrom("credentials").selectAll().execute())).not.toContain(PASSWORD);
});

test("ten failed logins lock an account for fifteen minutes, however fast they come", async () => {
  const { visitor, register, setClock } = await startService({ now: "2030-03-01T09:00Z" });
  await register("asha");

  const guesses = await Promise.all(
    Array.from({ length: 14 }, () => visitor.post("sessions", { ...asha, password: "guess" })),
  );

  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  setClock("2030-03-01T09:14Z");
  expect(await visitor.post("sessions", asha)).toMatchObject({ status: 429, body: { code: "too_many_attempts" } });
  expect((await visitor.post("sessions", OWNER)).status).toBe(201);
  setClock("2030-03-01T09:15Z");
  expect((await visitor.post("sessions", asha)).status).toBe(201);
});

test("logins are limited by address, and only the site may say what the address is", async () => {
  const { visitor, environment } = await startService({ env: { MAX_LOGINS_PER_MINUTE: "2" } });
  const statusesFrom = async (siteKey, addresses) => {
    const statuses = [];
    for (const address of addresses) {
      statuses.push(
        (await visitor.post("sessions", OWNER, { "x-site-key": siteKey, "x-client-address": address })).status,
      );
    }
    return statuses;
  };

  expect(await statusesFrom(environment.SITE_KEY, ["a", "a", "a", "b"])).toEqual([201, 201, 429, 201]);
  expect(await statusesFrom("a guess", ["c", "d", "e"])).toEqual([201, 201, 429]);
  expect((await visitor.post("accounts", asha)).status).toBe(429);
});

test("in a rush, each answer says what was saved, and a login that is turned away is not a failed one", async () => {
  const { url, db } = await startService({ env: { MAX_LOGINS_PER_MINUTE: "1000" } });
  const replies = await Promise.all(
    Array.from({ length: 200 }, async (_, index) => {
      const [path, email] = [index % 2 ? "accounts" : "sessions", `rush-${index}@example.com`];
      const { status, headers } = await fetch(`${url}/api/v1/${path}`, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ ...asha, email }),
      });
      return { email, answer: `${path} ${status}`, retryAfter: headers.get("retry-after") };
    }),
  );
  const given = (wanted) => replies.filter(({ answer }) => answer === wanted);
  const emailsOf = (rows) => new Set(rows.map(({ email }) => email));

  expect(new Set(replies.map(({ answer }) => answer))).toEqual(
    new Set(["accounts 201", "accounts 503", "sessions 401", "sessions 503"]),
  );
  const saved = await db.selectFrom("accounts").select("email").where("role", "=", "customer").execute();
  expect(emailsOf(saved)).toEqual(emailsOf(given("accounts 201")));
  const failed = await db.selectFrom("attempts").select("key").where("key", "like", "password:%").execute();
  expect(failed).toHaveLength(given("sessions 401").length);
  expect(given("accounts 503")[0].retryAfter).toMatch(/^\d+$/);
});

test("a session and a password that an earlier release stored still work", async () => {
  const { db, url, visitor, register } = await startService();
  const { account } = await register("asha");
  await db
    .updateTable("sessions")
    .set({ token: STORED_TOKEN.split(".")[0] })
    .execute();
  await db.updateTable("credentials").set({ password: STORED_HASH }).where("userId", "=", account.id).execute();

  for (const token of [STORED_TOKEN, encodeURIComponent(STORED_TOKEN)])
    expect((await apiClient(url, token).get("me")).body.id).toBe(account.id);
  expect((await visitor.post("sessions", { ...asha, password: "a stored password" })).status).toBe(201);
});

test("an address in any script can login and reset its password, however a browser spells it", async () => {
  const { visitor, smtp, mailTo } = await startDesk();
  await visitor.post("accounts", { ...asha, email: "r@उदाहरण.भारत" });
  const email = `R@${domainToASCII("उदाहरण.भारत")}`;
  expect((await visitor.post("sessions", { email, password: PASSWORD })).status).toBe(201);

  await visitor.post("password-resets", { email });
  await mailTo(email);

  const { body } = await visitor.post("passwords", { token: lastToken(smtp.received), password: "a new password" });
  expect(body.account.email).toBe("r@उदाहरण.भारत");
});
