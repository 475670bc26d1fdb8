import type { DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import { costOf } from "@drivesaathi/shared/domain/booking-status";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatDay } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import {
  AlertBadge,
  AttentionBadge,
  JobBadge,
  ProgressBadge,
  StatusBadge,
} from "~/components/bookings/booking-labels.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { tripsToCome } from "../series-parts/series-words.ts";

interface Setting {
  isEvent: boolean;
  mayChange: boolean;
  now: number;
  companyId: number | null;
}

/** Each opens a dialog of the booking's own, which leads back to the series. */
function linksOf(day: DeskBooking, { isEvent, mayChange, now }: Setting): Record<string, string | false> {
  const isToCome = mayChange && tripsToCome([day], now).length > 0;
  return {
    Details: "",
    Substitute: isToCome && "/replace",
    [isEvent ? "Cancel" : "Skip"]: isToCome && "/cancel",
    Reopen: mayChange && day.status === "cancelled" && Date.parse(day.startsAt) > now && "/reopen",
  };
}

export function dayColumns(setting: Setting): Record<string, (day: DeskBooking) => ReactNode> {
  return {
    When: (day) => describeSlot(parseSlot(day)),
    Driver: (day) => `${day.driverName}, ${formatRupees(costOf(day))}`,
    Status: (day) => (
      <div className="stack">
        <StatusBadge status={day.status} />
        {day.companyId !== setting.companyId && <p className="muted">Has another payer</p>}
        <ProgressBadge progress={day.progress} />
        <AlertBadge alert={day.alert} />
        <AttentionBadge attention={day.attention} />
        {setting.isEvent && day.alert !== "unanswered" && <JobBadge news={day.jobNews} />}
      </div>
    ),
    Actions: (day) => (
      <div className="actions">
        {Object.entries(linksOf(day, setting)).map(
          ([label, path]) =>
            path !== false && (
              <DialogLink
                key={label}
                to={`/admin/bookings/${day.id}${path}`}
                aria-label={`${label}: ${setting.isEvent ? day.driverName : formatDay(day.startsAt)}`}
              >
                {label}
              </DialogLink>
            ),
        )}
      </div>
    ),
  };
}
