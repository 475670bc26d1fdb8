import { Box, Button } from "@chakra-ui/react";
import { TRIP_TYPE_LABELS, TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import { ReceiptIndianRupee } from "lucide-react";
import type { ReactNode } from "react";
import { CityTariffs } from "~/components/billing/city-tariffs.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import type { CityCards } from "~/server/bookings/tariff-cards.server.ts";
import { tariffCards } from "~/server/bookings/tariff-cards.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { loadTariffs } from "./tariff-form.server.ts";

export const meta = privateMeta("Tariffs");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ cities: (CityCards & { hasDrivers: boolean })[] }> {
  const { tariffs, cities } = await loadTariffs(visit);
  const staffed = new Set(cities.map((city) => city.toLowerCase()));
  return {
    cities: tariffCards(await currentFirm(visit), tariffs).map((each) => ({
      ...each,
      hasDrivers: staffed.has(each.city.toLowerCase()),
    })),
  };
}

function Unsold({ city, cards }: CityCards): ReactNode {
  const unsold = TRIP_TYPES.filter((type) => !cards.some(({ tripType }) => tripType === type));
  return (
    unsold.length > 0 && (
      <Notice tone="info">
        {`Nobody can book ${unsold.map((type) => TRIP_TYPE_LABELS[type].toLowerCase()).join(" or ")} trips in ${city}. To sell them, copy a tariff below.`}
      </Notice>
    )
  );
}

export default function AdminTariffs(): ReactNode {
  const { cities } = useLoaderData<typeof loader>();
  return (
    <>
      <PageHeading
        title="Tariffs"
        lead="A tariff prices every new booking in its city, whoever drives. A city with a tariff sells only the types of trip that it has one for. Other cities use their drivers' own rates."
      >
        {cities.length > 0 && (
          <Button asChild variant="outline">
            <a href="/tariff">View on the Site</a>
          </Button>
        )}
        <Button asChild>
          <DialogLink to="new">Add Tariff</DialogLink>
        </Button>
      </PageHeading>
      {cities.length === 0 && (
        <Box layerStyle="card">
          <EmptyState
            icon={ReceiptIndianRupee}
            title="No tariffs yet."
            description="Every trip is priced by its driver's own rates."
          />
        </Box>
      )}
      {cities.map(({ city, cards, hasDrivers }) => (
        <CityTariffs
          key={city}
          {...{ city, cards }}
          actions={({ id, title }) =>
            ["Edit", "Copy", "Remove"].map((verb) => (
              <DialogLink key={verb} to={`${id}/${verb.toLowerCase()}`} aria-label={`${verb} ${title}, ${city}`}>
                {verb}
              </DialogLink>
            ))
          }
        >
          {!hasDrivers && (
            <Notice tone="warning">{`You have no drivers in ${city}, so nothing can be booked there. Check its spelling, or add a driver.`}</Notice>
          )}
          <Unsold {...{ city, cards }} />
        </CityTariffs>
      ))}
      <Outlet />
    </>
  );
}
