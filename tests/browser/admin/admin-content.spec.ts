import { codePath } from "../../../cli/src/paths.ts";
import { expect, expectAccessible, fill, follow, openHydrated, PHONE, press, staffTest, toast } from "../fixtures.ts";

const test = staffTest.extend({
  /** Stores a post and opens it for an edit that will meet someone else's. Gives its path in Strapi. */
  editSharedPost: ({ page, product, expectedStatuses }, use) =>
    use(async (post) => {
      expectedStatuses.push(409);
      const { documentId } = await product.cms.addPost(post);
      await openHydrated(page, `/admin/blog/${documentId}/edit`);
      return `/api/blog-posts/${documentId}`;
    }),
});

test("staff write, schedule, publish, unpublish and delete a post", async ({ page, request }) => {
  const isLive = async () => (await request.get("/blog/desk-notes", { maxRedirects: 0 })).ok();
  const row = page.getByRole("row").filter({ hasText: "Desk Notes" });
  await page.setViewportSize(PHONE);
  await openHydrated(page, "/admin/dashboard");
  await follow(page, "Create New Blog Post");
  await fill(page, { Title: "Desk Notes", Tags: " one , two,, one", "Publish Date": "2099-03-05T00:15" });
  await page.locator(".tiptap").fill("First words");
  await page.getByLabel("Or Upload an Image").setInputFiles(codePath("site/public/images/share.png"));
  await expectAccessible(page);
  await press(page, "Publish");
  await expect(toast(page)).toContainText("Post Created");
  await expect(row).toContainText("March 5, 2099Scheduled");
  await expectAccessible(page);
  expect(await isLive()).toBe(false);

  await follow(row, "Edit");
  await expect(page.getByLabel("Tags", { exact: true })).toHaveValue("one, two");
  await expect(page.getByLabel("Image URL")).toHaveValue(/^\/uploads\/share/);
  await fill(page, { "Publish Date": "2020-03-05T00:15" });
  await press(page, "Publish");
  await expect(row).toContainText("March 5, 2020Published");
  expect(await isLive()).toBe(true);

  await follow(row, "Edit");
  await press(page, "Unpublish");
  await expect(row).toContainText("Draft");
  expect(await isLive()).toBe(false);
  await follow(row, "View");
  await expect(page.getByText("First words")).toBeVisible();

  await openHydrated(page, "/admin/blog");
  await follow(row, "Delete");
  await expect(page.getByRole("dialog")).toContainText("Are you sure you want to delete this post?");
  await press(page, "Delete");
  await expect(toast(page)).toContainText("Post Deleted");
  await expect(row).toHaveCount(0);
});

test("what staff do not touch is kept byte for byte, and another's change is not lost unasked", async ({
  page,
  product,
  editSharedPost,
}) => {
  const original = {
    content: '<p class="lead">One</p>\n<ul><li>Two</li></ul>',
    publish_date: "2020-01-01T10:20:30.000Z",
  };
  const path = await editSharedPost({ ...original, tags: [{ name: "Pune, Maharashtra" }] });
  await page.locator(".tiptap").getByText("One").click();
  await fill(page, { Title: "Retitled" });
  await product.cms.send("PUT", path, { data: { title: "Changed in Strapi" } });

  await press(page, "Publish");
  await expect(toast(page)).toContainText("Failed to update post. Someone else has changed this");
  await expect(page.getByText("Someone else changed this to “Changed in Strapi”. Saving replaces")).toBeVisible();
  await press(page, "Publish");
  await expect(toast(page)).toContainText("Post Updated");

  const { data } = (await product.cms.send("GET", `${path}?populate=tags`)).body;
  expect(data).toMatchObject({ ...original, title: "Retitled", tags: [{ name: "Pune, Maharashtra" }] });
});

test("the editor takes on another's change to the content, and keeps what was typed elsewhere", async ({
  page,
  product,
  editSharedPost,
}) => {
  const path = await editSharedPost({ content: "<p>First</p>" });
  await fill(page, { Author: "My Author" });
  await product.cms.send("PUT", `${path}?status=draft`, { data: { content: "<p>Half done</p>" } });

  await press(page, "Publish");
  await expect(page.locator(".tiptap")).toHaveText("Half done");
  await expect(page.getByRole("dialog")).toContainText("draft changes that visitors have not seen, in: Content.");
  expect((await product.cms.send("GET", path)).body.data.content).toBe("<p>First</p>");
  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 1500 });
  await press(page, "Publish");

  await expect(toast(page)).toContainText("Post Updated");
  expect((await product.cms.send("GET", path)).body.data).toMatchObject({
    content: "<p>Half done</p>",
    author: "My Author",
  });
});

test("typing after an inserted or pasted image keeps it, and Cancel asks about any edit", async ({ page }) => {
  const editor = page.locator(".tiptap");
  const paste = (html) =>
    editor.evaluate((element, html) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/html", html);
      element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, html);
  const questions = [];
  page.on("dialog", (dialog) => questions.push(dialog.message()) && dialog.accept("A car"));
  await openHydrated(page, "/admin/blog");

  for (const edit of [() => paste("<table><tr><td>Pasted</td></tr></table>"), () => press(page, "Insert table")]) {
    await follow(page, "Add New Post");
    await editor.click();
    await edit();
    await follow(page, "Cancel");
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(questions.splice(0)).toEqual(["Leave without saving your changes?"]);
  }

  await follow(page, "Add New Post");
  await page.locator(".html-editor [type=file]").setInputFiles(codePath("site/public/images/share.png"));
  await expect(editor.getByAltText("A car")).toBeVisible();
  await expect(editor).toBeFocused();
  await page.keyboard.type("One");
  await paste('<img src="/images/logo.png" alt="Logo">');
  await page.keyboard.type("Two");
  await expect(page.locator("[name=content]")).toHaveValue(/^<img [^>]*><p>One<\/p><img [^>]*><p>Two<\/p>$/);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a refused post or meta tag says why and keeps what was typed", async ({ page, product, expectedStatuses }) => {
    expectedStatuses.push(400);
    const { slug } = await product.cms.addPost({});
    await page.goto("/admin/blog/new");
    await fill(page, { Title: "Twin", Slug: slug, Content: "<p>Kept</p>" });
    await press(page, "Publish");
    await expect(toast(page)).toContainText("Failed to create post. Another post already has this slug.");
    await page
      .getByLabel("Or Upload an Image")
      .setInputFiles({ name: "car.png", mimeType: "image/png", buffer: Buffer.from("text") });
    await press(page, "Publish");
    await expect(toast(page)).toContainText("Choose a JPEG, PNG, WebP, GIF or AVIF image.");
    await expect(page.getByLabel("Content")).toHaveValue("<p>Kept</p>");

    await page.goto("/admin/meta-tags/new");
    await fill(page, { "Page Path": "drivers/" });
    await press(page, "Save Meta Tag");
    await expect(toast(page)).toContainText("Failed to create meta tag. This page already has meta tags.");
    await fill(page, { "Page Path": "/book/4" });
    await press(page, "Save Meta Tag");
    await expect(toast(page)).toContainText("Meta Tag Created");
  });
});

test("the dashboard counts posts and queries, and a bot's message is not among them", async ({ page, product }) => {
  const total = async (path) => (await product.cms.send("GET", path)).body.meta.pagination.total;
  const form = { name: "Sample", email: "counted@example.com", message: "Count me" };
  const before = await total("/api/contact-queries");
  await page.request.post("/contact", { form });
  await page.request.post("/contact", { form: { ...form, message: "Buy now", website: "https://spam.example" } });
  expect((await page.request.post("/contact", { form: { ...form, message: "a".repeat(5001) } })).status()).toBe(400);

  await page.goto("/admin/dashboard");

  const cards = page.getByRole("main").getByRole("listitem");
  await expect(cards.filter({ hasText: "Contact Queries" })).toHaveText(`Contact Queries${before + 1}`);
  await expect(cards.filter({ hasText: "Blog Posts" })).toHaveText(
    `Blog Posts${await total("/api/blog-posts?status=draft")}`,
  );
});
