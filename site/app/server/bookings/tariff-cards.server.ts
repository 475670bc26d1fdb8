import type { TariffRecord } from "@drivesaathi/shared/api/schemas/tariff";
import type { Terms } from "@drivesaathi/shared/domain/bill";
import { extrasOf } from "@drivesaathi/shared/domain/bill";
import type { TripType } from "@drivesaathi/shared/domain/tariff";
import { bookingTypeOf, tariffPricing, tariffsIn, tripTypePhrase } from "@drivesaathi/shared/domain/tariff";
import { clockPhrase } from "@drivesaathi/shared/i18n/dates";
import type { Code, Phrase } from "@drivesaathi/shared/i18n/phrase";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { say } from "~/server/language.server.ts";

export interface TariffCard {
  id: number;
  tripType: TripType;
  title: string;
  about: string;
  lines: { label: string; paise: number }[];
  notes: string;
}

export interface CityCards {
  city: string;
  cards: TariffCard[];
}

/** What a card has a line for, or its page says once. */
const SAID_ELSEWHERE: Code[] = ["bill.terms.night", "bill.terms.allowance", "bill.terms.expenses"];

function cardOf(firm: Terms, tariff: TariffRecord): TariffCard {
  const { id, tripType, packageHours, nightBands } = tariff;
  const isDaily = bookingTypeOf(tripType) === "daily";
  const lines: [Phrase, number][] = [
    [phrase("tariff.package", { count: packageHours }), tariff.packagePaise],
    [phrase("tariff.extra_hour"), isDaily ? 0 : tariff.extraHourPaise],
    [phrase("bill.return_fare"), tariff.returnFarePaise],
    [phrase("tariff.day"), tariff.dailyPaise],
    [phrase("tariff.allowance"), tariff.allowancePaise],
    ...nightBands.map(({ from, to, paise }): [Phrase, number] => [
      phrase("tariff.night", { from: clockPhrase(from), to: clockPhrase(to) }),
      paise,
    ]),
  ];
  const pricing = tariffPricing(firm, tariff);
  const notes = extrasOf(pricing, pricing).filter(({ code }) => !SAID_ELSEWHERE.includes(code));
  if (isDaily && nightBands.length > 0) notes.push(phrase("tariff.night_daily"));
  return {
    id,
    tripType,
    title: say(tripTypePhrase(tripType)),
    about: say(phrase("tariff.about", { tripType, hours: firm.dailyDutyHours })),
    lines: lines.filter(([, paise]) => paise > 0).map(([label, paise]) => ({ label: say(label), paise })),
    notes: notes.map(say).join(" "),
  };
}

/** In words, as both visitors and staff see them. */
export function tariffCards(firm: Terms, tariffs: TariffRecord[]): CityCards[] {
  return [...new Set(tariffs.map(({ city }) => city))].map((city) => ({
    city,
    cards: tariffsIn(tariffs, city).map((tariff) => cardOf(firm, tariff)),
  }));
}
