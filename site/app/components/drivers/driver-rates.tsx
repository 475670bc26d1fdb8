import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Tariff, TripType } from "@drivesaathi/shared/domain/tariff";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";

interface Rate {
  paise: number;
  per: Phrase;
  notes?: (Phrase | false)[];
}

function rateOf(tariff: Tariff): Rate {
  const { tripType, packageHours, extraHourPaise, returnFarePaise, allowancePaise } = tariff;
  if (tripType === "outstation")
    return {
      paise: tariff.dailyPaise,
      per: phrase("profile.per_day"),
      notes: [phrase("profile.outstation"), allowancePaise > 0 && phrase("profile.allowance", { allowancePaise })],
    };
  return {
    paise: tariff.packagePaise,
    per: phrase("profile.per_package", { count: packageHours }),
    notes: [
      tripType === "one_way" && phrase("profile.one_way"),
      phrase("profile.extra_hour", { extraHourPaise }),
      returnFarePaise > 0 && phrase("profile.return_fare", { returnFarePaise }),
    ],
  };
}

function shownRates({ tariffs, hourlyRatePaise, dailyRatePaise }: Driver): Rate[] {
  if (tariffs.length === 0)
    return [
      { paise: hourlyRatePaise, per: phrase("profile.per_hour") },
      { paise: dailyRatePaise, per: phrase("profile.per_day") },
    ];
  const of = (type: TripType): Tariff | undefined => tariffs.find(({ tripType }) => tripType === type);
  return [of("local") ?? of("one_way"), of("outstation")].flatMap((tariff) => (tariff ? rateOf(tariff) : []));
}

/** By the hour and by the day. Under a tariff that is the least that a hire costs, and what adds to it. */
export function DriverRates({ driver }: { driver: Driver }): ReactNode {
  const say = useSay();
  return (
    <p className="rates muted">
      {shownRates(driver).map(({ paise, per, notes }) => (
        <span key={per.code}>
          <b>{formatRupees(paise)}</b>
          {` ${say(per)}`}
          {notes?.map((note) => note && <small key={note.code}>{` ${say(note)}`}</small>)}
        </span>
      ))}
    </p>
  );
}
