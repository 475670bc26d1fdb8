import { Box, Container, Flex } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { CityLinks } from "~/components/drivers/city-links.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { listPage } from "~/server/http/apply-filters.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { type PageMessages, useSay } from "~/shell/use-say.ts";
import { DriverGrid } from "./driver-grid.tsx";
import { FilterPanel } from "./filter-panel.tsx";
import { bookingQuery, type Filters, pickFilters } from "./filters.ts";
import { type Found, findDrivers } from "./find-drivers.server.ts";

export const handle = HYDRATE;
export const meta = namedPage(phrase("common.find_drivers"));

interface Listing extends Found, PageMessages {
  filters: Filters;
  summary: DriverSummary;
  today: string;
}

export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<Listing>> {
  const filters = pickFilters(new URL(visit.request.url).searchParams);
  const [found, summary] = await Promise.all([
    findDrivers(visit, filters, requestedPage(visit.request)),
    currentDriverSummary(visit).then(orThrow),
  ]);
  return listPage({
    ...found,
    filters,
    summary,
    today: toDateField(Date.now()),
    ...pageMessages("listing", "profile", "vehicle"),
  });
}

export default function Drivers(): ReactNode {
  const say = useSay();
  const { drivers, ...panel } = useLoaderData<typeof loader>();
  return (
    <Container py={{ base: "6", md: "10" }}>
      <PageHeading title={say(phrase("listing.title"))} lead={say(phrase("listing.lead"))} />
      <FilterPanel {...panel} />
      <Flex
        className="muted"
        wrap="wrap"
        align="center"
        justify="space-between"
        columnGap="4"
        mt={{ base: "2", md: "5" }}
        mb="2"
      >
        <p role="status">
          <Count list={drivers} noun="common.drivers" />
        </p>
        <Box asChild className="link" py="1">
          <PlainLink to={`/book${bookingQuery(panel.filters, "city", "gearbox", "vehicleType")}`}>
            {say(phrase("listing.any_driver"))}
          </PlainLink>
        </Box>
      </Flex>
      {drivers.total === 0 ? (
        <EmptyState icon={SearchX} title={say(phrase("listing.none"))} description={say(phrase("listing.none_lead"))} />
      ) : (
        <DriverGrid drivers={drivers.items} bookingQuery={bookingQuery(panel.filters)} />
      )}
      <Pagination list={drivers} />
      <CityLinks cities={panel.summary.cities} />
    </Container>
  );
}
