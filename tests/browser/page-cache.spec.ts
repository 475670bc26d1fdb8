import { expect } from "@playwright/test";
import { OWNER, PASSWORD } from "../support/api-client";
import { DRIVER } from "../support/sample-driver";
import { siteCookie } from "../support/site-login";
import { newCustomer, test } from "./fixtures";

const textOf = async (url, headers) => (await fetch(url, { headers })).text();

test("a cached page holds nothing of anyone's, and follows who is logged in", async ({ product }) => {
  const { email } = (await newCustomer(product)).account;
  const cookie = await siteCookie(product.siteUrl, { email, password: PASSWORD });
  const url = `${product.siteUrl}/drivers`;

  const pages = await Promise.all(Array.from({ length: 40 }, (_, turn) => textOf(url, turn % 2 ? { cookie } : {})));
  expect(pages.filter((html) => html.includes(email.split("@")[0]))).toEqual([]);
  expect(pages.map((html) => html.includes(">Logout<"))).toEqual(pages.map((_, turn) => turn % 2 === 1));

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
  // Only a page that was made for this request has its id.
  const wasCached = async (path) => !(await fetch(product.siteUrl + path)).headers.has("x-request-id");
  await expect.poll(() => wasCached("/faq")).toBe(true);
  expect([await wasCached("/faq?x=1"), await wasCached("/faq?x=1")]).toEqual([false, false]);

  const [script] = /\/assets\/[\w.-]+\.js/.exec(await textOf(`${product.siteUrl}/drivers`));
  const { headers } = await fetch(product.siteUrl + script, { headers: { "accept-encoding": "br" } });
  expect([headers.get("content-encoding"), headers.get("cache-control")]).toEqual([
    "br",
    "public, max-age=31536000, immutable",
  ]);
});
