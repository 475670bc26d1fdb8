import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { tariffsIn } from "@drivesaathi/shared/domain/tariff";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { isLanguage, type Language } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { BUILT_IN_PAGES } from "@drivesaathi/shared/pages/built-in-pages";
import type { Block, ContentPage } from "@drivesaathi/shared/pages/page";
import { LEGAL_PATHS } from "@drivesaathi/shared/pages/paths";
import { redirect } from "@remix-run/node";
import { type CityCards, tariffCards } from "~/server/bookings/tariff-cards.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { currentTariffs } from "~/server/cache/tariffs.server.ts";
import { findPage, type PageVersion } from "~/server/cms/pages.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { bookableDates, type DateRange } from "~/shell/typed-trip.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { wordFields, wordText } from "./word-page.server.ts";

/** What blocks show that is not an editor's to write. With the booking service down, they do without. */
export interface BlockFacts {
  summary: DriverSummary | null;
  dates: DateRange;
  tariffs: CityCards[];
  contactLabels: Record<"email" | "phone" | "address" | "officer", string>;
}

export interface ShownPage extends PageMessages {
  page: ContentPage;
  /** Its title as the menu has it. */
  name: string;
  /** Of the editor's texts, which is not always the reader's. */
  writtenIn: Language;
  facts: BlockFacts;
}

export const BLOCK_MESSAGES = ["block", "city", "any_driver", "trip_form", "tariff", "bill.terms.expenses"];

const SHOW_THE_FLEET = ["blocks.hero", "blocks.testimonials", "blocks.booking", "blocks.tariff"];

/** The catalogue translates the built-in pages, but not the legal ones. */
function languageOf({ path, locale = "en" }: PageVersion): Language {
  if (locale !== "en" && isLanguage(locale)) return locale;
  const isInCatalogue = BUILT_IN_PAGES.some((page) => page.path === path) && !LEGAL_PATHS.includes(path);
  return isInCatalogue ? currentLanguage() : "en";
}

/** A tariff for a city with no drivers cannot be booked. */
export async function tariffsSoldIn(visit: Visit, firm: FirmRecord, cities: string[]): Promise<CityCards[]> {
  const tariffs = firm.hasTariffs ? (orNull(await currentTariffs(visit)) ?? []) : [];
  return tariffCards(
    firm,
    cities.flatMap((city) => tariffsIn(tariffs, city)),
  );
}

function withoutSamples(block: Block): Block {
  if (block.__component !== "blocks.testimonials") return block;
  return { ...block, items: block.items.filter(({ sample }) => !sample) };
}

/** Nothing to show, so it must not take a turn in the page's stripes. */
function isEmpty(block: Block): boolean {
  return block.__component === "blocks.testimonials" && block.items.length === 0;
}

export async function showPage(visit: Visit, version: PageVersion): Promise<ShownPage> {
  const { documentId: _id, locale = "en", ...page } = version;
  const kinds: string[] = page.blocks.map(({ __component }) => __component);
  const [firm, summary] = await Promise.all([
    currentFirm(visit),
    kinds.some((kind) => SHOW_THE_FLEET.includes(kind)) ? currentDriverSummary(visit).then(orNull) : null,
  ]);
  const blocks = (summary?.hasSamples ? page.blocks : page.blocks.map(withoutSamples)).filter((each) => !isEmpty(each));
  const writtenIn = languageOf(version);
  const { say } = catalogueOf(writtenIn);
  // As with meta tags, an English search title does not head a page that is shown translated.
  const searchTitle = writtenIn === locale ? page.searchTitle : "";
  return {
    page: wordFields({ ...page, searchTitle, blocks }, firm, writtenIn),
    name: wordText(page.title, firm, currentLanguage()),
    writtenIn,
    facts: {
      summary,
      dates: bookableDates(Date.now()),
      tariffs: kinds.includes("blocks.tariff") ? await tariffsSoldIn(visit, firm, summary?.cities ?? []) : [],
      contactLabels: {
        email: say(phrase("block.email")),
        phone: say(phrase("block.phone")),
        address: say(phrase("block.address")),
        officer: say(phrase("block.grievance_officer")),
      },
    },
    ...pageMessages(...BLOCK_MESSAGES),
  };
}

/** An unknown page goes home, but a missing file must not be answered with one. */
export function noSuchPage({ request }: Visit): Response {
  const isFile = /\.[^/]+$/.test(new URL(request.url).pathname);
  return isFile ? new Response("Not found", { status: 404 }) : redirect("/");
}

export async function showPageAt(visit: Visit, path: string): Promise<ShownPage> {
  const page = orThrow(await findPage(path, currentLanguage()));
  if (!page) throw noSuchPage(visit);
  return showPage(visit, page);
}
