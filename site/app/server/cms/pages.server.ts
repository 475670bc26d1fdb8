import type { Language } from "@drivesaathi/shared/i18n/languages";
import { BUILT_IN_FOOTER, BUILT_IN_PAGES } from "@drivesaathi/shared/pages/built-in-pages";
import type { ContentPage } from "@drivesaathi/shared/pages/page";
import { isCityPath } from "@drivesaathi/shared/pages/paths";
import { contentCache } from "~/server/cache/content-cache.server.ts";
import { orNull, type Reply } from "~/server/reply.server.ts";
import { callCms } from "./call.server.ts";
import { many } from "./envelopes.server.ts";
import { footersSchema, pageSchema, type StoredFooter, type StoredPage } from "./page-schema.server.ts";
import { readAll } from "./read-pages.server.ts";

const PAGES = "/api/pages";
const MOST_PAGES = 5000;
const OUTLINES = {
  status: "published",
  locale: "*",
  fields: ["path", "title", "inMenu", "inFooter", "locale"],
  sort: ["title:asc", "id:asc"],
};

/** For a page that is all content: long enough that an edit shows at the next load, even if Strapi is busy. */
const CONTENT_PATIENCE_MS = 1000;

type Status = "draft" | "published";

/** From Strapi, or built in. A page in a list from Strapi has only its path, its title and its flags. */
export type PageVersion = ContentPage & Partial<StoredPage>;

let editorsPaths = new Set<string>();

/** As last heard, and spelt exactly as in a link, so that the page cache can ask about every request. */
export function isEditorsPath(encodedPath: string): boolean {
  return editorsPaths.has(encodedPath);
}

/** All of them at once, so that a made-up path never reaches Strapi. */
async function loadOutlines(patienceMs?: number): Promise<StoredPage[]> {
  async function load(): Promise<Reply<StoredPage[]>> {
    const reply = await readAll(PAGES, pageSchema, OUTLINES, MOST_PAGES);
    if (reply.ok) editorsPaths = new Set(reply.value.map(({ path }) => encodeURI(path)));
    return reply;
  }
  return orNull(await contentCache.read("pages", load, { patienceMs })) ?? [];
}

/** Every page once, the built-in ones first. The English says where a page is, and a translation only rewords it. */
export async function listPages(language: Language, patienceMs = CONTENT_PATIENCE_MS): Promise<PageVersion[]> {
  const outlines = await loadOutlines(patienceMs);
  const translations = new Map(
    outlines.filter(({ locale }) => locale === language).map((page) => [page.documentId, page]),
  );
  const byPath = new Map<string, PageVersion>(BUILT_IN_PAGES.map((page) => [page.path, page]));
  for (const english of outlines.filter(({ locale }) => locale === "en")) {
    const { title, locale } = translations.get(english.documentId) ?? english;
    byPath.set(english.path, { ...english, title, locale });
  }
  return [...byPath.values()];
}

export async function fetchPage(documentId: string, locale: string, status: Status): Promise<Reply<StoredPage | null>> {
  const query = { status, locale, filters: { documentId }, populate: { blocks: { populate: "*" } } };
  const reply = await callCms("GET", PAGES, many(pageSchema), { query });
  return reply.ok ? { ok: true, value: reply.value.items[0] ?? null } : reply;
}

/** The reader's language if it is published, else the English, else the built-in page. Null if there is none. */
export async function findPage(path: string, language: Language): Promise<Reply<PageVersion | null>> {
  const builtIn = BUILT_IN_PAGES.find((page) => page.path === path) ?? null;
  const { documentId, locale = "en" } = (await listPages(language)).find((page) => page.path === path) ?? {};
  if (!documentId) return { ok: true, value: builtIn };
  const canDoWithout = builtIn !== null || isCityPath(path);
  const reply = await contentCache.read(
    `page ${documentId} ${locale}`,
    () => fetchPage(documentId, locale, "published"),
    {
      patienceMs: canDoWithout ? CONTENT_PATIENCE_MS : undefined,
    },
  );
  // A translation that has only its title is for the menu.
  if (reply.ok && locale !== "en" && reply.value?.blocks.length === 0 && !isCityPath(path)) return findPage(path, "en");
  if (reply.ok && reply.value) return { ok: true, value: { ...reply.value, path } };
  return reply.ok || canDoWithout ? { ok: true, value: builtIn } : reply;
}

export function fetchFooters(status: Status): Promise<Reply<StoredFooter[]>> {
  return callCms("GET", "/api/footer", footersSchema, { query: { status } });
}

export async function findFooterText(language: Language, patienceMs?: number): Promise<string> {
  const footers = orNull(await contentCache.read("footers", () => fetchFooters("published"), { patienceMs })) ?? [];
  const textIn = (wanted: Language): string | undefined => footers.find(({ locale }) => locale === wanted)?.text;
  return textIn(language) ?? textIn("en") ?? BUILT_IN_FOOTER;
}

/** Pages barely wait for their menu and footer, so after a change the new ones are fetched at once. */
export async function loadMenuAndFooter(): Promise<void> {
  await Promise.all([loadOutlines(), findFooterText("en")]);
}
