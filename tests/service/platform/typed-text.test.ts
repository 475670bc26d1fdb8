import { sql } from "kysely";
import { expect, inject, test } from "vitest";
import { search as migration } from "../../../booking-service/src/platform/database/migrations/008-search.ts";
import { containsInAnyCase } from "../../../booking-service/src/platform/database/text-search.ts";
import { PASSWORD } from "../../support/api-client.ts";
import { generateFirm } from "../../support/generate-firm.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { startDesk, startService } from "../../support/service.ts";
import { SAME_WORDS } from "../../support/typed-text.ts";

const PHONES = ["\u202a+91 60000 00001\u202c", "६००००००००१", "0091 6000000001", "(+91) 60000–00001"];

const find = async (caller, list, search, field) =>
  (await caller.get(list, { search })).body.items.map((item) => item[field]);

test("a pasted phone number is one number in every form and search", async () => {
  const { asha, desk } = await startDesk();
  await desk.post("admin/drivers", { ...DRIVER, phone: PHONES[0], age: "३५" });
  await asha.put("me", { fullName: "Asha", phone: PHONES[1] });
  await desk.bookForCaller({ phone: PHONES[2] });

  for (const phone of PHONES) {
    expect(await find(desk, "admin/drivers", phone, "phone"), phone).toEqual(["+916000000001"]);
    expect(await find(desk, "admin/customers", phone, "phone"), phone).toEqual(["+916000000001"]);
    expect(await find(desk, "admin/bookings", phone, "contactPhone"), phone).toEqual(["+916000000001"]);
  }
});

test("the firm's phone and any GSTIN may be pasted", async () => {
  const { asha, setRules, show } = await startDesk();

  const firm = await setRules({ phone: PHONES[0], gstin: "29 AAAAA 0000 A1ZY" });
  const booking = await asha.book({ billingGstin: "27 PNEA 00000B 1D9", billingAddress: "1 Sample Road, Pune" });

  expect(firm.body).toMatchObject({ phone: "+91 60000 00001", gstin: "29AAAAA0000A1ZY" });
  expect(JSON.stringify(await show(booking.body.id))).toContain('"27PNEA00000B1D9"');
});

test("a name keeps its joiner, and is found without it", async () => {
  const { visitor, desk } = await startDesk();
  const name = "नमूना दर्\u200dया";
  await desk.post("admin/drivers", { ...DRIVER, name });
  await desk.bookForCaller({ contactName: name });
  await visitor.post("accounts", { fullName: name, email: "sample@example.com", password: PASSWORD });

  expect(await find(visitor, "drivers", "दर्या", "name")).toEqual([name]);
  expect(await find(desk, "admin/bookings", "दर्या", "contactName")).toEqual([name]);
  expect(await find(desk, "admin/customers", "दर्या", "fullName")).toEqual([name]);
});

test("an address in another script gets mail, and logs in however the browser spells it", async () => {
  const { visitor, desk, mailTo } = await startDesk();
  const [email, encoded] = ["r@उदाहरण.भारत", "r@xn--p1b6ci4b4b3a.xn--h2brj9c"];

  expect((await visitor.post("accounts", { fullName: "Sample", email, password: PASSWORD })).status).toBe(201);

  expect(await mailTo(email)).toHaveLength(1);
  expect((await visitor.logIn({ email, password: PASSWORD })).account.email).toBe(email);
  expect((await visitor.logIn({ email: encoded, password: PASSWORD })).account.email).toBe(email);
  expect(await find(desk, "admin/customers", encoded, "email")).toEqual([email]);
});

test("a whole address finds only itself, and a part finds all that have it", async () => {
  const { visitor, desk } = await startDesk();
  for (const [index, email] of ["ram@example.com", "sriram@example.com", "ram@example.com.au"].entries()) {
    await visitor.post("accounts", { fullName: "Sample", email, password: PASSWORD });
    await desk.bookForCaller({ driverId: index + 1, contactEmail: email });
  }

  expect(await find(desk, "admin/customers", "Ram@example.com", "email")).toEqual(["ram@example.com"]);
  expect(await find(desk, "admin/bookings", "Ram@example.com", "contactEmail")).toEqual(["ram@example.com"]);
  expect(await find(desk, "admin/customers", "ram@example", "email")).toHaveLength(3);
  expect(await find(desk, "admin/bookings", "ram@example", "contactEmail")).toHaveLength(3);
});

test("text that is not stored folded is found in any letter case", async () => {
  const { db } = await startService();
  const has = async (stored, typed) =>
    (await sql`select 1 where ${containsInAnyCase(sql.lit(stored), typed)}`.execute(db)).rows.length === 1;

  expect(await has("NEFT UTR123", "utr123")).toBe(true);
  expect(await has("JOSÉ", "josé")).toBe(true);
  expect(await has("josé", "JOSÉ")).toBe(true);
  expect(await has("UTR123", "u_r")).toBe(false);
});

test("the migration makes stored text and terms as they are made today, however many there are", async () => {
  const { db, deps, staff } = await startService({ env: { SAMPLE_DATA: "false" } });
  await generateFirm(db, { bookings: 2500, now: deps.now() });
  const desk = await staff();
  const name = SAME_WORDS.map(([stored]) => stored).join(" ");
  const email = "r@münchen.example";
  const driver = await desk.post("admin/drivers", { ...DRIVER, name });
  const booking = await desk.bookForCaller({ driverId: driver.body.id, contactName: name, contactEmail: email });
  expect(booking.status).toBe(201);
  await desk.post("accounts", { fullName: name, email, password: PASSWORD });
  // The first booking's account was closed.
  await sql`update bookings set search_text = id where seq = 1`.execute(db);
  await sql`delete from search_terms where seq = 1 and term not in (select id from bookings)`.execute(db);
  const read = async () => ({
    drivers: await db.selectFrom("drivers").select("searchText").orderBy("id").execute(),
    accounts: await db.selectFrom("accounts").select(["email", "searchText"]).orderBy("id").execute(),
    bookings: await db.selectFrom("bookings").select(["contactEmail", "searchText"]).orderBy("seq").execute(),
    terms: await db.selectFrom("searchTerms").selectAll().orderBy("seq").orderBy("term").execute(),
  });
  const today = await read();
  for (const statement of [
    "update drivers set search_text = 'old'",
    "update accounts set search_text = 'old', email = replace(email, 'münchen', 'xn--mnchen-3ya')",
    "update bookings set search_text = 'old', contact_email = replace(contact_email, 'münchen', 'xn--mnchen-3ya') where seq > 1",
    "insert into search_terms values ('6099999999', 1)",
  ])
    await sql.raw(statement).execute(db);

  await db
    .withoutPlugins()
    .transaction()
    .execute(async (tx) => {
      for (const step of migration(inject("postgresServer") ? "postgres" : "sqlite"))
        await (typeof step === "string" ? sql.raw(step).execute(tx) : step(tx));
    });

  expect(await read()).toEqual(today);
});
