import { expect, follow, test } from "../fixtures.ts";

const titles = (scope) => scope.getByRole("article").getByRole("heading");
const metaContent = (page, name) =>
  page.locator(`meta[name="${name}"], meta[property="${name}"]`).getAttribute("content");
const structuredData = async (page) =>
  JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());

test("drafts and scheduled posts appear nowhere", async ({ request, product }) => {
  const shared = { category: "Secrets", tags: [{ name: "Secrets" }] };
  const live = await product.cms.addPost({ ...shared, title: "Out in the Open" });
  await product.cms.addPost({ ...shared, title: "Hidden Draft", publish_date: "2020-01-01T00:00:00Z" }, "draft");
  await product.cms.addPost({ ...shared, title: "Hidden Future", publish_date: "2099-01-01T00:00:00Z" });
  await product.cms.send("PUT", `/api/blog-posts/${live.documentId}?status=draft`, { data: { title: "Hidden Edit" } });

  const lists = [
    "/blog",
    "/blog?status=draft",
    "/blog?filters[publish_date][$notNull]=true",
    "/blog?category=secrets",
    "/blog?tag=secrets",
  ];
  for (const path of [
    ...lists,
    "/blog/hidden-draft",
    "/blog/hidden-future?status=draft",
    `/blog/${live.slug}`,
    "/rss.xml",
    "/sitemap.xml",
  ]) {
    const text = await (await request.get(path)).text();
    expect([text.includes("out-in-the-open"), /hidden[ -](draft|future|edit)/i.test(text)], path).toEqual([
      true,
      false,
    ]);
  }
});

test("a scheduled post appears by itself when its time comes", async ({ request, product }) => {
  const { slug } = await product.cms.addPost({ publish_date: new Date(Date.now() + 3000).toISOString() });
  await expect.poll(async () => (await request.get("/blog")).text(), { timeout: 20_000 }).toContain(slug);
});

test("the list pages, and Previous and Next follow it, even through posts of one date", async ({ page, product }) => {
  for (let count = 0; count < 10; count++)
    await product.cms.addPost({ category: "Old Notes", publish_date: "2001-01-01T00:00:00Z" });
  await page.goto("/blog?category=old-notes");
  await expect(page.getByText("Showing 1 to 9 of 10 posts")).toBeVisible();
  const listed = await titles(page).allTextContents();
  await follow(page, "Next");
  await expect(titles(page)).toHaveCount(1);
  listed.push(await titles(page).textContent());

  await page.getByRole("link", { name: "Read More" }).click();
  await expect(page.getByRole("button", { name: "Next" })).toBeDisabled();
  await expect(page.getByRole("heading", { level: 3 })).toHaveText(listed.slice(0, 2));
  for (const title of listed.toReversed().slice(1, 4)) {
    await follow(page, "Previous");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
  }
  await follow(page, "Old Notes");
  await expect(page).toHaveURL("/blog?category=old-notes");
});

test("a post with only a title has every fallback", async ({ page, product }) => {
  const { title, slug } = await product.cms.addPost({});
  await page.goto("/blog");
  await expect(page.getByRole("article").filter({ hasText: title })).toContainText(
    /Uncategorized.*No excerpt available..*Anonymous/,
  );
  await page.goto(`/blog/${slug}`);
  await expect(page.getByText("No content available.")).toBeVisible();
  await expect(page.getByRole("button", { name: "Previous" })).toBeDisabled();
  expect(await metaContent(page, "og:image")).toBe(`${product.siteUrl}/images/share.png`);
});

test("a post's markup is sanitised, and its title stays text", async ({ page, product }) => {
  const title = "</script><script>window.ran = true</script> ]]> & ]]>";
  const content = `<h1 style="color:red" onclick="x()">Top</h1><script>x()</script><img src="javascript:x()" onerror="x()">
    <a href="javascript:x()">link</a><iframe src="/"></iframe><form action="/logout"><button>Go</button></form>`;
  const { slug } = await product.cms.addPost({ title, content, excerpt: `${title}\v` });

  await page.goto(`/blog/${slug}`);
  expect((await page.locator("article > div").innerHTML()).replace(/\s+/g, "")).toBe("<h2>Top</h2><a>link</a>Go");
  expect(await structuredData(page)).toMatchObject({ "@type": "BlogPosting", headline: title });
  for (const path of ["/rss.xml", "/sitemap.xml"]) {
    const xml = await (await page.request.get(path)).text();
    expect(
      await page.evaluate(
        (text) => new DOMParser().parseFromString(text, "text/xml").querySelector("parsererror")?.textContent,
        xml,
      ),
    ).toBeUndefined();
  }
});

test.describe("in the server's HTML", () => {
  test.use({ javaScriptEnabled: false });

  test("a post's own title and image win over its pattern's tags", async ({ page, product }) => {
    const [{ documentId }] = (await product.cms.send("GET", "/api/meta-tags?filters[page_path]=/blog/:postId")).body
      .data;
    const data = { title: "Pattern", og_title: "Pattern", og_image_url: "/images/logo.png", keywords: "roads, hills" };
    await product.cms.send("PUT", `/api/meta-tags/${documentId}`, { data });
    const path = "/blog/planning-a-hill-trip-with-a-hired-driver";

    await page.goto(`${path}?utm_source=x`);

    await expect(page).toHaveTitle("Planning a Hill Trip With a Hired Driver | DriveSaathi");
    await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", product.siteUrl + path);
    expect([await metaContent(page, "og:type"), await metaContent(page, "keywords")]).toEqual([
      "article",
      "roads, hills",
    ]);
    const image = await page.request.get(await metaContent(page, "og:image"));
    expect([image.url(), image.headers()["content-type"]]).toEqual([
      expect.stringContaining("/uploads/hill_trip"),
      "image/jpeg",
    ]);
    await product.cms.send("PUT", `/api/meta-tags/${documentId}`, { data: { og_image_url: "" } });
  });

  test("the firm and the FAQ have structured data, and private pages are not indexed", async ({
    page,
    staff: _,
    product,
  }) => {
    await page.goto("/");
    expect(await structuredData(page)).toMatchObject({ "@type": "LocalBusiness", name: "DriveSaathi" });
    await page.goto("/faq");
    expect((await structuredData(page)).mainEntity).toHaveLength(8);
    for (const path of ["/bookings", "/admin/dashboard", "/admin/blog/new"]) {
      await page.goto(path);
      expect(await metaContent(page, "robots")).toBe("noindex");
    }
    expect(await (await page.request.get("/robots.txt")).text()).toContain(`Sitemap: ${product.siteUrl}/sitemap.xml`);
  });
});
