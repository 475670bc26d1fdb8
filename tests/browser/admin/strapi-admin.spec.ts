import { codePath } from "../../../cli/src/paths.ts";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { PASSWORD_HASH as bcryptHash, cmsClient, newEditor, PAGES } from "../../support/cms-client.ts";
import { test as base, expect, fill, follow, openHydrated, press, toast } from "../fixtures.ts";

async function logIn(strapi, { email, password } = OWNER) {
  await strapi.getByLabel("Email").fill(email);
  await strapi.locator("[name=password]").fill(password);
  await press(strapi, "Login");
}

/** Strapi allows five logins in five minutes, so each test hands its login to the next. */
let strapiCookies = [];

const test = base.extend({
  /** A second tab, logged in to Strapi's own admin. It must never call another host. */
  strapi: async ({ context, product }, use) => {
    const strapi = await context.newPage();
    const hosts = new Set();
    strapi.on("request", (request) => request.url().startsWith("http") && hosts.add(new URL(request.url()).hostname));
    await context.addCookies(strapiCookies);
    if (strapiCookies.length === 0) {
      await strapi.goto(`${product.cmsUrl}/admin`);
      await logIn(strapi);
      await strapi.getByRole("link", { name: "Content Manager" }).first().waitFor();
    }
    const open = (type, rest = "") =>
      strapi.goto(`${product.cmsUrl}/admin/content-manager/collection-types/api::${type}.${type}${rest}`);
    /** On the server only, as when it runs out. With the tab's own token, which spends none of the five logins. */
    async function endLogin() {
      const { value } = (await context.cookies()).find(({ name }) => name === "jwtToken");
      expect((await cmsClient(product.cmsUrl, value).send("POST", "/admin/logout", {})).status).toBe(200);
    }
    await use(Object.assign(strapi, { open, endLogin }));
    strapiCookies = (await context.cookies()).filter(({ name }) => /^(jwtToken|strapi)/.test(name));
    expect([...hosts]).toEqual(["localhost"]);
  },
});

/** Strapi first draws a disabled box of the same name, which keys would pass by. */
const content = (page) => page.getByRole("textbox", { name: "Content", exact: true, disabled: false });

test("a post written, previewed and published in Strapi can be edited by staff, and Strapi shows the edit", async ({
  page,
  strapi,
  staff: _,
}) => {
  await strapi.open("blog-post", "/create");
  await strapi.getByRole("textbox", { name: /^Title/ }).fill("Monsoon Driving Notes");
  await press(strapi, "Heading");
  await content(strapi).pressSequentially("Wet roads\nSlow down.\n");
  strapi.once("dialog", (dialog) => dialog.accept("A car on a road"));
  await strapi.locator(".html-editor [type=file]").setInputFiles(codePath("site/public/images/share.png"));
  await expect(content(strapi).getByAltText("A car on a road")).toBeVisible();
  await expect(content(strapi)).toBeFocused();
  await strapi.keyboard.type("Under the picture.");
  await press(strapi, "Insert table");
  await strapi.keyboard.type("Tyres");
  await press(strapi, "Save");
  await expect(strapi.getByRole("textbox", { name: "Slug" })).toHaveValue("monsoon-driving-notes");
  const editUrl = strapi.url();

  await follow(strapi, "Open preview");
  await expect(strapi.frameLocator("iframe").getByRole("heading", { name: "Wet roads" })).toBeVisible();
  await page.goto("/blog/monsoon-driving-notes");
  await expect(page).toHaveURL("/blog");

  await strapi.goto(editUrl);
  await press(strapi, "Publish");
  await expect(strapi.getByText("Published document").first()).toBeVisible();
  await page.goto("/blog/monsoon-driving-notes");
  await expect(page.getByRole("heading", { level: 2, name: "Wet roads" })).toBeVisible();
  await page.getByAltText("A car on a road").scrollIntoViewIfNeeded();
  await expect
    .poll(() => page.getByAltText("A car on a road").evaluate((image) => image.naturalWidth > 0 && image.currentSrc))
    .toMatch(/\?w=800$/);

  await openHydrated(page, "/admin/blog?search=monsoon");
  await follow(page, "Edit");
  // Until the editor has loaded, a plain box has its name and its text.
  await page.locator(".tiptap").getByText("Slow down.").click();
  await page.keyboard.press("End");
  await page.keyboard.type(" Keep your distance.");
  await press(page, "Publish");
  await expect(toast(page)).toContainText("Post Updated");

  await strapi.goto(editUrl);
  await press(strapi, "HTML source");
  await expect(strapi.getByLabel("Content as HTML")).toHaveValue(
    /^<h2>Wet roads<\/h2><p>Slow down. Keep your distance.<\/p><img src="\/uploads\/.*<p>Under the picture.<\/p><table><tbody><tr><th[^>]*><p>Tyres/,
  );
});

test("an editor writes, illustrates and publishes a post in Strapi, and is offered no users or tokens", async ({
  context,
  request,
  product,
}) => {
  const email = "writer@example.com";
  await product.cmsTask("set-editor", { accountId: "writer", email, fullName: "Writer", role: "editor", bcryptHash });
  const strapi = await context.newPage();
  await strapi.goto(`${product.cmsUrl}/admin/content-manager/collection-types/api::blog-post.blog-post/create`);
  await logIn(strapi, { email, password: PASSWORD });

  await strapi.getByRole("textbox", { name: /^Title/ }).fill("By an Editor");
  await content(strapi).pressSequentially("Keep left.");
  strapi.once("dialog", (dialog) => dialog.accept("A quiet road"));
  await strapi.locator(".html-editor [type=file]").setInputFiles(codePath("site/public/images/share.png"));
  await expect(content(strapi).getByAltText("A quiet road")).toBeVisible();
  await press(strapi, "Publish");
  await expect(strapi.getByText("Published document").first()).toBeVisible();
  expect(await (await request.get("/blog/by-an-editor")).text()).toMatch(/Keep left\..*alt="A quiet road"/);

  await follow(strapi, "Settings");
  await expect(strapi.getByRole("heading", { name: "Overview" })).toBeVisible();
  await expect(strapi.getByRole("link", { name: /Users|Roles|Tokens|Webhooks|Plugins|Builder/ })).toHaveCount(0);
});

test("a stale save or publish in Strapi overwrites nothing, says what changed, and keeps what was typed", async ({
  strapi,
  product,
}) => {
  const { documentId } = await product.cms.addPost({ content: "<p>First</p>", tags: [{ name: "Old" }] });
  const path = `/api/blog-posts/${documentId}`;
  const stored = async () => (await product.cms.send("GET", `${path}?status=draft&populate=tags`)).body.data;
  const field = (name) => strapi.getByRole("textbox", { name, exact: true });
  const notice = strapi.getByRole("dialog");
  await strapi.open("blog-post", `/${documentId}`);
  await field("Author").fill("My Author");
  await field("Category").fill("Mine");
  await product.cms.send("PUT", path, {
    data: { content: "<p>Theirs</p>", category: "Other", tags: [{ name: "New" }] },
  });

  await press(strapi, "Save");
  await expect(notice).toContainText("They changed Content toTheirsThe form now has this.");
  await expect(notice).toContainText("They changed Category toOtherYou changed it too.");
  expect((await stored()).author).toBeNull();
  await press(notice, "Back to the form");
  await expect(content(strapi)).toHaveText("Theirs");
  await expect(field("Author")).toHaveValue("My Author");

  await product.cms.send("PUT", path, { data: { excerpt: "Later still" } });
  await press(strapi, "Publish");
  await expect(notice).toContainText("They changed Excerpt toLater still");
  await press(notice, "Back to the form");
  await press(strapi, "Publish");
  await expect(strapi.getByText("Published document").first()).toBeVisible();
  expect(await stored()).toMatchObject({
    content: "<p>Theirs</p>",
    excerpt: "Later still",
    author: "My Author",
    category: "Mine",
    tags: [{ name: "New" }],
  });
});

test("a translation in Strapi has only words, is previewed in its language, and overwrites nobody's", async ({
  strapi,
  product,
  request,
}) => {
  const { documentId, slug } = await product.cms.addPost({ content: "<p>English</p>" });
  const notice = strapi.getByRole("dialog");
  await strapi.open("blog-post", `/${documentId}?plugins[i18n][locale]=hi`);
  await strapi.getByRole("textbox", { name: /^Title/ }).fill("मेरा शीर्षक");
  await expect(strapi.getByRole("textbox", { name: "Slug" })).toHaveCount(0);
  await product.cms.send("PUT", `/api/blog-posts/${documentId}?locale=hi&status=draft`, {
    data: { title: "उनका", excerpt: "सार" },
  });

  await press(strapi, "Save");
  await expect(notice).toContainText("They changed Title toउनकाYou changed it too.");
  await press(notice, "Back to the form");
  await press(strapi, "Publish");
  await expect(strapi.getByText("Published document").first()).toBeVisible();

  expect(await (await request.get(`/hi/blog/${slug}`)).text()).toMatch(/content="सार".*मेरा शीर्षक/);
  await follow(strapi, "Open preview");
  await expect(strapi.frameLocator("iframe").getByRole("heading", { name: "मेरा शीर्षक" })).toBeVisible();
  await expect(strapi.frameLocator("iframe").locator("html")).toHaveAttribute("lang", "hi-IN");

  await strapi.open("blog-post", "/create?plugins[i18n][locale]=hi");
  await expect(strapi.getByRole("combobox", { name: "Locales" })).toContainText("English");
});

test("in Strapi, a refused save keeps what was typed, and one's own saves are never stale", async ({
  strapi,
  product,
}) => {
  const [taken, { documentId }] = [await product.cms.addPost({}), await product.cms.addPost({})];
  const field = (name) => strapi.getByRole("textbox", { name, exact: true });
  const stored = async () => (await product.cms.send("GET", `/api/blog-posts/${documentId}?status=draft`)).body.data;
  await strapi.open("blog-post", `/${documentId}`);
  await field("Author").fill("Kept");
  await field("Slug").fill(taken.slug);
  await press(strapi, "Save");
  await expect(strapi.getByText("Another post already has this slug.").first()).toBeVisible();

  for (const slug of ["one-of-two", "two-of-two"]) {
    await field("Slug").fill(slug);
    const reloaded = strapi.waitForResponse(
      (response) => response.request().method() === "GET" && new URL(response.url()).pathname.endsWith(documentId),
    );
    await press(strapi, "Save");
    await (await reloaded).finished();
    await expect(strapi.getByRole("button", { name: "Publish", exact: true })).toBeEnabled();
    expect(await stored()).toMatchObject({ slug, author: "Kept" });
  }
});

test("in Strapi, a new post outlives the end of a login, and a double click publishes it once", async ({
  strapi,
  product,
}) => {
  const title = strapi.getByRole("textbox", { name: /^Title/ });
  await strapi.open("blog-post", "/create");
  await title.fill("Written While Away");
  await content(strapi).pressSequentially("Half an hour of work.");
  // Not sooner, or a request that the form makes as it finishes drawing might meet it first. That is the next test.
  await strapi.route(/actions\/publish/, (route) => strapi.endLogin().then(() => route.continue()), { times: 1 });
  await press(strapi, "Publish");
  await press(strapi.getByRole("alertdialog"), "Confirm");

  await logIn(strapi);
  await expect(title).toHaveValue("Written While Away");
  await expect(content(strapi)).toHaveText("Half an hour of work.");
  await strapi.getByRole("button", { name: "Publish", exact: true }).dblclick();
  await expect(strapi.getByRole("textbox", { name: "Slug" })).toHaveValue("written-while-away");
  const posts = await product.cms.send("GET", "/api/blog-posts?filters[title]=Written While Away");
  expect(posts.body.data).toHaveLength(1);
});

test("in Strapi, typing outlives a login that ends with no save, but not a logout", async ({ strapi }) => {
  const title = strapi.getByRole("textbox", { name: /^Title/ });
  await strapi.clock.install();
  await strapi.open("blog-post", "/create");
  await title.fill("Never Saved");
  await content(strapi).pressSequentially("Still typing.");
  await strapi.endLogin();
  // Strapi tries to renew the login of someone who has been typing.
  await strapi.clock.fastForward("30:00");
  await strapi.clock.setSystemTime(Date.now());
  await press(strapi.getByRole("alertdialog"), "Confirm");

  await logIn(strapi);
  await expect(title).toHaveValue("Never Saved");
  await expect(content(strapi)).toHaveText("Still typing.");

  await strapi.getByRole("button", { name: /Administrator/ }).click();
  await strapi.getByRole("menuitem", { name: "Log out" }).click();
  await press(strapi.getByRole("alertdialog"), "Confirm");
  await expect(strapi.getByLabel("Email")).toBeVisible();
  expect(await strapi.evaluate(() => JSON.stringify(sessionStorage))).not.toContain("Never Saved");
  await logIn(strapi);
  await strapi.getByRole("link", { name: "Content Manager" }).first().waitFor();
});

test("the home page, the FAQ and the footer are rewritten in Strapi, a page is added, and a visitor sees it all", async ({
  page,
  strapi,
  product,
}) => {
  const field = (name) => strapi.locator(`[name="${name}"]`);
  const expand = (name) => strapi.getByRole("button", { name }).first().click();
  const idOf = async (path) =>
    (await product.cms.send("GET", `/api/pages?filters[path]=${path}`)).body.data[0].documentId;
  async function send(button, action) {
    const answered = strapi.waitForResponse((response) => response.url().includes(`/actions/${action}`));
    await button.click();
    expect((await answered).status()).toBe(200);
  }
  const publish = () => send(strapi.getByRole("button", { name: "Publish", exact: true }), "publish");
  const editUrls = [];

  await strapi.open("page", `/${await idOf("/")}`);
  editUrls.push(strapi.url());
  await expand(/^Banner/);
  await field("blocks.0.heading").fill("Drivers from {company}");
  await press(strapi, "Save");
  await expect(strapi.getByText("{company} is not a token. The tokens are {brand},").first()).toBeVisible();
  await field("blocks.0.heading").fill("Drivers from {brand}");
  await press(strapi, "Save");
  await expect(strapi.getByText("Saved document").first()).toBeVisible();
  await follow(strapi, "Open preview");
  await expect(strapi.frameLocator("iframe").getByRole("heading", { level: 1 })).toHaveText("Drivers from DriveSaathi");
  await page.goto("/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Book Professional Drivers On Demand");
  await publish();

  await strapi.open("page", `/${await idOf("/faq")}`);
  editUrls.push(strapi.url());
  await expand(/^FAQ/);
  await expand("How do I book a driver?");
  await field("blocks.0.items.0.answer").fill("Just ring us. {how_you_pay}");
  const colleague = await newEditor(product);
  const theirs = (await colleague.send("GET", `${PAGES}/${await idOf("/faq")}`)).body.data;
  theirs.blocks[0].items[1].answer = "A colleague's answer.";
  await colleague.publishPage(theirs);
  await press(strapi, "Publish");
  await expect(strapi.getByRole("dialog")).toContainText(
    "items › 2 › answer toA colleague's answer.The form now has this.",
  );
  await press(strapi.getByRole("dialog"), "Back to the form");
  await publish();

  await strapi.open("page", "/create");
  await field("title").fill("Weddings");
  await field("path").fill("Wedding Drivers");
  await strapi.getByRole("checkbox", { name: /^Show in menu/ }).check();
  await expand(/^Add a component to/);
  await press(strapi, "Text");
  await content(strapi).pressSequentially("Ten drivers for one evening.");
  await publish();
  await expect(field("path")).toHaveValue("/wedding-drivers");
  editUrls.push(strapi.url());

  await strapi.goto(`${product.cmsUrl}/admin/content-manager/single-types/api::footer.footer`);
  editUrls.push(strapi.url());
  await field("text").fill("{brand}, since 1998.");
  await press(strapi, "Save");
  await expect(strapi.getByText("Saved document").first()).toBeVisible();
  await follow(strapi, "Open preview");
  await expect(strapi.frameLocator("iframe").getByRole("contentinfo")).toContainText("DriveSaathi, since 1998.");
  await publish();

  await page.goto("/faq");
  await page.getByText("How do I book a driver?").click();
  await expect(page.getByText("Just ring us. Pay the driver after the trip.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("A colleague's answer.");
  await follow(page.getByRole("banner"), "Weddings");
  await expect(page.getByRole("main")).toHaveText("WeddingsTen drivers for one evening.");
  await expect(page.getByRole("contentinfo")).toContainText("DriveSaathi, since 1998.");
  await follow(page.getByRole("banner"), "Home");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Drivers from DriveSaathi");

  for (const url of editUrls) {
    await strapi.goto(url);
    await press(strapi, "More document actions");
    await send(strapi.getByRole("menuitem", { name: "Unpublish", exact: true }), "unpublish");
  }
  await page.goto("/wedding-drivers");
  await expect(page).toHaveURL("/");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Book Professional Drivers On Demand");
  await expect(page.getByRole("contentinfo")).toContainText("Your trusted partner");
});

test("a meta tag made in Strapi reaches the page, and staff's edit reaches Strapi", async ({
  page,
  strapi,
  staff: _,
  expectedStatuses,
}) => {
  expectedStatuses.push(409);
  await strapi.open("meta-tag", "/create");
  await strapi.getByRole("textbox", { name: "Page path" }).fill("/book/5");
  await strapi.getByRole("textbox", { name: "Title", exact: true }).fill("A Hill Driver");
  await press(strapi, "Save");
  await expect(strapi.getByText("Saved document").first()).toBeVisible();
  await page.goto("/book/5");
  await expect(page).toHaveTitle("A Hill Driver");

  await openHydrated(page, "/admin/meta-tags?search=hill");
  await follow(page, "Edit");
  await fill(page, { Title: "A Driver for the Hills" });
  await strapi.getByRole("textbox", { name: "Description", exact: true }).fill("From Strapi");
  const saved = strapi.waitForResponse((response) => response.request().method() === "PUT");
  await press(strapi, "Save");
  await saved;
  await press(page, "Save Meta Tag");
  await expect(page.getByRole("dialog")).toContainText("Someone else changed this to “From Strapi”.");
  await expect(page.getByRole("figure")).toContainText("/book/5A Driver for the HillsFrom Strapi");
  await press(page, "Save Meta Tag");
  await expect(toast(page)).toContainText("Meta Tag Updated");
  await strapi.reload();
  await expect(strapi.getByRole("textbox", { name: "Title", exact: true })).toHaveValue("A Driver for the Hills");

  await follow(page, "Delete");
  await expect(page.getByRole("dialog")).toContainText("Are you sure you want to delete this meta tag?");
  await press(page, "Delete");
  await expect(toast(page)).toContainText("Meta Tag Deleted");
  await page.goto("/book/5");
  await expect(page).toHaveTitle("Harpreet Singh in Chandigarh | Book Professional Car Drivers");
});

test("two posts unpublished at once in Strapi are both gone on the next load", async ({ request, strapi, product }) => {
  const posts = [
    await product.cms.addPost({ title: "Withdrawn One" }),
    await product.cms.addPost({ title: "Withdrawn Two" }),
  ];
  const paths = ["/blog", "/rss.xml", "/sitemap.xml", ...posts.map(({ slug }) => `/blog/${slug}`)];
  const showing = () =>
    Promise.all(paths.map(async (path) => /withdrawn-(one|two)/.test(await (await request.get(path)).text())));
  await strapi.open("blog-post", "?_q=Withdrawn");
  await expect(strapi.getByRole("gridcell", { name: /^Withdrawn/ })).toHaveCount(2);
  await strapi.getByRole("checkbox", { name: "Select all entries" }).click();
  await press(strapi, "Unpublish");
  expect(await showing()).toEqual(paths.map(() => true));

  const answered = strapi.waitForResponse(/bulkUnpublish/);
  await press(strapi.getByRole("alertdialog"), "Confirm");
  await answered;

  expect(await showing()).toEqual(paths.map(() => false));
});

test("a contact query goes from the form to Strapi, to Mark as Read, to deleted", async ({
  page,
  strapi,
  staff: _,
}) => {
  await page.goto("/contact");
  await fill(page, {
    "Full Name": "नमूना <b>Sender</b>",
    "Email Address": "ticket@example.com",
    "Your Message": "Line one\nLine two",
  });
  await press(page, "Send Message");
  await expect(toast(page)).toHaveText("Message Sent!We've received your message and will get back to you soon.");
  await expect(page.getByLabel("Your Message")).toHaveValue("");
  const ticket = await page.getByText(/^Q-\d+$/).textContent();
  await strapi.open("contact-query");
  await expect(strapi.getByRole("row").filter({ hasText: ticket })).toContainText("ticket@example.com");

  await openHydrated(page, `/admin/contact-queries?search=${ticket}`);
  const unread = async () =>
    Number(/\d+/.exec(await page.getByRole("link", { name: "Contact Queries" }).textContent()) ?? 0);
  const before = await unread();
  await expect(page.getByRole("row").last()).toContainText(/नमूना <b>Sender<\/b>.*Unread/);
  await follow(page, "View");
  await press(page, "Mark as Read");
  await expect(toast(page)).toHaveText("Query UpdatedMarked as read.");
  expect(await unread()).toBe(before - 1);

  await follow(page, "View");
  await follow(page, "Delete Query");
  await expect(page.getByRole("dialog")).toContainText(
    "Are you sure you want to delete this query? This action cannot be undone.",
  );
  await press(page, "Delete");
  await expect(toast(page)).toContainText("Query Deleted");
  await expect(page.getByText("No contact queries found.")).toBeVisible();
});
