import { Container } from "@chakra-ui/react";
import type { Driver, DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import { pathIn } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { cityPath } from "@drivesaathi/shared/pages/paths";
import { type LoaderFunctionArgs, type MetaFunction, redirect } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CityLinks } from "~/components/drivers/city-links.tsx";
import { ReviewList } from "~/components/drivers/review-list.tsx";
import { Blocks } from "~/components/pages/blocks.tsx";
import { BookingHero } from "~/components/pages/hero.tsx";
import { OfferedTariffs } from "~/components/pages/offered-tariffs.tsx";
import { Section } from "~/components/pages/section.tsx";
import { businessOf } from "~/components/pages/structured-data.ts";
import type { CityCards } from "~/server/bookings/tariff-cards.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { findPage } from "~/server/cms/pages.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { currentLanguage, say as sayOnServer } from "~/server/language.server.ts";
import {
  BLOCK_MESSAGES,
  noSuchPage,
  type ShownPage,
  showPage,
  tariffsSoldIn,
} from "~/server/pages/show-page.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { publicMeta, rootDataOf } from "~/shell/page-meta.ts";
import { bookableDates, type DateRange } from "~/shell/typed-trip.ts";
import { type PageMessages, useLanguage, useSay } from "~/shell/use-say.ts";
import { DriverGrid } from "./drivers/driver-grid.tsx";

const MOST_SHOWN = 6;

interface CityPage extends PageMessages {
  city: string;
  heading: string;
  lead: string;
  /** What an editor has added. */
  own: ShownPage | null;
  summary: DriverSummary;
  dates: DateRange;
  tariffs: CityCards[];
  drivers: Driver[];
  reviews: Review[];
}

export async function loader(visit: LoaderFunctionArgs): Promise<CityPage> {
  const asked = visit.params.city ?? "";
  const path = cityPath(asked);
  const [firm, summary] = await Promise.all([currentFirm(visit), currentDriverSummary(visit).then(orThrow)]);
  const city = summary.cities.find((each) => cityPath(each) === path);
  if (!city) throw noSuchPage(visit);
  if (path !== `/drivers-in/${asked}`) throw redirect(encodeURI(path), 301);

  const input = { city, pageSize: MOST_SHOWN };
  const [page, tariffs, drivers, reviews] = await Promise.all([
    findPage(path, currentLanguage()).then(orNull),
    tariffsSoldIn(visit, firm, [city]),
    callService(visit, "searchDrivers", { input }).then(orThrow),
    callService(visit, "listCityReviews", { input }).then(orNull),
  ]);
  const own = page && (await showPage(visit, page));
  // An editor's English does not replace a heading that the reader can read.
  const { heading, lead } = own?.writtenIn === currentLanguage() ? own.page : { heading: "", lead: "" };
  return {
    city,
    heading: heading || sayOnServer(phrase("city.heading", { city })),
    lead: lead || sayOnServer(phrase("city.lead", { city })),
    own,
    summary,
    dates: bookableDates(Date.now()),
    tariffs,
    drivers: drivers.items,
    reviews: reviews?.items ?? [],
    ...pageMessages(...BLOCK_MESSAGES, "profile", "vehicle", "review"),
  };
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) => {
  const root = rootDataOf(args);
  if (!data || !root) return publicMeta(args);
  const { city, heading, own } = data;
  return publicMeta(args, {
    title: `${heading} | ${root.firm.brand}`,
    description: phrase("city.description", { city, brand: root.firm.brand }),
    city,
    chosen: own?.writtenIn === root.language ? own.page : undefined,
    structuredData: {
      "@type": "Service",
      name: heading,
      serviceType: "Driver on hire",
      url: root.siteUrl + pathIn(root.language, encodeURI(cityPath(city))),
      areaServed: { "@type": "City", name: city },
      provider: businessOf(root),
    },
  });
};

export default function DriversInCity(): ReactNode {
  const { city, heading, lead, own, summary, dates, tariffs, drivers, reviews } = useLoaderData<typeof loader>();
  const say = useSay();
  const allDrivers = {
    label: say(phrase("city.all_drivers", { city })),
    link: pathIn(useLanguage(), `/drivers?${new URLSearchParams({ city })}`),
  };
  const otherCities = summary.cities.filter((each) => each !== city);
  return (
    <>
      <BookingHero level="h1" text={lead} buttons={[allDrivers]} badges={[]} {...{ heading, summary, dates, city }} />
      {tariffs.length > 0 && (
        <Container py={{ base: "8", md: "12" }}>
          <OfferedTariffs cities={tariffs} />
        </Container>
      )}
      {own && <Blocks {...own} withinPage />}
      <Section white title={say(phrase("common.drivers_in", { city }))}>
        <DriverGrid drivers={drivers} bookingQuery="" />
      </Section>
      {reviews.length > 0 && (
        <Section title={say(phrase("city.reviews", { city }))}>
          <ReviewList reviews={reviews} />
        </Section>
      )}
      {otherCities.length > 0 && (
        <Container pb="10">
          <CityLinks cities={otherCities} />
        </Container>
      )}
    </>
  );
}
