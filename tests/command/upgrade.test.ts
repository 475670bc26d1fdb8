import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MIGRATION_NAMES } from "@drivesaathi/shared/runtime/migrations";
import Sqlite from "better-sqlite3";
import { Kysely } from "kysely";
import { expect, test } from "vitest";
import { migratorFor } from "../../booking-service/src/platform/database/migrate.ts";
import { sqliteDialect } from "../../booking-service/src/platform/database/sqlite.ts";
import { codePath } from "../../cli/src/paths.ts";
import { OWNER, PASSWORD } from "../support/api-client.ts";
import { readFirmBack, STORY_ENDS_AT } from "../support/firm-story.ts";
import { productClock } from "../support/product-clock.ts";
import { RELEASES } from "../support/releases.ts";
import { emptyProduct, outcomeOf, startForTest } from "../support/test-product.ts";

const FIXTURES = codePath("tests/fixtures");

test("this release has left a fixture", () => {
  expect(RELEASES).toContain(MIGRATION_NAMES.at(-1));
});

test.each(RELEASES)("data stored at %s opens whole", async (release) => {
  const env = await emptyProduct();
  expect(await outcomeOf(["restore", join(FIXTURES, release, "data.tar.gz")], env)).toMatchObject({ code: 0 });
  const product = await startForTest({ ...env, ...productClock(env.DATA_DIR, STORY_ENDS_AT).settings });

  const expected = JSON.parse(readFileSync(join(FIXTURES, release, "expected.json"), "utf8"));
  expect(await readFirmBack(product)).toMatchObject(expected);
  const desk = await product.api.logIn(OWNER);
  for (const { id, contactName: name, contactPhone: phone } of expected.bookings.filter((each) => each.contactPhone)) {
    const { customerRecordId } = (await desk.get(`admin/bookings/${id}`)).body;
    expect((await desk.get("admin/customer-records", { search: phone })).body.items).toMatchObject([
      { id: customerRecordId, name, phone },
    ]);
  }
  const { jobUrl, guestUrl } = expected.bookings.find(({ status }) => status === "confirmed");
  for (const link of [jobUrl, guestUrl])
    expect((await fetch(product.siteUrl + link, { redirect: "manual" })).status, link).toBe(200);
  expect(desk.account).toMatchObject({ role: "staff", staffRole: "owner" });
  expect((await product.api.logIn({ email: "asha@example.com", password: PASSWORD })).account.fullName).toBe("asha");

  const [post] = expected["blog-posts?status=published"];
  const tag = expected["meta-tags?"].find(({ page_path }) => page_path === "/blog");
  const editor = await product.cms.asEditor();
  for (const [type, { documentId }] of Object.entries({ "blog-post": post, "meta-tag": tag })) {
    const path = `/content-manager/collection-types/api::${type}.${type}/${documentId}?locale=hi`;
    expect((await editor.send("PUT", path, { title: "अनुवाद" })).status, type).toBe(200);
  }
  expect(await (await fetch(`${product.siteUrl}/blog/${post.slug}`)).text()).toContain(post.title);
});

test("older data is backed up before it is migrated, and newer data is refused untouched", async () => {
  const env = await emptyProduct();
  const path = join(env.DATA_DIR, "bookings.sqlite");
  const db = new Kysely({ dialect: sqliteDialect(path) });
  await migratorFor(db, "sqlite").migrateTo(MIGRATION_NAMES.at(-2));
  await db.destroy();

  await (await startForTest(env, "--only", "service")).stop();
  const [backup] = readdirSync(join(env.DATA_DIR, "backups")).filter((name) => name.startsWith("before-"));
  const manifest = execFileSync("tar", ["-xzOf", join(env.DATA_DIR, "backups", backup), "manifest.json"]);
  expect(JSON.parse(manifest).migrations).toEqual(MIGRATION_NAMES.slice(0, -1));

  new Sqlite(path).exec("insert into kysely_migration values ('999-future', '2099-01-01')").close();
  const before = readFileSync(path);
  expect(await outcomeOf(["start"], env)).toEqual({
    code: 1,
    output: expect.stringContaining("comes from a newer release"),
  });
  expect([readFileSync(path).equals(before), existsSync(join(env.DATA_DIR, "cms"))]).toEqual([true, false]);
});

test("a backup is taken each day, and only the newest are kept", async () => {
  const env = await emptyProduct({ BACKUP_DAYS: "2" });
  const folder = join(env.DATA_DIR, "backups");
  mkdirSync(folder);
  for (const name of ["daily-2020-01-01", "daily-2020-01-02", "my-own"])
    writeFileSync(join(folder, `${name}.tar.gz`), "");

  await startForTest({ ...env, ...productClock(env.DATA_DIR, "2030-03-01T20:00Z").settings }, "--only", "service");
  await expect
    .poll(() => readdirSync(folder), { timeout: 60_000 })
    .toEqual(["daily-2020-01-02.tar.gz", "daily-2030-03-02.tar.gz", "my-own.tar.gz"]);
});

test("the package depends on the versions that the parts were tested with", () => {
  const dependenciesOf = (folder) => JSON.parse(readFileSync(codePath(folder, "package.json"), "utf8")).dependencies;
  const parts = ["booking-service", "site", "cms", "cli"].map(dependenciesOf);
  for (const [name, version] of Object.entries(dependenciesOf("."))) {
    expect([...new Set(parts.flatMap((part) => part[name] ?? []))], name).toEqual([version]);
  }
});
