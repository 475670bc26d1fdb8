import type { PlannedDay } from "@drivesaathi/shared/api/schemas/series";
import { formatDayAndTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { Preview } from "~/server/bookings/desk-series.server.ts";
import { PlanBox, PlanDays } from "../series-parts/plan-days.tsx";
import { countTrips } from "../series-parts/series-words.ts";

const GROUPS = { changed: "Days that change", booked: "Days that are added", dropped: "Days that are cancelled" };
const VERBS = { changed: "changed", booked: "added", dropped: "cancelled" };

export function changesAnything({ plan }: Preview): boolean {
  return plan.days.some(({ outcome }) => outcome in GROUPS);
}

function summarise(ticked: PlannedDay[]): ReactNode {
  const counts = Object.entries(VERBS).flatMap(([outcome, verb]) => {
    const count = ticked.filter((day) => day.outcome === outcome).length;
    return count > 0 ? `${countTrips(count)} ${verb}` : [];
  });
  const driven = ticked.filter(({ driver }) => driver);
  const [first] = driven;
  const total = formatRupees(driven.reduce((sum, day) => sum + day.totalPaise, 0));
  return (
    <div role="status">
      <b>{counts.length > 0 ? `${counts.join(", ")}.` : "No trip would change."}</b>
      {counts.length === 0 && (
        <p className="muted">
          Book a day before the series began as a trip of its own. Correct a past trip's price on its bill.
        </p>
      )}
      {first && (
        <p className="muted">
          {`The first is ${formatDayAndTime(first.startsAt)}, with ${first.driver?.name}. Those changed or added come to ${total}.`}
        </p>
      )}
    </div>
  );
}

export function ChangePlan({ preview, isStale }: { preview: Preview; isStale: boolean }): ReactNode {
  const { refundPaise } = preview.plan;
  return (
    <PlanBox preview={preview} isStale={isStale}>
      <input type="hidden" name="plannedRefund" value={refundPaise} />
      <PlanDays preview={preview} groups={GROUPS} otherwise="left as it is" summarise={summarise} />
      {refundPaise > 0 && (
        <Notice tone="warning">{`This refunds ${formatRupees(refundPaise)} through Razorpay.`}</Notice>
      )}
    </PlanBox>
  );
}
