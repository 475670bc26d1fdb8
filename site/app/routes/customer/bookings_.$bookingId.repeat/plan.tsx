import { Stack } from "@chakra-ui/react";
import type { PlannedDay, SeriesPlan } from "@drivesaathi/shared/api/schemas/series";
import { dayPhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";

function Exception({ day: { date, startsAt, driver, substitute } }: { day: PlannedDay }): ReactNode {
  const say = useSay();
  const day = dayPhrase(startsAt);
  if (driver) return <p>{say(phrase("series.other_driver", { day, name: driver.name }))}</p>;
  return (
    <>
      <input type="hidden" name="clashDates" value={date} />
      {substitute ? (
        <label className="tick">
          <input type="checkbox" name="substitutes" value={`${date} ${substitute.id}`} defaultChecked />
          {say(phrase("series.take_substitute", { day, name: substitute.name }))}
        </label>
      ) : (
        <p>{say(phrase("series.nobody", { day }))}</p>
      )}
    </>
  );
}

export function Plan({ plan: { driver, days, quotedTotalPaise } }: { plan: SeriesPlan }): ReactNode {
  const say = useSay();
  const exceptions = days.filter(({ clash }) => clash);
  const own = days.filter(({ clash }) => !clash).map(({ startsAt }) => say(dayPhrase(startsAt)));
  return (
    <Stack role="status" className="wide" gap="1" p="4" bg="page" border="1px solid {colors.line}" borderRadius="md">
      <input type="hidden" name="quotedDriverId" value={driver.id} />
      <input type="hidden" name="quotedTotalPaise" value={quotedTotalPaise ?? 0} />
      <b>{say(phrase("series.plan", { name: driver.name, count: own.length, eachPaise: quotedTotalPaise ?? 0 }))}</b>
      <p className="muted">{own.map((day) => day.replaceAll(" ", "\u00a0")).join(" · ")}</p>
      {exceptions.length > 0 && (
        <b>{say(phrase("series.not_free", { name: driver.name, count: exceptions.length }))}</b>
      )}
      {exceptions.map((day) => (
        <Exception key={day.date} day={day} />
      ))}
      <p className="muted">{say(phrase("series.pay_each"))}</p>
    </Stack>
  );
}
