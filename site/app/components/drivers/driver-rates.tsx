import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Tariff, TripType } from "@drivesaathi/shared/domain/tariff";
import type { ReactNode } from "react";

interface Rate {
  paise: number;
  per: string;
  notes?: (string | false)[];
}

function rateOf(tariff: Tariff): Rate {
  const { tripType, packageHours, extraHourPaise, returnFarePaise, allowancePaise } = tariff;
  if (tripType === "outstation")
    return {
      paise: tariff.dailyPaise,
      per: "day",
      notes: ["outstation", allowancePaise > 0 && `+ ${formatRupees(allowancePaise)} allowance`],
    };
  return {
    paise: tariff.packagePaise,
    per: packageHours === 1 ? "first hour" : `${packageHours} hours`,
    notes: [
      tripType === "one_way" && "one-way",
      `then ${formatRupees(extraHourPaise)} / hour`,
      returnFarePaise > 0 && `+ ${formatRupees(returnFarePaise)} return fare`,
    ],
  };
}

function shownRates({ tariffs, hourlyRatePaise, dailyRatePaise }: Driver): Rate[] {
  if (tariffs.length === 0)
    return [
      { paise: hourlyRatePaise, per: "hour" },
      { paise: dailyRatePaise, per: "day" },
    ];
  const of = (type: TripType): Tariff | undefined => tariffs.find(({ tripType }) => tripType === type);
  return [of("local") ?? of("one_way"), of("outstation")].flatMap((tariff) => (tariff ? rateOf(tariff) : []));
}

/** By the hour and by the day. Under a tariff that is the least that a hire costs, and what adds to it. */
export function DriverRates({ driver }: { driver: Driver }): ReactNode {
  return (
    <p className="rates muted">
      {shownRates(driver).map(({ paise, per, notes }) => (
        <span key={per}>
          <b>{formatRupees(paise)}</b>
          {` / ${per}`}
          {notes?.map((note) => note && <small key={note}>{` ${note}`}</small>)}
        </span>
      ))}
    </p>
  );
}
