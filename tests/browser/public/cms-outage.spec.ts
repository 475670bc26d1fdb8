import { newEditor, PAGES } from "../../support/cms-client.ts";
import { expect, fill, fillTrip, follow, openHydrated, press, test, toast } from "../fixtures.ts";

test.beforeEach(({ expectedStatuses }) => expectedStatuses.push(503));

/** Makes the site's copies stale at once, as four seconds would. */
function expireCopies(request, product, site, withdrawn = "") {
  const headers = { "x-site-key": product.siteEnvironment().SITE_KEY };
  return request.post(`${site.url}/internal/content-changed`, { headers, form: { withdrawn } });
}

for (const state of ["down", "hanging"]) {
  test(`with Strapi ${state}, pages keep their content and tags, booking works, and a message is not lost`, async ({
    page,
    product,
    fragileSite,
    customer: _,
    date,
  }) => {
    const [seen, unseen] = [await product.cms.addPost({ content: "<p>Still here</p>" }), await product.cms.addPost({})];
    for (const path of ["/blog", `/blog/${seen.slug}`])
      await page.goto(fragileSite.url + path, { waitUntil: "networkidle" });
    fragileSite.cms.set(state);
    await expireCopies(page.request, product, fragileSite);

    await page.goto(`${fragileSite.url}/blog/${seen.slug}`);
    await expect(page.getByText("Still here")).toBeVisible();
    expect(await (await page.request.get(`${fragileSite.url}/blog`)).text()).toContain(seen.title);
    await page.goto(`${fragileSite.url}/faq`);
    await expect(page).toHaveTitle("Questions About Hiring a Driver");
    expect((await page.goto(`${fragileSite.url}/blog/${unseen.slug}`)).status()).toBe(503);
    await expect(page.getByRole("main")).toHaveText("Post Not FoundSorry, we couldn't find that post.Back to Blog");
    expect(await (await page.request.get(`${fragileSite.url}/healthz`)).json()).toEqual({
      status: "unavailable",
      down: ["cms"],
    });

    await page.goto(`${fragileSite.url}/book/1`);
    await fillTrip(page, date, "10:00");
    await press(page, "Confirm Booking");
    await expect(toast(page)).toContainText("Booking Confirmed!");

    await page.goto(`${fragileSite.url}/contact`);
    await fill(page, {
      "Full Name": "Sample",
      "Email Address": "kept@example.com",
      "Your Message": `Kept while ${state}`,
    });
    await press(page, "Send Message");
    await expect(toast(page)).toHaveText(
      state === "down"
        ? "Uh oh! Something went wrong.There was a problem sending your message. Please try again."
        : /^Your Message May Have Been Sent.*We will not store it twice.$/,
    );
    await page.setViewportSize({ width: 360, height: 900 });
    // What Strapi does with a message that reaches it late.
    const data = { name: "Sample", email: "kept@example.com", message: `Kept while ${state}` };
    const late = state === "hanging" && (await product.cms.send("POST", "/api/contact-queries", { data })).body.data;
    fragileSite.cms.set("up");
    await press(page, "Send Message");
    await expect(toast(page)).toContainText("Message Sent!");
    await expect(page.getByText(/^Q-\d+$/)).toHaveText(late ? late.ticket : /^Q-/);
  });
}

test("with Strapi down, a page is the last copy of it, or else the built-in one", async ({
  page,
  product,
  fragileSite,
}) => {
  const editor = await newEditor(product);
  const { documentId } = (await editor.publishPage({ title: "Outlasting", path: "/outlasting", inFooter: true })).body
    .data;
  await expireCopies(page.request, product, fragileSite);
  await page.goto(`${fragileSite.url}/outlasting`);
  fragileSite.cms.set("down");
  await expireCopies(page.request, product, fragileSite);

  await page.goto(`${fragileSite.url}/refund`);
  await expect(page.getByRole("main")).toContainText("Pay the driver after the trip. This policy covers");
  await follow(page.getByRole("contentinfo"), "Outlasting");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Outlasting");

  await editor.send("DELETE", `${PAGES}/${documentId}`);
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Book Professional Drivers On Demand");
  await expect(page.getByRole("navigation", { name: "Legal" }).getByRole("link")).toHaveCount(4);
});

test("an outage does not bring back a post that was withdrawn", async ({ request, product, fragileSite }) => {
  const { slug, documentId } = await product.cms.addPost({});
  expect((await request.get(`${fragileSite.url}/blog/${slug}`)).status()).toBe(200);
  fragileSite.cms.set("down");
  await expireCopies(request, product, fragileSite, documentId);
  expect((await request.get(`${fragileSite.url}/blog/${slug}`)).status()).toBe(503);
});

test("a site process that Strapi does not call catches up within seconds, and needs no booking service", async ({
  request,
  product,
  fragileSite,
}) => {
  fragileSite.service.set("down");
  const blog = async () => (await request.get(`${fragileSite.url}/blog`)).text();
  await blog();
  const { title } = await product.cms.addPost({});
  await expect.poll(blog).toContain(title);
});

test("each staff page says what failed", async ({ page, product, fragileSite, staff: _ }) => {
  await product.cms.send("POST", "/api/contact-queries", {
    data: { name: "Sample", email: "a@example.com", message: "Outage" },
  });
  for (const [list, link, button, message] of [
    ["blog", "Edit", "Publish", "Failed to update post."],
    ["blog", "Delete", "Delete", "Failed to delete post."],
    ["meta-tags", "Edit", "Save Meta Tag", "Failed to update meta tag."],
    ["meta-tags", "Delete", "Delete", "Failed to delete meta tag."],
    ["contact-queries", "View", "Mark as Read", "Failed to update query."],
    ["contact-queries", "Delete", "Delete", "Failed to delete query."],
  ]) {
    fragileSite.cms.set("up");
    await openHydrated(page, `${fragileSite.url}/admin/${list}`);
    await follow(page.getByRole("row").nth(1), link);
    await expect(page.getByRole("dialog")).toBeVisible();
    fragileSite.cms.set("down");
    await press(page, button);
    await expect(toast(page)).toContainText(message);
  }
  for (const [list, message] of Object.entries({
    blog: "blog posts",
    "meta-tags": "meta tags",
    "contact-queries": "contact queries",
  })) {
    await page.goto(`${fragileSite.url}/admin/${list}`);
    await expect(toast(page)).toContainText(`Failed to load ${message}.`);
  }
  expect((await page.goto(`${fragileSite.url}/admin/dashboard`)).status()).toBe(200);
});

test("a new post that is sent again, because its answer was lost, is stored once", async ({
  page,
  product,
  staff: _,
}) => {
  const form = { title: "Sent Twice", requestKey: "one form" };
  for (const excerpt of ["first", "second"]) await page.request.post("/admin/blog/new", { form: { ...form, excerpt } });
  expect((await product.cms.send("GET", "/api/blog-posts?filters[title]=Sent Twice")).body.data).toMatchObject([
    { excerpt: "second" },
  ]);
});
