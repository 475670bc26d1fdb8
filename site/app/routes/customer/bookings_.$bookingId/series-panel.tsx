import { Button, Heading, Stack, type SystemStyleObject } from "@chakra-ui/react";
import type { OwnBooking } from "@drivesaathi/shared/api/schemas/booking";
import { rulePhrase } from "@drivesaathi/shared/domain/series";
import { dayAndTimePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { StatusBadge } from "~/components/bookings/booking-labels.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { useSay } from "~/shell/use-say.ts";

type Series = NonNullable<OwnBooking["series"]>;

const NEXT_SHOWN = 7;

const styles: SystemStyleObject = {
  layerStyle: "card",
  p: { base: "4", md: "6" },
  my: "5",
  "& li": { display: "flex", justifyContent: "space-between", alignItems: "center", gap: "3", py: "2" },
  "& li + li": { borderTop: "1px solid {colors.line}" },
  "& summary": { cursor: "pointer", py: "2", fontWeight: "600" },
};

function Days({ days, bookingId }: { days: Series["days"]; bookingId: string }): ReactNode {
  const say = useSay();
  return (
    <ul>
      {days.map(({ id, path, startsAt, driverName, status }) => (
        <li key={id}>
          <div>
            {id === bookingId ? (
              <b>{say(dayAndTimePhrase(startsAt))}</b>
            ) : (
              <Link className="link" to={path}>
                {say(dayAndTimePhrase(startsAt))}
              </Link>
            )}
            <p className="muted">
              {id === bookingId ? say(phrase("series.this_trip", { name: driverName })) : driverName}
            </p>
          </div>
          {status !== "confirmed" && <StatusBadge status={status} />}
        </li>
      ))}
    </ul>
  );
}

export function SeriesPanel({ series, booking, now }: { series: Series; booking: OwnBooking; now: number }): ReactNode {
  const say = useSay();
  const { kind, days } = series;
  const toCome = days.filter(({ startsAt }) => Date.parse(startsAt) > now);
  const shown = kind === "event" ? days : toCome.slice(0, NEXT_SHOWN);
  const others = days.filter((day) => !shown.includes(day));
  const monthlyPaise = booking.terms.monthlyPaise;
  return (
    <Stack as="section" aria-labelledby="series" css={styles}>
      <Heading id="series" size="lg">
        {say(phrase("series.title", { kind }))}
      </Heading>
      <p>
        {say(phrase("series.rule", { rule: rulePhrase(series) }))}{" "}
        {monthlyPaise && say(phrase("series.monthly", { monthlyPaise }))}
      </p>
      {shown.length > 0 && <p className="muted">{say(phrase("series.open_one"))}</p>}
      <Days days={shown} bookingId={booking.id} />
      {others.length > 0 && (
        <details>
          <summary>{say(phrase("series.others", { count: others.length }))}</summary>
          <Days days={others} bookingId={booking.id} />
        </details>
      )}
      {toCome.some(({ status }) => status === "confirmed") && (
        <Button asChild variant="outline" color="danger.solid" alignSelf={{ md: "start" }}>
          <DialogLink to="end-series">{say(phrase("series.end", { kind }))}</DialogLink>
        </Button>
      )}
    </Stack>
  );
}
