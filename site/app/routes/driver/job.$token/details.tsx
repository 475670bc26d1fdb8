import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { indiaInstant } from "@drivesaathi/shared/domain/india-time";
import { vehiclePhrase } from "@drivesaathi/shared/domain/vehicle-types";
import { datePhrase, dayAndTimePhrase } from "@drivesaathi/shared/i18n/dates";
import type { ReactNode } from "react";
import { Say, useDriverSay, type Word } from "~/components/driver-page/words.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";

function Line({ word, children }: { word: Word; children: ReactNode }): ReactNode {
  return (
    children && (
      <>
        <dt>
          <Say word={word} />
        </dt>
        <dd>{children}</dd>
      </>
    )
  );
}

function Place({ word, place }: { word: Word; place: string }): ReactNode {
  return (
    <Line word={word}>
      {place}
      <a href={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`} rel="noreferrer">
        <Say word="map" />
      </a>
    </Line>
  );
}

export function Details({ job: { customer, ...job } }: { job: Job }): ReactNode {
  const say = useDriverSay();
  const car = [job.vehicleType, job.gearbox].flatMap((name) => (name ? say(vehiclePhrase(name)) : []));
  return (
    <dl className="card details">
      <Line word="starts">{say(dayAndTimePhrase(job.tripStartedAt ?? job.startsAt))}</Line>
      <Line word="ends">{say(dayAndTimePhrase(job.tripEndedAt ?? job.endsAt))}</Line>
      {customer && (
        <>
          <Line word="customer">
            {customer.name} {phoneLink(customer.phone)}
          </Line>
          <Line word="trip">{job.tripType && <Say word={job.tripType} />}</Line>
          <Place word="pickup" place={customer.pickup} />
          {customer.dropoff ? (
            <Place word="dropoff" place={customer.dropoff} />
          ) : (
            <Line word="dropoff">{job.tripType && <Say word="comesBack" />}</Line>
          )}
          <Line word="car">{car.join(", ")}</Line>
          <Line word="fare">
            {job.duePaise <= 0 && !job.tripEndedAt && <Say word={job.onCredit ? "onCredit" : "prepaid"} />}
          </Line>
          <Line word="requests">{customer.requests}</Line>
        </>
      )}
    </dl>
  );
}

/** The driver's coming days of a series. */
export function Duty({ series: { days, tripsLeft, until } }: { series: NonNullable<Job["series"]> }): ReactNode {
  const say = useDriverSay();
  return (
    <dl className="card details">
      <Line word="dutyDays">{String(tripsLeft)}</Line>
      <Line word="dutyUntil">{tripsLeft > days.length && say(datePhrase(indiaInstant(until)))}</Line>
      <Line word="dutyNext">
        {days.length > 0 && (
          <div>
            {days.map((day) => (
              <p key={day}>{say(dayAndTimePhrase(day))}</p>
            ))}
          </div>
        )}
      </Line>
    </dl>
  );
}

/** What the driver typed for a bill that had been closed, to read out to the office. */
export function SentCosts({ typed }: { typed: Fields }): ReactNode {
  const words = (["dutyHours", "tolls", "parking", "cash"] as const).filter((word) => typed[word]);
  return (
    <dl className="card details">
      {words.map((word) => (
        <Line key={word} word={word}>
          {typed[word]}
        </Line>
      ))}
    </dl>
  );
}
