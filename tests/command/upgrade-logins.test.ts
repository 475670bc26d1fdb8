import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { codePath } from "../../cli/src/paths.ts";
import { OWNER } from "../support/api-client.ts";
import { emptyProduct, outcomeOf, startForTest } from "../support/test-product.ts";

const at = (name) => `${name}@example.com`;

// Each has the owner's password in Strapi, where a login was tied to an account by its address alone.
const PEOPLE = [
  { name: "steady", role: "staff", inStrapi: "steady" },
  { name: "strayed", role: "staff", inStrapi: "strayed-private" },
  { name: "renamed", role: "staff", inStrapi: "renamed-private", firstname: "Another Name" },
  { name: "removed", role: "customer", inStrapi: "removed-private" },
  { name: "leaving", role: "customer", inStrapi: "leaving" },
  { name: "writer", inStrapi: "writer", strapiRole: "strapi-editor" },
];

function addColleagues(dataDir) {
  const [service, cms] = ["bookings.sqlite", "cms/content.sqlite"].map((file) => new Sqlite(join(dataDir, file)));
  const { password } = cms.prepare("select password from admin_users").get();
  for (const { name, role, inStrapi, firstname = name, strapiRole = "strapi-super-admin" } of PEOPLE) {
    if (role)
      service
        .prepare("insert into accounts (id, name, email, role, created_at, updated_at) values (?, ?, ?, ?, ?, ?)")
        .run(name, name, at(name), role, "2031-01-01T00:00:00.000Z", "2031-01-01T00:00:00.000Z");
    const { lastInsertRowid } = cms
      .prepare("insert into admin_users (firstname, email, password, is_active, blocked) values (?, ?, ?, 1, 0)")
      .run(firstname, at(inStrapi), password);
    cms
      .prepare("insert into admin_users_roles_lnk (user_id, role_id) select ?, id from admin_roles where code = ?")
      .run(lastInsertRowid, strapiRole);
  }
  cms.prepare("update admin_users set email = ?, firstname = 'The Owner' where id = 1").run(at("owner-private"));

  const queue = service.prepare("insert into cms_tasks (kind, json) values (?, ?)");
  queue.run("remove-editor", JSON.stringify({ email: at("leaving") }));
  queue.run("set-editor", JSON.stringify({ email: at("steady"), fullName: "steady", bcryptHash: password }));
  for (const db of [service, cms]) db.close();
}

test("an upgrade ties Strapi's logins to the staff, and shuts out a super admin who matches nobody", async () => {
  const env = await emptyProduct();
  await outcomeOf(["restore", codePath("tests/fixtures/005-scale/data.tar.gz")], env);
  addColleagues(env.DATA_DIR);

  const product = await startForTest(env);

  const desk = await product.api.logIn(OWNER);
  await expect
    .poll(async () => (await desk.get("admin/dashboard")).body.attention.waitingCmsTasks, { timeout: 30_000 })
    .toBe(0);
  expect((await desk.get("admin/strapi-access")).body.logins).toMatchObject([
    { email: at("owner-private"), accountId: desk.account.id, open: true },
    { email: at("steady"), accountId: "steady", open: true },
    { email: at("strayed-private"), accountId: "strayed", open: true },
    { email: at("renamed-private"), accountId: null, open: false },
    { email: at("removed-private"), accountId: null, open: false },
    { email: at("leaving"), accountId: null, open: false },
    { email: at("writer"), accountId: null, open: true },
  ]);
  const logIn = (name) => product.cms.asEditor({ ...OWNER, email: at(name) });
  expect(await logIn("removed-private")).toBeUndefined();
  expect(await logIn("strayed-private")).toBeDefined();

  expect((await desk.send("DELETE", "admin/staff/strayed")).body.outcome).toBe("removed");
  expect(await logIn("strayed-private")).toBeUndefined();
});
