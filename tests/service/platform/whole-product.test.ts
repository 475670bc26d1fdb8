import { afterAll, beforeAll, expect, inject, onTestFinished, test } from "vitest";
import { apiClient, OWNER, PASSWORD } from "../../support/api-client.ts";
import { cmsClient } from "../../support/cms-client.ts";
import { joinProduct } from "../../support/colleagues.ts";
import { mailedLink } from "../../support/mail-files.ts";
import { createPostgresDatabase } from "../../support/postgres.ts";
import { productEnvironment, runCommand, startProduct } from "../../support/product.ts";
import { scratchFolder } from "../../support/scratch-folder.ts";

const folder = scratchFolder();
let product: Awaited<ReturnType<typeof startProduct>>;
// Strapi allows an address five logins in five minutes, so the tests share one.
let ownerInStrapi: ReturnType<typeof cmsClient>;

beforeAll(async () => {
  const postgres = inject("postgresServer");
  const DATABASE_URL = postgres ? await createPostgresDatabase(postgres) : "";
  product = await startProduct(await productEnvironment(folder.path, { DATABASE_URL, MAX_MESSAGES_PER_HOUR: "3" }));
  ownerInStrapi = await product.cms.asEditor();
});

afterAll(async () => {
  await product?.stop();
  folder.remove();
});

const statusCounts = (replies) =>
  replies.reduce((counts, { status }) => Object.assign(counts, { [status]: (counts[status] ?? 0) + 1 }), {});
const atOnce = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));
const page = async (path) => (await fetch(product.siteUrl + path)).text();

test("nothing is readable without the token, which can do only what the site does", async () => {
  for (const path of ["/api/blog-posts", "/api/meta-tags", "/api/contact-queries", "/api/upload/files"]) {
    expect((await cmsClient(product.cmsUrl).send("GET", path)).status, path).toBe(401);
  }
  expect((await product.cms.send("GET", "/api/upload/files")).status).toBe(403);
  expect((await product.cms.send("GET", "/admin/users")).status).toBe(401);
  const tokens = await ownerInStrapi.send("GET", "/admin/api-tokens");
  expect(tokens.body.data.map(({ name, type }) => [name, type]).sort()).toEqual([
    ["booking-service", "custom"],
    ["site", "custom"],
  ]);
  expect((await product.cms.send("POST", "/api/tasks/remove-editor", { email: OWNER.email })).status).toBe(403);
});

test("no editor can renew, change or delete the tokens of the product's own parts", async () => {
  for (const { id } of (await ownerInStrapi.send("GET", "/admin/api-tokens")).body.data) {
    const path = `/admin/api-tokens/${id}`;
    for (const request of [
      ["POST", `${path}/regenerate`],
      ["PUT", path, { name: "mine", type: "read-only" }],
      ["DELETE", path],
    ]) {
      expect((await ownerInStrapi.send(...request)).body.error.message).toContain("cannot be changed here");
    }
  }
  expect((await product.cms.send("GET", "/api/contact-queries")).status).toBe(200);
});

test("a title in any script gets a usable slug of its own", async () => {
  const slugs = [];
  for (const title of ["Don't Drive Tired: 5 Tips", "पुणे से गोवा", "पुणे से गोवा", "🚗❤️", "???"]) {
    slugs.push((await product.cms.addPost({ title })).slug);
  }
  expect(slugs).toEqual(["dont-drive-tired-5-tips", "पुणे-से-गोवा", "पुणे-से-गोवा-2", "post", "post-2"]);
  expect(await page("/blog/पुणे-से-गोवा-2")).toMatch(/<h1[^>]*>पुणे से गोवा</);
});

test("of twenty posts with one slug, or tags for one path, one is stored", async () => {
  const posts = await atOnce(20, (index) =>
    product.cms.savePost({ title: "Race", slug: "race" }, index % 2 ? "draft" : "published"),
  );
  const tags = await atOnce(20, (index) =>
    product.cms.send("POST", "/api/meta-tags", { data: { page_path: index % 2 ? "race/" : "/race" } }),
  );

  expect([statusCounts(posts), statusCounts(tags)]).toEqual([
    { 201: 1, 400: 19 },
    { 201: 1, 400: 19 },
  ]);
});

test("the site filters by whole tags and categories, in any letter case", async () => {
  await product.cms.addPost({
    title: "On Art",
    category: "Fine Things",
    tags: [{ name: "Art" }, { name: "Old Cars" }],
  });
  await product.cms.addPost({ title: "On Hearts", tags: [{ name: "Heart" }] });

  for (const query of ["tag=art", "tag=Old Cars", "category=fine-things"]) {
    expect((await page(`/blog?${query}`)).match(/<h2>On \w+/g), query).toEqual(["<h2>On Art"]);
  }
  expect(await page("/blog?tag=%00%25&page=99999")).toContain("No blog posts available yet");
});

test("a message sent twice gets one ticket, and one address can send only so many", async () => {
  const send = (address, message) =>
    product.cms.send(
      "POST",
      "/api/contact-queries",
      { data: { name: "Sample", email: "a@example.com", message } },
      { "x-client-address": address },
    );

  const twice = await atOnce(2, () => send("first", "Hello"));
  expect(twice.map(({ body }) => body.data.ticket)).toEqual(["Q-1001", "Q-1001"]);
  expect(statusCounts(await atOnce(6, (index) => send("second", `Message ${index}`)))).toEqual({ 201: 3, 429: 3 });
  expect((await send("third", "Another")).status).toBe(201);
});

const tokenMailed = async (kind, email) => (await mailedLink(product, kind, email)).searchParams.get("token");
const patiently = { timeout: 20_000, interval: 200 };

const caughtUp = (desk) =>
  expect.poll(async () => (await desk.get("admin/dashboard")).body.attention.waitingCmsTasks, patiently).toBe(0);

/** A colleague who has accepted, is logged in to both admins, and has then taken another address in Strapi. */
async function strayingColleague(name) {
  const desk = await product.api.logIn(OWNER);
  const [email, strayEmail] = [`${name}@example.com`, `${name}-private@example.com`];
  await desk.post("admin/staff", { fullName: name, email });
  const { body } = await product.api.post("passwords", {
    token: await tokenMailed("invite", email),
    password: PASSWORD,
  });
  await caughtUp(desk);
  const inStrapi = await product.cms.asEditor({ email, password: PASSWORD });
  expect((await inStrapi.send("PUT", "/admin/users/me", { email: strayEmail })).status).toBe(200);
  const remove = async () => (await desk.send("DELETE", `admin/staff/${body.account.id}`)).body.outcome;
  return { desk, email, strayEmail, inSite: apiClient(product.serviceUrl, body.token), inStrapi, remove };
}

const statusIn = async (editor) => (await editor.send("GET", "/admin/users/me")).status;

test("removal shuts a colleague out of both admins, under any address, with the logins and tokens that they made", async () => {
  const { desk, strayEmail, inSite, inStrapi, remove } = await strayingColleague("colleague");
  const makeToken = async (editor, name) => {
    const { body } = await editor.send("POST", "/admin/api-tokens", { name, type: "read-only", lifespan: null });
    return cmsClient(product.cmsUrl, body.data.accessKey);
  };
  const [theirToken, ownersToken] = [
    await makeToken(inStrapi, "theirs"),
    await makeToken(ownerInStrapi, "the owner's"),
  ];
  const roles = (await inStrapi.send("GET", "/admin/users/me")).body.data.roles.map(({ id }) => id);
  const spare = await inStrapi.send("POST", "/admin/users", { email: "spare@example.com", firstname: "Spare", roles });
  const { body } = await cmsClient(product.cmsUrl).send("POST", "/admin/register", {
    registrationToken: spare.body.data.registrationToken,
    userInfo: { firstname: "Spare", password: "A spare password 1" },
  });
  const spareLogin = cmsClient(product.cmsUrl, body.data.token);
  expect((await inSite.get("admin/bookings")).status).toBe(200);
  expect(await statusIn(spareLogin)).toBe(200);
  expect((await theirToken.send("GET", "/api/blog-posts")).status).toBe(200);

  expect(await remove()).toBe("removed");

  expect((await inSite.get("admin/bookings")).status).toBe(401);
  expect(await statusIn(inStrapi)).toBe(401);
  expect(await product.cms.asEditor({ email: strayEmail, password: PASSWORD })).toBeUndefined();
  expect(await statusIn(spareLogin)).toBe(401);
  expect((await theirToken.send("GET", "/api/blog-posts")).status).toBe(401);
  expect((await ownersToken.send("GET", "/api/blog-posts")).status).toBe(200);
  const { logins, tokens } = (await desk.get("admin/strapi-access")).body;
  expect(logins.filter(({ open }) => open)).toMatchObject([
    { accountId: desk.account.id, email: OWNER.email, open: true },
  ]);
  expect(tokens).toEqual(["the owner's"]);
});

test("only owners and editors get into Strapi, and it follows a change of role", async () => {
  const desk = await product.api.logIn(OWNER);
  const colleague = await joinProduct(product, desk, "dispatcher");
  onTestFinished(() => desk.send("DELETE", `admin/staff/${colleague.account.id}`));
  const become = async (staffRole) =>
    (await desk.put(`admin/staff/${colleague.account.id}/role`, { staffRole })).body.strapi;
  const enter = async () => {
    await caughtUp(desk);
    return product.cms.asEditor(colleague.login);
  };
  const usersFor = async (editor) => (await editor.send("GET", "/admin/users")).status;
  expect(await enter()).toBeUndefined();

  expect(await become("editor")).toBe("at_next_login");
  await product.api.logIn(colleague.login);
  const inStrapi = await enter();
  expect([await statusIn(inStrapi), await usersFor(inStrapi)]).toEqual([200, 403]);

  expect(await become("owner")).toBe("changed");
  const asOwner = await enter();
  expect(await usersFor(asOwner)).toBe(200);

  expect(await become("accountant")).toBe("changed");
  expect(await statusIn(asOwner)).toBe(401);
  expect(await enter()).toBeUndefined();
});

test("a colleague's one Strapi login follows their password and their email, and is forgotten when they close", async () => {
  const { desk, email, inSite, inStrapi, remove } = await strayingColleague("mover");
  const before = (await desk.get("admin/strapi-access")).body.logins.length;
  const password = "a second password";
  const { body } = await inSite.post("me/password", { currentPassword: PASSWORD, password });
  await caughtUp(desk);
  expect(await statusIn(inStrapi)).toBe(401);

  const [mover, moved] = [apiClient(product.serviceUrl, body.token), { email: "moved@example.com", password }];
  const data = { name: "Sample", email, message: "Sent before the change" };
  await product.cms.send("POST", "/api/contact-queries", { data }, { "x-client-address": "mover" });
  await mover.post("me/email", { email: moved.email, currentPassword: password });
  await mover.post("me/verify-email", { token: await tokenMailed("change-email", moved.email) });
  await caughtUp(desk);
  expect(await product.cms.asEditor(moved)).toBeDefined();
  expect((await product.cms.send("GET", `/api/contact-queries?filters[email]=${moved.email}`)).body.data).toHaveLength(
    1,
  );

  await remove();
  await (await product.api.logIn(moved)).post("me/close", { currentPassword: password });
  await caughtUp(desk);
  const users = (await ownerInStrapi.send("GET", "/admin/users")).body.data.results;
  expect(users).toHaveLength(before);
  expect(JSON.stringify(users)).not.toMatch(/mover|moved/);
});

test("a removal that finds no login in Strapi says so", async () => {
  const { inStrapi, remove } = await strayingColleague("deleted");
  const { id } = (await inStrapi.send("GET", "/admin/users/me")).body.data;
  await ownerInStrapi.send("DELETE", `/admin/users/${id}`);

  expect(await remove()).toBe("no_strapi_login");
});

test("a verified customer's messages are in their download, and go when they close their account", async () => {
  const email = "leaver@example.com";
  const leaver = await product.api.register("leaver");
  await leaver.post("me/verify-email", { token: await tokenMailed("verify", email) });
  await product.cms.send(
    "POST",
    "/api/contact-queries",
    { data: { name: "Leaver", email, message: "Remember me" } },
    { "x-client-address": "leaver" },
  );
  const login = await fetch(`${product.siteUrl}/login`, {
    method: "POST",
    body: new URLSearchParams({ email, password: PASSWORD }),
    redirect: "manual",
  });
  const cookie = login.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  const download = await (await fetch(`${product.siteUrl}/account/data.json`, { headers: { cookie } })).json();
  expect(download).toMatchObject({ account: { email }, contactQueries: [{ message: "Remember me" }] });

  await leaver.post("me/close", { currentPassword: PASSWORD });

  await expect
    .poll(
      async () => (await product.cms.send("GET", `/api/contact-queries?filters[email]=${email}`)).body.data,
      patiently,
    )
    .toEqual([]);
});

test("removing the sample data takes the sample posts too, and no others", async () => {
  const { title } = await product.cms.addPost({});
  await (await product.api.logIn(OWNER)).send("DELETE", "admin/sample-data");

  await expect.poll(() => page("/rss.xml"), patiently).not.toContain("Hill Trip");
  expect(await page("/rss.xml")).toContain(title);
});

test("reset-password rescues the owner in both admins, whatever address they gave Strapi", async () => {
  const strayed = await ownerInStrapi.send("PUT", "/admin/users/me", { email: "owner-private@example.com" });
  expect(strayed.status).toBe(200);
  const run = runCommand(["reset-password"], product.env);
  expect(await run.exitCode).toBe(0);
  const rescued = { email: OWNER.email, password: /Password +(\S+)/.exec(run.stdout)[1] };

  const desk = await product.api.logIn(rescued);
  await caughtUp(desk);
  expect(await statusIn(ownerInStrapi)).toBe(401);
  expect(await product.cms.asEditor(rescued)).toBeDefined();
  expect((await product.api.post("sessions", OWNER)).status).toBe(401);

  const wrong = runCommand(["reset-password", "nobody@example.com"], product.env);
  expect([await wrong.exitCode, wrong.stderr]).toEqual([1, `Name one of the staff: ${OWNER.email}.\n`]);
});
