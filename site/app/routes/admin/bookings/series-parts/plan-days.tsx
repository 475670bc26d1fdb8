import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { PlannedDay } from "@drivesaathi/shared/api/schemas/series";
import { formatDay } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { type ReactNode, useState } from "react";
import { Notice } from "~/components/general/notice.tsx";
import type { Preview } from "~/server/bookings/desk-series.server.ts";

const styles: SystemStyleObject = {
  display: "grid",
  gap: "3",
  p: "4",
  bg: "page",
  border: "1px solid {colors.line}",
  borderRadius: "md",
  "&[hidden]": { display: "none" },
  "& .total": { display: "block", fontSize: "1.625rem", lineHeight: "1.3" },
  "& .clashes > *": { py: "2", borderTop: "1px solid {colors.line}", fontSize: "sm" },
  "& .clashes .muted": { display: "block" },
  "& summary": { py: "1", cursor: "pointer", fontSize: "sm", fontWeight: "600" },
  "& .days": { display: "grid", gridTemplateColumns: "repeat(auto-fill, minmax(7.25rem, 1fr))", fontSize: "sm" },
};

/** While it is stale it is hidden and not removed, so that the next plan keeps its ticks. */
export function PlanBox({
  preview: { plan, madeFrom },
  isStale,
  children,
}: {
  preview: Preview;
  isStale: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <Box role="group" aria-label="Plan" className="wide" hidden={isStale} css={styles}>
      <input type="hidden" name="plannedFrom" value={madeFrom} />
      <input type="hidden" name="plannedOverLimit" value={plan.overLimitPaise} />
      {children}
      {plan.overLimitPaise > 0 && (
        <Notice tone="warning">
          {`All of this takes the account ${formatRupees(plan.overLimitPaise)} over its credit limit. You can still go ahead.`}
        </Notice>
      )}
    </Box>
  );
}

const datesOf = (days: PlannedDay[]): string => days.map(({ date }) => date).join();

interface Props {
  preview: Preview;
  /** The heading over the days of each outcome. Days with no heading are not shown. */
  groups: Partial<Record<PlannedDay["outcome"], string>>;
  /** What becomes of a day that is not ticked, to follow "it is". */
  otherwise: string;
  summarise: (ticked: PlannedDay[]) => ReactNode;
}

/** A tick box for each day of a weekly plan. The clashes come first, and the rest are folded away. */
export function PlanDays({ preview, groups, otherwise, summarise }: Props): ReactNode {
  const [unticked, setUnticked] = useState(preview.unticked);
  const { days } = preview.plan;
  const offered = days.filter(({ outcome }) => outcome in groups);
  const clashes = days.filter(({ clash }) => clash);
  const tick = ({ date, clash, driver }: PlannedDay, label: ReactNode): ReactNode => (
    <label key={date} className="tick">
      <input
        type="checkbox"
        name="tickedDays"
        value={clash ? `${date} ${driver?.id}` : date}
        checked={!unticked.includes(date)}
        onChange={({ target }) =>
          setUnticked(target.checked ? unticked.filter((each) => each !== date) : [...unticked, date])
        }
      />
      {label}
    </label>
  );

  return (
    <>
      <input type="hidden" name="offeredDays" value={datesOf(offered)} />
      <input type="hidden" name="clashingDays" value={datesOf(days.filter(({ outcome }) => outcome === "clash"))} />
      {summarise(offered.filter(({ date }) => !unticked.includes(date)))}
      {clashes.length > 0 && (
        <fieldset className="clashes">
          <Box as="legend" borderTop="none!">
            {clashes.length === 1 ? "1 Clash" : `${clashes.length} Clashes`}
          </Box>
          {clashes.map((day) =>
            day.driver ? (
              tick(
                day,
                <span>
                  <b>{`${formatDay(day.startsAt)}: ${day.driver.name} substitutes`}</b>{" "}
                  <span className="muted">{`${day.detail} Without the tick, it is ${otherwise}.`}</span>
                </span>,
              )
            ) : (
              <p key={day.date}>
                <b>{`${formatDay(day.startsAt)}: nobody is free, so it is ${otherwise}`}</b>{" "}
                <span className="muted">{day.detail}</span>
              </p>
            ),
          )}
        </fieldset>
      )}
      {Object.entries(groups).map(([outcome, heading]) => {
        const group = offered.filter((day) => day.outcome === outcome && !day.clash);
        return (
          group.length > 0 && (
            <details key={outcome} open={group.some(({ date }) => preview.unticked.includes(date))}>
              <summary>{heading}</summary>
              <p className="muted">{`Untick a day, and it is ${otherwise}.`}</p>
              <div className="days">{group.map((day) => tick(day, formatDay(day.startsAt)))}</div>
            </details>
          )
        );
      })}
    </>
  );
}
