import { Container, chakra, Flex } from "@chakra-ui/react";
import type { DriverSummary } from "@drivesaathi/shared/api/schemas/driver";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { listPage } from "~/server/http/apply-filters.server.ts";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { DriverGrid } from "./driver-grid.tsx";
import { FilterPanel } from "./filter-panel.tsx";
import { bookingQuery, type Filters, pickFilters } from "./filters.ts";
import { type Found, findDrivers } from "./find-drivers.server.ts";

export const handle = HYDRATE;
export const meta = namedPage("Find Drivers");

interface Listing extends Found {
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
  return listPage({ ...found, filters, summary, today: toDateField(Date.now()) });
}

export default function Drivers(): ReactNode {
  const { drivers, ...panel } = useLoaderData<typeof loader>();
  return (
    <Container py={{ base: "6", md: "10" }}>
      <PageHeading
        title="Find Your Perfect Driver"
        lead="Every driver comes to you and drives your own car. Rates include tax."
      />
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
        <chakra.a
          className="link"
          py="1"
          href={`/book${bookingQuery(panel.filters, "city", "gearbox", "vehicleType")}`}
        >
          Any driver will do
        </chakra.a>
      </Flex>
      {drivers.total === 0 ? (
        <EmptyState
          icon={SearchX}
          title="No drivers found"
          description="Try adjusting your filters or broadening your search to see more results."
        />
      ) : (
        <DriverGrid drivers={drivers.items} bookingQuery={bookingQuery(panel.filters)} />
      )}
      <Pagination list={drivers} />
    </Container>
  );
}
