import type { PlannedDay } from "@drivesaathi/shared/api/schemas/series";
import { formatDay, formatDayAndTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Preview } from "~/server/bookings/desk-series.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { PlanBox, PlanDays } from "../series-parts/plan-days.tsx";
import { countTrips } from "../series-parts/series-words.ts";
import { planKeyOf, WEEKLY } from "./series-terms.ts";

function Total({ days, children }: { days: PlannedDay[]; children: ReactNode }): ReactNode {
  return (
    <p role="status">
      <b className="total">{formatRupees(days.reduce((sum, day) => sum + day.totalPaise, 0))}</b> {children}
    </p>
  );
}

function describeDays(days: PlannedDay[], driverName: string): string {
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last) return "No day is left to book.";
  return `${countTrips(days.length)} with ${driverName}, from ${formatDayAndTime(first.startsAt)} to ${formatDay(last.startsAt)}.`;
}

function EventPlan({ free, wanted }: { free: PlannedDay[]; wanted: number }): ReactNode {
  return (
    <>
      <input type="hidden" name="freeDrivers" value={free.length} />
      <Total days={free}>
        {`${formatDayAndTime(free[0]?.startsAt ?? null)}, with ${free.map(({ driver }) => driver?.name).join(", ")}.`}
      </Total>
      {free.length < wanted && (
        <Notice tone="warning">
          {free.length > 1
            ? `Only ${free.length} of the ${wanted} drivers are free at that time.`
            : "Only one driver is free at that time. To book them, choose One trip."}
        </Notice>
      )}
    </>
  );
}

interface Props {
  preview: Preview | null | undefined;
  typed: Fields;
  isWaiting: boolean;
}

/** The plan of a series, and the button that asks for it or saves it. */
export function SeriesPlan({ preview, typed, isWaiting }: Props): ReactNode {
  const isStale = preview?.madeFrom !== planKeyOf(typed);
  const days = preview?.plan.days ?? [];
  const free = days.filter(({ driver }) => driver);
  const isEvent = typed.kind !== WEEKLY;
  const mayConfirm = !isStale && free.length > (isEvent ? 1 : 0);
  const confirmLabel = isEvent && free.length < days.length ? `Book the ${free.length} Who Are Free` : "Confirm Series";
  return (
    <>
      {preview && (
        <PlanBox key={preview.id} preview={preview} isStale={isStale}>
          <input type="hidden" name="plannedDriver" value={preview.plan.driver.id} />
          <input type="hidden" name="plannedTotal" value={preview.plan.quotedTotalPaise ?? ""} />
          {preview.madeFrom.startsWith(WEEKLY) ? (
            <PlanDays
              preview={preview}
              groups={{ booked: "Leave out holidays" }}
              otherwise="skipped"
              summarise={(ticked) => <Total days={ticked}>{describeDays(ticked, preview.plan.driver.name)}</Total>}
            />
          ) : (
            <EventPlan free={free} wanted={days.length} />
          )}
        </PlanBox>
      )}
      <SubmitButton
        className="wide"
        size="lg"
        value={mayConfirm ? "book" : "plan"}
        busyLabel={mayConfirm ? "Confirming Series..." : "Checking the Drivers..."}
        disabled={isWaiting}
      >
        {mayConfirm ? confirmLabel : "Preview Series"}
      </SubmitButton>
    </>
  );
}
