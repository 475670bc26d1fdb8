import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { STARTING_META_TAGS } from "../../../cms/src/setup/meta-tags.ts";
import { OWNER, PASSWORD } from "../../support/api-client.ts";
import { PASSWORD_HASH as bcryptHash, cmsClient, PAGES } from "../../support/cms-client.ts";
import { memoryMb } from "../../support/memory.ts";
import { createPostgresDatabase } from "../../support/postgres.ts";
import { productEnvironment, startProduct } from "../../support/product.ts";
import { BAD_PICTURES, GOOD_PICTURES, halvesOf, progressivePhoto, turnedPhoto } from "../../support/sample-images.ts";
import { scratchFolder } from "../../support/scratch-folder.ts";
import { siteCookie } from "../../support/site-login.ts";
import { siteRoutes } from "../../support/site-routes.ts";

const POSTS = "/content-manager/collection-types/api::blog-post.blog-post";
const postgres = inject("postgresServer");
const folder = scratchFolder();
let product: Awaited<ReturnType<typeof startProduct>>;
let editor: typeof product.cms;
let cookie: string;

beforeAll(async () => {
  const DATABASE_URL = postgres ? await createPostgresDatabase(postgres) : "";
  product = await startProduct(await productEnvironment(folder.path, { DATABASE_URL }));
  editor = await product.cms.asEditor();
  cookie = await siteCookie(product.siteUrl, OWNER);
});

afterAll(async () => {
  await product?.stop();
  folder.remove();
});

const page = async (path, headers = { cookie }) => (await fetch(product.siteUrl + path, { headers })).text();
const post = (path, body) =>
  fetch(product.siteUrl + path, { method: "POST", body, headers: { cookie }, redirect: "manual" });
const submit = (path, fields) => post(path, new URLSearchParams(fields));
const cookiesOf = (response) =>
  response.headers
    .getSetCookie()
    .map((each) => each.split(";")[0])
    .join("; ");
const pageAfter = (response) => page(response.headers.get("location"), { cookie: `${cookie}; ${cookiesOf(response)}` });
const draftOf = async (id) => (await editor.send("GET", `${POSTS}/${id}`)).body.data;
const openedAt = ({ updatedAt }) => ({ "x-opened-version": updatedAt });

describe.skipIf(postgres)("pictures", () => {
  const bytesAt = async (url) => Buffer.from(await (await fetch(url)).arrayBuffer());
  const ADMINS = {
    async Strapi(bytes, name = "photo.jpg", path = "/upload") {
      const { status, body } = await editor.upload(path, new File([bytes], name, { type: "image/jpeg" }));
      return { status, url: (body[0] ?? body).url, id: body[0]?.id, detail: body.error?.message };
    },
    async "the site"(bytes, name = "photo.jpg") {
      const form = new FormData();
      form.append("image", new File([bytes], name, { type: "image/jpeg" }));
      const response = await post("/admin/images", form);
      return { status: response.status, ...(await response.json()) };
    },
  };

  test.runIf(process.platform === "linux")("four huge photos at once cost Strapi less than 500 MB", async () => {
    const photo = await progressivePhoto();
    const pid = product.pidOf("cms");
    // This has Linux measure the peak from now on.
    writeFileSync(`/proc/${pid}/clear_refs`, "5");
    const before = memoryMb(pid);

    const replies = await Promise.all([1, 2, 3, 4].map(() => ADMINS.Strapi(photo)));

    expect(replies.map(({ status }) => status)).toEqual([201, 201, 201, 201]);
    expect(memoryMb(pid, "VmHWM") - before).toBeLessThan(500);
  });

  test.for(Object.keys(ADMINS))("a turned photo sent to %s is upright everywhere", async (admin) => {
    const { url } = await ADMINS[admin](await turnedPhoto());
    const thumbnail = url.replace("/uploads/", "/uploads/thumbnail_");

    for (const address of [product.cmsUrl + url, product.cmsUrl + thumbnail, `${product.siteUrl + url}?w=400`])
      expect(await halvesOf(await bytesAt(address)), address).toEqual(["red", "blue"]);
    expect(await sharp(await bytesAt(product.cmsUrl + url)).metadata()).toMatchObject({ width: 800, height: 1200 });
  });

  test("both admins take what a browser shows, whatever its name, and say why they refuse the rest", async () => {
    for (const [kind, make] of Object.entries(GOOD_PICTURES)) {
      const bytes = await make();
      for (const upload of Object.values(ADMINS)) {
        const { url } = await upload(bytes, "photo.heic");
        expect(url, kind).toMatch(/\.(jpg|png|webp|gif)$/);
        expect((await fetch(`${product.siteUrl + url}?w=400`)).status, kind).toBe(200);
      }
    }
    for (const [kind, [make, cause]] of Object.entries(BAD_PICTURES)) {
      const bytes = await make();
      for (const upload of Object.values(ADMINS)) expect((await upload(bytes)).detail, kind).toContain(cause);
    }
  });

  test("Replace media follows the same rules", async () => {
    const { id } = await ADMINS.Strapi(await GOOD_PICTURES["a motion photo"]());
    const replace = (bytes) => ADMINS.Strapi(bytes, "photo.jpg", `/upload?id=${id}`);

    expect((await replace(BAD_PICTURES["an SVG"][0]())).detail).toContain("Choose a JPEG");
    const { url } = await replace(await turnedPhoto());
    expect(await halvesOf(await bytesAt(product.cmsUrl + url))).toEqual(["red", "blue"]);
  });

  test("an animation keeps its frames", async () => {
    const frames = await Promise.all(
      ["red", "blue"].map((background) =>
        sharp({ create: { width: 40, height: 30, channels: 3, background } })
          .png()
          .toBuffer(),
      ),
    );
    const { url } = await ADMINS.Strapi(
      await sharp(frames, { join: { animated: true } })
        .gif()
        .toBuffer(),
      "a.gif",
    );

    expect((await sharp(await bytesAt(`${product.siteUrl + url}?w=400`)).metadata()).pages).toBe(2);
  });

  test("the site does not decode an SVG that is already among the uploads", async () => {
    writeFileSync(join(folder.path, "cms/public/uploads/drawing.png"), BAD_PICTURES["an SVG"][0]());

    expect((await fetch(`${product.cmsUrl}/uploads/drawing.png`)).status).toBe(200);
    expect((await fetch(`${product.siteUrl}/uploads/drawing.png`)).status).toBe(404);
  });
});

describe("stale saves", () => {
  test("of ten saves from one version of a post, in both admins, one is stored", async () => {
    const { documentId } = await product.cms.addPost({});
    const opened = await draftOf(documentId);
    const inSite = (author) =>
      submit(`/admin/blog/${documentId}/edit`, { title: opened.title, author, openedVersion: opened.updatedAt });
    const inStrapi = (author) =>
      editor.send("POST", `${POSTS}/${documentId}/actions/publish`, { author }, openedAt(opened));

    const replies = await Promise.all(
      Array.from({ length: 10 }, (_, index) => (index % 2 ? inSite : inStrapi)(`Author ${index}`)),
    );

    expect(replies.filter(({ status }) => status === 409)).toHaveLength(9);
    expect((await draftOf(documentId)).author).toBe(`Author ${replies.findIndex(({ status }) => status < 400)}`);
  });

  test("a stale form cannot discard a newer draft", async () => {
    const { documentId } = await product.cms.addPost({});
    const opened = await draftOf(documentId);
    await editor.send("PUT", `${POSTS}/${documentId}`, { excerpt: "Unseen" });

    const reply = await editor.send("POST", `${POSTS}/${documentId}/actions/discard`, {}, openedAt(opened));

    expect(reply.status).toBe(409);
    expect((await draftOf(documentId)).excerpt).toBe("Unseen");
  });

  test("a meta tag's form may be sent twice, but not with other words, unless it names no version", async () => {
    const tag = (await product.cms.send("POST", "/api/meta-tags", { data: { page_path: "/book/2" } })).body.data;
    const save = async (title, openedVersion = tag.updatedAt) =>
      (await submit(`/admin/meta-tags/${tag.documentId}/edit`, { pagePath: "/book/2", title, openedVersion })).status;

    expect(await save("First")).toBe(302);
    expect(await save("First")).toBe(302);
    expect(await save("Second")).toBe(409);
    expect(await save("Second", "")).toBe(302);
  });

  test("a query that staff marked as read is not made unread by a stale form", async () => {
    await submit("/contact", { name: "Sample", email: "stale@example.com", message: "Hello" });
    const [query] = (await product.cms.send("GET", "/api/contact-queries?filters[email]=stale@example.com")).body.data;
    await submit(`/admin/contact-queries/${query.documentId}`, {});
    const path = `/content-manager/collection-types/api::contact-query.contact-query/${query.documentId}`;

    expect((await editor.send("PUT", path, { name: "Renamed", is_read: false }, openedAt(query))).status).toBe(409);
    expect((await editor.send("GET", path)).body.data.is_read).toBe(true);
  });

  test("the site's dialog names the draft changes that Publish would put on the site", async () => {
    const { documentId } = await product.cms.addPost({});
    expect(await page(`/admin/blog/${documentId}/edit`)).not.toContain("visitors have not seen");

    await editor.send("PUT", `${POSTS}/${documentId}`, { content: "<p>Half done</p>", author: "Sample" });

    expect(await page(`/admin/blog/${documentId}/edit`)).toContain("visitors have not seen, in: Content, Author.");
  });
});

describe("languages and addresses", () => {
  const translate = (id, data, query = "") =>
    product.cms.send("PUT", `/api/blog-posts/${id}?locale=hi${query}`, { data });
  const titleOf = async (path) => /<title>(.*?)<\/title>/.exec(await page(path))[1];
  async function leadsTo(path) {
    const { status, headers } = await fetch(product.siteUrl + path, { redirect: "manual" });
    return `${status} ${headers.get("location") ?? ""}`.trim();
  }

  test("the Hindi blog has every live post, translated where it can be, and no translation outlives its English", async () => {
    const english = {
      category: "Ghats",
      tags: [{ name: "Rain" }],
      content: "<p>Only English</p>",
      search_title: "For Google",
    };
    const posts = [];
    for (let day = 10; day < 20; day++)
      posts.unshift(await product.cms.addPost({ ...english, title: `Ghat ${day}`, publish_date: `2020-01-${day}` }));
    const scheduled = await product.cms.addPost({ ...english, publish_date: "2099-01-01" });
    const [{ documentId: id, slug }, second] = posts;
    const hindi = { title: "घाट की सड़क", category: "घाट", tags: [{ name: "बारिश" }], slug: "ignored" };
    expect((await translate(id, hindi)).status).toBe(200);
    await translate(second.documentId, { title: "अधूरा" }, "&status=draft");
    await translate(scheduled.documentId, { title: "अधूरा" });

    const list = await page("/hi/blog?category=ghats&tag=rain");
    expect(list.match(/<article/g)).toHaveLength(9);
    expect(list).toMatch(/<h2>घाट की सड़क<\/h2>.*<h2 lang="en-IN">Ghat 18<\/h2>/);
    expect((await page("/hi/blog?category=ghats&page=2")).match(/<h2 lang="en-IN">Ghat \d+/g)).toEqual([
      '<h2 lang="en-IN">Ghat 10',
    ]);
    const article = await page(`/hi/blog/${slug}`);
    expect(article).toMatch(/lang="en-IN"[^>]*><p>Only English.*href="\/hi\/blog\?tag=rain"[^>]*>बारिश/);
    expect(await titleOf(`/hi/blog/${slug}`)).toContain("घाट की सड़क |");
    expect(await titleOf(`/blog/${slug}`)).toBe("For Google");
    const feed = await page("/hi/rss.xml");
    expect(feed).toMatch(/hi-IN.*घाट की सड़क.*\/hi\/blog\/ghat-19.*Ghat 18/s);
    expect(list + feed).not.toContain("अधूरा");
    expect(await page("/blog?category=ghats")).not.toContain("घाट");
    expect(await page(`/preview/${second.documentId}?locale=hi`)).toMatch(/lang="hi-IN"[^>]*>अधूरा/);

    const opened = await draftOf(id);
    const inHindi = await draftOf(`${id}?locale=hi`);
    const saveHindi = (data) => editor.send("PUT", `${POSTS}/${id}?locale=hi`, data, openedAt(inHindi));
    expect((await saveHindi({ tags: [{ name: "वर्षा" }] })).status).toBe(200);
    expect((await saveHindi({ tags: [{ name: "वर्षा" }] })).status, "sent twice").toBe(200);
    expect((await saveHindi({ tags: [{ name: "पानी" }] })).status).toBe(409);
    const unpublish = { title: opened.title, intent: "unpublish", openedVersion: opened.updatedAt };
    expect((await submit(`/admin/blog/${id}/edit`, unpublish)).status).toBe(302);
    expect(await leadsTo(`/hi/blog/${slug}`)).toBe("302 /hi/blog");
    expect((await product.cms.send("GET", `/api/blog-posts/${id}?locale=hi`)).status).toBe(404);
    expect((await translate(id, {})).body.error.message).toContain("Publish the English post first");
    expect((await editor.send("POST", `${POSTS}?locale=hi`, hindi)).body.error.message).toContain("in English first");
    expect((await editor.send("DELETE", `${POSTS}/${id}?locale=en`)).body.error.message).toContain("has translations");
    await submit(`/admin/blog/${id}/delete`, {});
    expect((await product.cms.send("GET", `/api/blog-posts/${id}?locale=hi&status=draft`)).status).toBe(404);
  });

  test("every address that a post has had leads to its newest, until another post takes it", async () => {
    const { documentId: id, title } = await product.cms.addPost({ slug: "first" });
    await editor.send("PUT", `${POSTS}/${id}`, { slug: "never-live" });
    expect(await leadsTo("/blog/first")).toBe("200");
    await editor.send("POST", `${POSTS}/${id}/actions/publish`, { slug: "second" });
    await submit(`/admin/blog/${id}/edit`, { title, slug: "तीसरा", searchTitle: "Searched for" });
    expect(await leadsTo("/blog/first?utm=1")).toBe(`301 ${encodeURI("/blog/तीसरा?utm=1")}`);
    expect(await leadsTo("/hi/blog/second")).toBe(`301 ${encodeURI("/hi/blog/तीसरा")}`);
    expect(await leadsTo("/blog/never-live")).toBe("302 /blog");

    await submit(`/admin/blog/${id}/edit`, { title, slug: "first" });
    expect(await leadsTo("/blog/तीसरा")).toBe("301 /blog/first");
    expect(await titleOf("/blog/first")).toBe("Searched for");

    const other = await product.cms.addPost({ slug: "second" });
    expect(await leadsTo("/blog/second")).toBe("200");
    await submit(`/admin/blog/${other.documentId}/edit`, { title, slug: "other" });
    expect(await leadsTo("/blog/second")).toBe("301 /blog/other");
    await submit(`/admin/blog/${id}/edit`, { title, intent: "unpublish" });
    expect(await leadsTo("/blog/तीसरा")).toBe("302 /blog");
  });

  test("meta tags reach every kind of public page, and another language takes all but an editor's English title", async () => {
    const owner = await product.api.logIn(OWNER);
    expect((await owner.put("admin/firm", { ...(await owner.get("firm")).body, languages: ["hi", "xx"] })).status).toBe(
      200,
    );
    for (const { page_path, title, description, keywords } of STARTING_META_TAGS) {
      const path = page_path.replace(":driverId", "1").replace(":postId", "other");
      const [head] = (await page(`/xx${path}`.replace(/\/$/, ""))).split("</head>");
      for (const words of [title, description, keywords].filter(Boolean)) {
        expect(head.replaceAll("&#x27;", "'"), path).not.toContain(`"${words}`);
      }
    }

    const tariff = { city: "Mumbai", tripType: "local", packageHours: 4, packagePaise: 50_000, extraHourPaise: 10_000 };
    expect((await owner.post("admin/tariffs", tariff)).status).toBe(201);
    await editor.send("POST", "/content-manager/collection-types/api::page.page/actions/publish", {
      title: "Our Story",
      path: "/our-story",
    });
    const offered = await page("/admin/meta-tags/new");
    for (const [pagePath, path = pagePath] of [
      ["/tariff"],
      ["/book"],
      ["/drive-with-us"],
      ["/our-story"],
      ["/drivers-in/mumbai"],
      ["/drivers/:driverId/reviews", "/drivers/1/reviews"],
    ]) {
      expect(offered).toContain(`<option value="${pagePath}"`);
      const saved = await submit("/admin/meta-tags/new", {
        pagePath,
        title: `Tagged ${path}`,
        description: "In English",
      });
      expect(await pageAfter(saved), path).toContain("The page has its new tags.");
      expect(await titleOf(path)).toBe(`Tagged ${path}`);
    }

    await submit("/admin/meta-tags/new", { pagePath: "drivers-in/{city}", title: "Hire in {city}" });
    expect(await titleOf("/drivers-in/chandigarh")).toBe("Hire in Chandigarh");
    expect(await titleOf("/drivers-in/mumbai")).toBe("Tagged /drivers-in/mumbai");

    expect(await titleOf("/hi/drive-with-us")).not.toContain("Tagged");
    const [tag] = (await product.cms.send("GET", "/api/meta-tags?filters[page_path]=/drive-with-us")).body.data;
    await product.cms.send("PUT", `/api/meta-tags/${tag.documentId}?locale=hi`, { data: { title: "ड्राइवर बनें" } });
    expect(await page("/hi/drive-with-us")).toContain(
      '<title>ड्राइवर बनें</title><meta name="description" content="In English"',
    );
    expect(await titleOf("/drive-with-us")).toBe("Tagged /drive-with-us");
  });
});

describe("pages", () => {
  const text = (content) => ({ __component: "blocks.text", content });
  const mainOf = async (path) => /<main.*<\/main>/s.exec(await page(path))[0];
  const redirectOf = async (path) =>
    (await fetch(product.siteUrl + path, { redirect: "manual" })).headers.get("location");
  const storedAt = async (path) => {
    const [{ documentId }] = (await editor.send("GET", `${PAGES}?filters[path]=${path}`)).body.results;
    return (await editor.send("GET", `${PAGES}/${documentId}`)).body.data;
  };

  test("a path that is taken or the site's own, an unknown token and an unsafe link are refused, with the reason", async () => {
    const refusalOf = async (data) => {
      const { body } = await editor.send("POST", PAGES, { title: "Refused", path: "/refused", ...data });
      return body.error?.details.errors.map(({ path, message }) => `${path.join(".")}: ${message}`).join();
    };
    const routed = new Set(siteRoutes(product).map(({ path }) => path.split("/")[1]));
    for (const segment of [...routed].filter((each) => /^[\w-]+$/.test(each)))
      expect(await refusalOf({ path: `/${segment}` })).toContain(`path: The site itself uses /${segment} `);
    expect(await refusalOf({ path: "hi/about" })).toContain("are kept for languages");
    expect(await refusalOf({ path: "/rss.xml" })).toContain("Use only letters, digits and hyphens");
    expect(await refusalOf({ path: " FAQ/ " })).toBe("path: Another page already has this path.");
    const faq = { __component: "blocks.faq", items: [{ question: "How?", answer: "{how_to_pay}" }] };
    expect(await refusalOf({ blocks: [faq] })).toMatch(/^blocks.0.items.0.answer: {how_to_pay} is not.*{how_you_pay}/);
    const action = { __component: "blocks.action", heading: "Go", label: "Go", link: "javascript:go()" };
    expect(await refusalOf({ blocks: [action] })).toContain("blocks.0.link: Enter a path");

    const race = await Promise.all(
      [1, 2, 3, 4].map(() => editor.send("POST", PAGES, { title: "Race", path: "/race" })),
    );
    expect(race.map(({ status }) => status).sort()).toEqual([201, 400, 400, 400]);
    expect(await redirectOf("/race")).toBe("/");
  });

  test("a reader gets their language's page, or else the English with its untouched texts translated", async () => {
    const owner = await product.api.logIn(OWNER);
    const firm = (await owner.get("firm")).body;
    await owner.put("admin/firm", { ...firm, brand: "R&D <b>Cars</b>", languages: ["hi", "xx"] });
    const faq = await storedAt("/faq");
    faq.blocks[0].items[0].answer = "Ring {brand}. {how_you_pay}";
    await editor.publishPage(faq);

    const pseudo = await mainOf("/xx/faq");
    expect(pseudo).toContain("Ĥöŵ ðö Î ƀööķ à ðŕîṽéŕ?");
    expect(pseudo).toContain("Ring R&amp;D &lt;b&gt;Cars&lt;/b&gt;. Þàý ţĥé ðŕîṽéŕ");
    expect(await mainOf("/xx/terms")).toMatch(/lang="en-IN".*Terms of Service.*Pay the driver.*href="\/xx\/refund"/s);
    await editor.send("POST", `${PAGES}/${faq.documentId}/actions/unpublish`, {});
    expect(await mainOf("/faq")).toContain("Open Find Drivers, pick someone");

    const path = encodeURI("/हमारे-बारे-में");
    const english = {
      title: "About",
      path: "हमारे बारे में",
      inMenu: true,
      blocks: [text("<p>{brand}<script>x()</script>")],
    };
    const { documentId } = (await editor.publishPage(english)).body.data;
    expect(await mainOf(`/hi${path}`)).toMatch(/lang="en-IN".*<p>R&amp;D &lt;b&gt;Cars&lt;\/b&gt;<\/p>/s);
    const hindi = { documentId, locale: "hi", title: "परिचय", path: "/elsewhere", inMenu: false };
    await editor.publishPage(hindi);
    expect(await mainOf(`/hi${path}`)).toMatch(/lang="en-IN".*<p>R&amp;D/s);
    await editor.publishPage({ ...hindi, blocks: [text("<p>नमस्ते</p>")] });
    expect((await editor.send("GET", `${PAGES}/${documentId}`)).body.data).toMatchObject({
      path: decodeURI(path),
      inMenu: true,
    });
    expect(await mainOf(`/hi${path}`)).toContain("नमस्ते");
    expect(await page("/hi/blog")).toContain(`<a href="/hi${path}">परिचय</a>`);
    expect((await fetch(product.siteUrl + path)).headers.get("x-rendered-for")).not.toBeNull();
    expect(await page("/sitemap.xml")).toContain(
      `<loc>${product.siteUrl}/hi${path}</loc><xhtml:link rel="alternate" hreflang="en-IN" href="${product.siteUrl}${path}"/>`,
    );
    expect(await page("/robots.txt")).toContain("Disallow: /hi/trip/");

    await editor.send("POST", `${PAGES}/${documentId}/actions/unpublish`, {});
    expect(await redirectOf(`/hi${path}`)).toBe("/hi");
    await owner.put("admin/firm", { ...(await owner.get("firm")).body, brand: firm.brand, languages: firm.languages });
  });
});

describe("roles in Strapi", () => {
  const person = (name) => ({ accountId: name, email: `${name}@example.com`, fullName: name });
  const setEditor = (name, details) => product.cmsTask("set-editor", { ...person(name), ...details });
  const logIn = (name) => product.cms.asEditor({ email: person(name).email, password: PASSWORD });
  const statusOf = async (client, ...request) => (await client.send(...request)).status;
  const rolesOf = async (client) => (await client.send("GET", "/admin/users/me")).body.data.roles;
  const listed = async (name) =>
    (await product.cmsTask("list-access")).logins.find(({ email }) => email === person(name).email);

  test("an editor has everyone's posts, meta tags, queries and media, and nothing else", async () => {
    await setEditor("writer", { role: "editor", bcryptHash });
    const writer = await logIn("writer");
    const opened = (await editor.send("POST", POSTS, { title: "By the Owner" })).body.data;
    const theirs = `${POSTS}/${opened.documentId}`;
    const tags = "/content-manager/collection-types/api::meta-tag.meta-tag";
    const tag = `${tags}/${(await writer.send("POST", tags, { page_path: "/roles" })).body.data.documentId}`;
    await submit("/contact", { name: "Sample", email: "roles@example.com", message: "Hello" });
    const queries = "/content-manager/collection-types/api::contact-query.contact-query";
    const query = `${queries}/${(await writer.send("GET", `${queries}?_q=roles@`)).body.results[0].documentId}`;
    const [image] = (await editor.upload("/upload", new File([await turnedPhoto()], "photo.jpg"))).body;

    const edit = { tags: [{ name: "Hills" }], image: image.id };
    expect(await statusOf(writer, "PUT", theirs, edit, openedAt(opened))).toBe(200);
    expect(await statusOf(writer, "PUT", theirs, { author: "Late" }, openedAt(opened))).toBe(409);
    const stored = await draftOf(opened.documentId);
    expect(stored).toMatchObject({ tags: edit.tags, image: { id: image.id } });
    expect(Object.keys((await writer.send("GET", theirs)).body.data)).toEqual(Object.keys(stored));
    for (const request of [
      ["POST", `${theirs}/actions/publish`, {}],
      ["POST", `${theirs}/actions/unpublish`, {}],
      ["PUT", `${theirs}?locale=ta`, { title: "தமிழ்" }],
      ["PUT", tag, { title: "Roles" }],
      ["PUT", `${tag}?locale=bn`, { title: "বাংলা" }],
      ["PUT", query, { is_read: true }],
      ["GET", "/upload/files"],
      ...[theirs, tag, query, `/upload/files/${image.id}`].map((path) => ["DELETE", path]),
    ])
      expect(await statusOf(writer, ...request), request.join(" ")).toBe(200);
    for (const request of [
      ...["users", "roles", "api-tokens", "webhooks", "plugins"].map((name) => ["GET", `/admin/${name}`]),
      ["POST", "/admin/api-tokens", { name: "mine", type: "full-access" }],
      ["GET", "/content-manager/collection-types/admin::user"],
      ["GET", "/content-type-builder/schema"],
      ["GET", "/upload/settings"],
      ["POST", queries, {}],
    ])
      expect(await statusOf(writer, ...request), request.join(" ")).toBe(403);
  });

  test("an owner who becomes an editor loses their sessions, and the tokens and logins that they made", async () => {
    // A task from before there were roles names none.
    await setEditor("demoted", { bcryptHash });
    const asOwner = await logIn("demoted");
    const made = await asOwner.send("POST", "/admin/api-tokens", { name: "theirs", type: "read-only", lifespan: null });
    const token = cmsClient(product.cmsUrl, made.body.data.accessKey);
    const roles = (await rolesOf(asOwner)).map(({ id }) => id);
    const spare = await asOwner.send("POST", "/admin/users", { email: "spare@example.com", firstname: "Spare", roles });
    expect(await statusOf(asOwner, "POST", "/admin/transfer/tokens", { name: "theirs" })).toBe(404);
    await setEditor("demoted", { role: "owner" });
    expect(await statusOf(token, "GET", "/api/blog-posts")).toBe(200);
    expect(await listed("spare")).toMatchObject({ open: true, superAdmin: true });
    const session = await logIn("demoted");

    await setEditor("demoted", { role: "editor" });

    expect(await statusOf(session, "GET", "/admin/users/me")).toBe(401);
    expect(await statusOf(token, "GET", "/api/blog-posts")).toBe(401);
    expect(await listed("spare")).toMatchObject({ open: false });
    expect(await rolesOf(await logIn("demoted"))).toMatchObject([{ code: "drivesaathi-editor" }]);

    await editor.send("PUT", `/admin/users/${spare.body.data.id}`, { isActive: true });
    await setEditor("demoted", { role: "editor", bcryptHash });
    expect(await listed("spare"), "switched on again by an owner").toMatchObject({ open: true });
  });

  test("a removed login stays off until it is given a password, and then has the role named", async () => {
    await setEditor("returner", { role: "owner", bcryptHash });
    await product.cmsTask("remove-editor", person("returner"));
    await setEditor("returner", { role: "owner" });
    expect(await logIn("returner")).toBeUndefined();

    await setEditor("returner", { role: "editor", bcryptHash });
    expect(await listed("returner")).toMatchObject({ open: true, superAdmin: false });
    await setEditor("returner", { role: "owner" });
    expect(await rolesOf(await logIn("returner"))).toMatchObject([{ code: "strapi-super-admin" }]);
  });
});

test("a post with characters that XML forbids stays in the feed, and can be edited in the site", async () => {
  const odd = "Pasted\v\0\x1f\uffff words";
  const { documentId } = await product.cms.addPost({ title: odd, excerpt: odd, author: odd, content: odd });

  const feed = await page("/rss.xml");
  const [, title] = /name="title"[^>]* value="([^"]*)"/.exec(await page(`/admin/blog/${documentId}/edit`));

  expect(feed).toMatch(/Pasted +words/);
  expect(feed).not.toMatch(/[^\t\n\r -\ufffd]/);
  expect((await submit(`/admin/blog/${documentId}/edit`, { title, category: "Edited" })).status).toBe(302);
});

test("searches ignore letter case in any script, and what cannot be seen, in both admins", async () => {
  const title = "Élan Über क्\u200dया 100%";
  await product.cms.addPost({ title, slug: "searched" });
  await product.cms.send("POST", "/api/meta-tags", { data: { page_path: "/searched", title } });
  await submit("/contact", { name: title, email: "searched@example.com", message: "Hello" });

  for (const [search, isFound] of Object.entries({ "élan üBER": true, क्या: true, "100%": true, "Ü%r": false })) {
    for (const list of ["blog", "meta-tags", "contact-queries"]) {
      const html = await page(`/admin/${list}?${new URLSearchParams({ search })}`);
      expect(html.includes("Élan Über"), `${search} in ${list}`).toBe(isFound);
    }
    const { pagination } = (await editor.send("GET", `${POSTS}?${new URLSearchParams({ _q: search })}`)).body;
    expect(pagination.total, `${search} in Strapi`).toBe(Number(isFound));
  }
});

test.for([[null], ["post-7"]])("an untitled draft whose slug is %s gets one from its first title", async ([slug]) => {
  const draft = (await editor.send("POST", POSTS, { slug, excerpt: "No title yet" })).body.data;
  expect(draft.slug).toBe(slug);

  const titled = await editor.send("PUT", `${POSTS}/${draft.documentId}`, { slug, title: `Named after ${slug}` });
  const retitled = await editor.send("PUT", `${POSTS}/${draft.documentId}`, { title: "Named again" });

  expect(titled.body.data.slug).toBe(`named-after-${slug}`);
  expect(retitled.body.data.slug).toBe(`named-after-${slug}`);
});

test.for(["r@उदाहरण.भारत", "राम@example.in"])("a message from %s is stored, and Strapi can save it", async (email) => {
  await submit("/contact", { name: "Sample", email, message: "Hello" });
  const [query] = (await product.cms.send("GET", `/api/contact-queries?filters[email]=${email}`)).body.data;
  const path = `/content-manager/collection-types/api::contact-query.contact-query/${query.documentId}`;

  expect((await editor.send("PUT", path, { email, is_read: true })).status).toBe(200);
});

test("a form opened before a post was unpublished does not put it back, in either admin", async () => {
  const { documentId: id, title } = await product.cms.addPost({});
  const opened = await draftOf(id);
  await editor.send("POST", `${POSTS}/${id}/actions/unpublish`, {});

  const inSite = await submit(`/admin/blog/${id}/edit`, { title, openedVersion: opened.updatedAt });
  expect(await inSite.text()).toContain("This post is not on the site now.");
  const publish = (version) => editor.send("POST", `${POSTS}/${id}/actions/publish`, { title }, openedAt(version));
  const unpublished = await draftOf(id);
  expect((await publish(opened)).status).toBe(409);
  expect(await draftOf(id)).toEqual(unpublished);
  expect((await product.cms.send("GET", `/api/blog-posts/${id}`)).status).toBe(404);
  expect((await publish(unpublished)).status).toBe(200);
});

test("a ticket number is shown only to the browser that was given it", async () => {
  const sent = await submit("/contact", { name: "Sample", email: "ticket@example.com", message: "Hello" });

  expect(await pageAfter(sent)).toContain("Your ticket number is");
  expect(await page(sent.headers.get("location"))).not.toContain("Your ticket number is");
  expect(await page("/contact?ticket=Q-9999", { cookie: cookiesOf(sent) })).not.toContain("Your ticket number is");
});

test.for([
  ["/book/3", "The page has its new tags."],
  ["/blog/planning-a-hill-trip-with-a-hired-driver", "title, excerpt and image come first"],
  ["/drivers-in/nowhere", "no public page is at /drivers-in/nowhere"],
  ["/book/999", "no public page is at /book/999"],
  ["/blog/unwritten", "no public page is at /blog/unwritten"],
  ["/driver", "no public page is at /driver"],
])("saving meta tags for %s says: %s", async ([pagePath, outcome]) => {
  expect(await pageAfter(await submit("/admin/meta-tags/new", { pagePath }))).toContain(outcome);
});
