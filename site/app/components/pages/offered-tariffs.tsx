import { languageTag } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { CityTariffs } from "~/components/billing/city-tariffs.tsx";
import type { CityCards } from "~/server/bookings/tariff-cards.server.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useLanguage, useSay } from "~/shell/use-say.ts";

export function OfferedTariffs({ cities }: { cities: CityCards[] }): ReactNode {
  const say = useSay();
  const lang = languageTag(useLanguage());
  if (cities.length === 0) return null;
  return (
    <div lang={lang}>
      {cities.map(({ city, cards }) => (
        <CityTariffs
          key={city}
          city={say(phrase("city.tariff", { city }))}
          cards={cards}
          actions={({ tripType }) => (
            <PlainLink className="main" to={`/book?${new URLSearchParams({ city, tripType })}`}>
              {say(phrase("tariff.book", { tripType }))}
            </PlainLink>
          )}
        />
      ))}
      <p>{`${say(phrase("bill.terms.expenses"))} ${say(phrase("tariff.fuel"))}`}</p>
    </div>
  );
}
