import { expect, test } from "vitest";
import { deleteOldApplications } from "../../../booking-service/src/fleet/applications/application-store.ts";
import { joinDesk } from "../../support/colleagues.ts";
import { dumpTables } from "../../support/dump-tables.ts";
import { ok } from "../../support/money-desk.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { GOOD_PICTURES } from "../../support/sample-images.ts";
import { startDesk } from "../../support/service.ts";
import { outcome } from "../../support/texting-desk.ts";

test("an application is private, joins the roster once if approved, and is erased either way", async () => {
  const service = await startDesk();
  const { desk, visitor, db, deps, setRules, setClock } = service;
  const inPune = await joinDesk(service, "dispatcher", { cities: ["Pune"] });
  const picture = (await GOOD_PICTURES["a PNG"]()).toString("base64");
  const details = { ...DRIVER, city: "pune", licenceNumber: "XX00 123", licenceExpiresOn: "2040-01-01" };
  const apply = (changes) =>
    visitor.post("applications", { ...details, photo: picture, licence: picture, wantsTexts: true, ...changes });
  const listed = async (who) => (await ok(who.get("admin/applications"))).items;
  const stored = async (pattern) => (await dumpTables(db)).filter((row) => pattern.test(row));

  for (const [field, value] of Object.entries({ licence: "AAAA", photo: "AAAA", licenceExpiresOn: "2030-02-28" }))
    expect(Object.keys((await apply({ [field]: value })).body.fieldErrors)).toEqual([field]);
  await Promise.all([ok(apply()), ok(apply())]);
  await ok(apply({ name: "Private Applicant", city: "Delhi", phone: "6000000077" }));
  const [wanted, unwanted] = await listed(desk);
  expect([await listed(inPune), (await listed(desk)).length]).toEqual([[wanted], 2]);

  const licenceOf = ({ id }) => inPune.get(`admin/applications/${id}/pictures/licence`);
  expect([(await licenceOf(wanted)).type, (await licenceOf(unwanted)).status]).toEqual(["image/webp", 404]);
  const approve = (who, { id }, changes) => who.post(`admin/applications/${id}/approve`, { ...details, ...changes });
  const decline = (who, { id }) => outcome(who.send("DELETE", `admin/applications/${id}`));
  const gone = "not_found.application";
  expect([await outcome(approve(inPune, unwanted)), await decline(inPune, unwanted)]).toEqual([gone, gone]);
  expect((await approve(inPune, wanted, { city: "Delhi" })).status).toBeGreaterThanOrEqual(400);

  const replies = await Promise.all([approve(inPune, wanted), approve(desk, wanted)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 404]);
  const { id } = replies.find(({ status }) => status === 201).body;
  expect(await ok(desk.get(`admin/drivers/${id}`))).toMatchObject({ name: DRIVER.name, consent: "agreed" });
  expect((await visitor.get(`drivers/${id}/photo`)).type).toBe("image/webp");
  const sameNumber = { name: "Private Applicant", licenceNumber: "XX00 456" };
  expect(await outcome(approve(desk, unwanted, sameNumber))).toBe("driver_exists.phone");
  expect([await decline(desk, unwanted), await decline(desk, unwanted)]).toEqual([200, gone]);
  expect(await stored(/^applications|Private Applicant|6000000077/)).toEqual([]);

  const flood = [];
  for (let age = 40; age < 46; age++) flood.push(await outcome(apply({ age })));
  expect(flood).toEqual([...Array(5).fill(201), "too_many_attempts.applications"]);
  await ok(setRules({ takesApplications: false }));
  setClock("2030-05-31T09:00+05:30");
  await deleteOldApplications(deps);
  expect([await outcome(apply()), await stored(/^applications/)]).toEqual(["not_allowed_now.no_applications", []]);
});
