import { Button, Container, Text } from "@chakra-ui/react";
import { tariffsIn } from "@drivesaathi/shared/domain/tariff";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import { IndianRupee } from "lucide-react";
import type { ReactNode } from "react";
import { CityTariffs } from "~/components/billing/city-tariffs.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import type { CityCards } from "~/server/bookings/tariff-cards.server.ts";
import { tariffCards } from "~/server/bookings/tariff-cards.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { currentTariffs } from "~/server/cache/tariffs.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { namedPage } from "~/shell/page-meta.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";

export const meta = namedPage(phrase("common.tariff"));

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<PageMessages & { cities: CityCards[]; hasOwnRates: boolean }> {
  const [firm, reply, summary] = await Promise.all([
    currentFirm(visit),
    currentTariffs(visit),
    currentDriverSummary(visit),
  ]);
  const [tariffs, { cities }] = [orThrow(reply), orThrow(summary)];
  // A tariff for a city with no drivers cannot be booked.
  const sold = cities.flatMap((city) => tariffsIn(tariffs, city));
  return {
    cities: tariffCards(firm, sold),
    hasOwnRates: cities.some((city) => tariffsIn(tariffs, city).length === 0),
    ...pageMessages("tariff", "bill.terms"),
  };
}

export default function TariffPage(): ReactNode {
  const { cities, hasOwnRates } = useLoaderData<typeof loader>();
  const say = useSay();
  const toDrivers = say(phrase("tariff.see_drivers"));
  if (cities.length === 0) {
    return (
      <EmptyState
        as="h1"
        icon={IndianRupee}
        title={say(phrase("tariff.no_title"))}
        description={say(phrase("tariff.none"))}
      >
        <Button asChild>
          <PlainLink to="/drivers">{toDrivers}</PlainLink>
        </Button>
      </EmptyState>
    );
  }
  return (
    <Container py={{ base: "8", md: "12" }}>
      <PageHeading title={say(phrase("tariff.title"))} lead={say(phrase("tariff.lead"))} />
      {cities.map(({ city, cards }) => (
        <CityTariffs
          key={city}
          {...{ city, cards }}
          actions={({ tripType }) => (
            <PlainLink className="main" to={`/book?${new URLSearchParams({ city, tripType })}`}>
              {say(phrase("tariff.book", { tripType }))}
            </PlainLink>
          )}
        />
      ))}
      <p>{`${say(phrase("bill.terms.expenses"))} ${say(phrase("tariff.fuel"))}`}</p>
      {hasOwnRates && (
        <Text mt="2">
          {say(phrase("tariff.elsewhere"))}{" "}
          <PlainLink className="link" to="/drivers">
            {toDrivers}
          </PlainLink>
        </Text>
      )}
    </Container>
  );
}
