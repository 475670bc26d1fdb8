import { currentFirm } from "~/server/cache/firm.server.ts";
import { PAGE_PATIENCE_MS } from "~/server/cache/last-good-cache.server.ts";
import { findFooterText, listPages } from "~/server/cms/pages.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { wordText } from "./word-page.server.ts";

export interface PageLink {
  path: string;
  title: string;
}

export interface SiteFrame {
  menuPages: PageLink[];
  footerPages: PageLink[];
  footerText: string;
}

/** What editors put in the header and footer. It is on the booking pages too, so it never fails and barely waits. */
export async function siteFrame(visit: Visit): Promise<SiteFrame> {
  const language = currentLanguage();
  const [firm, pages, footerText] = await Promise.all([
    currentFirm(visit),
    listPages(language, PAGE_PATIENCE_MS),
    findFooterText(language, PAGE_PATIENCE_MS),
  ]);
  // Home is always linked.
  const linksTo = (place: "inMenu" | "inFooter"): PageLink[] =>
    pages
      .filter((page) => page[place] && page.path !== "/")
      .map(({ path, title }) => ({ path: encodeURI(path), title: wordText(title, firm, language) }));
  return {
    menuPages: linksTo("inMenu"),
    footerPages: linksTo("inFooter"),
    footerText: wordText(footerText, firm, language),
  };
}
