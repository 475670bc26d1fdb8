import { randomUUID } from "node:crypto";
import { expect } from "@playwright/test";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { DRIVER } from "../../support/sample-driver.ts";
import { siteCookie } from "../../support/site-login.ts";
import { newCustomer, test } from "../fixtures.ts";

const textOf = async (url, headers) => (await fetch(url, { headers })).text();

/** `madeFor` is the request that a copy was made for, so two replies with the same one came from one rendering. */
async function visit(url, cookie) {
  const response = await fetch(url, { headers: cookie ? { cookie } : {} });
  return { html: await response.text(), madeFor: response.headers.get("x-rendered-for") };
}

test("a cached page holds nothing of anyone's, and follows who is logged in", async ({ product }) => {
  const url = `${product.siteUrl}/drivers`;
  const name = `Sample ${randomUUID().slice(0, 8)}`;
  const registered = await fetch(`${product.siteUrl}/login?tab=register`, {
    method: "POST",
    body: new URLSearchParams({
      fullName: name,
      email: `${randomUUID()}@example.com`,
      password: PASSWORD,
      confirmPassword: PASSWORD,
    }),
    redirect: "manual",
  });
  // The session, and the toast that greets them by name on the next page.
  const newcomer = registered.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
  const logIn = async () =>
    siteCookie(product.siteUrl, { email: (await newCustomer(product)).account.email, password: PASSWORD });
  const [cookie, otherCookie] = [await logIn(), await logIn()];

  expect((await visit(url, newcomer)).html).toContain(name);
  const cookies = Array.from({ length: 10 }, () => [cookie, otherCookie, undefined]).flat();
  const pages = await Promise.all(cookies.map((each) => visit(url, each)));
  expect(pages.filter(({ html }) => html.includes(name))).toEqual([]);
  expect(pages.map(({ html }) => html.includes(">Logout<"))).toEqual(cookies.map(Boolean));

  const copiesOf = (who) => pages.filter((_, turn) => cookies[turn] === who).map(({ madeFor }) => madeFor);
  expect(pages.map(({ madeFor }) => madeFor)).not.toContain(null);
  expect(copiesOf(cookie).filter((copy) => copiesOf(otherCookie).includes(copy))).not.toEqual([]);
  expect(copiesOf(cookie).filter((copy) => copiesOf(undefined).includes(copy))).toEqual([]);

  await fetch(`${product.siteUrl}/logout`, { method: "POST", headers: { cookie } });
  expect(await textOf(url, { cookie })).not.toContain(">Logout<");
});

test("a new price and an unpublished post show at once, in every site process", async ({ product, fragileSite }) => {
  const desk = await product.api.logIn(OWNER);
  const driver = { ...DRIVER, name: "Ever Cheaper" };
  const { id } = (await desk.post("admin/drivers", driver)).body;
  const sites = [product.siteUrl, fragileSite.url];

  for (const rupees of [111, 112, 113]) {
    await desk.put(`admin/drivers/${id}`, { ...driver, hourlyRatePaise: rupees * 100 });
    for (const url of sites.flatMap((site) => [site, `${site}/drivers`]))
      expect(await textOf(url), url).toContain(`₹${rupees}<`);
  }
  await desk.put(`admin/drivers/${id}/retired`, { retired: true });

  const { documentId, slug, title } = await product.cms.addPost({});
  const showsPost = () =>
    Promise.all(
      sites.flatMap((site) =>
        ["/blog", `/blog/${slug}`].map(async (path) => (await textOf(site + path)).includes(title)),
      ),
    );
  expect(await showsPost()).toEqual([true, true, true, true]);
  await product.cms.send("POST", `/api/blog-posts/${documentId}/unpublish`);
  fragileSite.cms.set("down");
  expect(await showsPost()).toEqual([false, false, false, false]);
});

test("a page with a made-up query stays out of the cache, and assets are precompressed and immutable", async ({
  product,
}) => {
  const isServedTwice = async (path, again = path) => {
    const [first, second] = [await visit(product.siteUrl + path), await visit(product.siteUrl + again)];
    return first.madeFor !== null && first.madeFor === second.madeFor;
  };
  // A copy may expire between the two.
  await expect.poll(() => isServedTwice("/faq")).toBe(true);
  await expect.poll(() => isServedTwice("/blog?utm_source=a&page=1&gclid=b", "/blog?page=1")).toBe(true);
  expect(await isServedTwice("/faq?utm_source=a&x=1")).toBe(false);

  const [script] = /\/assets\/[\w.-]+\.js/.exec(await textOf(`${product.siteUrl}/drivers`));
  const { headers } = await fetch(product.siteUrl + script, { headers: { "accept-encoding": "br" } });
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
    "br",
    "public, max-age=31536000, immutable",
  ]);
});
