import type { ScheduleEntry, ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, HOUR_MS, toTimeField } from "@drivesaathi/shared/domain/india-time";
import { Link, useNavigate } from "@remix-run/react";
import { type MouseEvent, type ReactNode, useState } from "react";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { bookingLink, describeEntry, type Free, itemsOf, labelOf, startNear } from "./entries.ts";

// Drawn in SVG, whose attributes can place a bar where the Content-Security-Policy allows no inline style.

/** Under this, a bar has room for no more than a name. */
const ROOM_FOR_PICKUP_MS = 3 * HOUR_MS;

function place(day: Slot, { startsAt, endsAt }: Slot): { x: string; width: string } {
  const percentAt = (at: number): number => Math.min(100, Math.max(0, ((at - day.startsAt) / DAY_MS) * 100));
  return { x: `${percentAt(startsAt).toFixed(2)}%`, width: `${(percentAt(endsAt) - percentAt(startsAt)).toFixed(2)}%` };
}

interface Props {
  row: ScheduleRow;
  day: Slot;
  tabIndex?: number;
}

/** One link for the whole stretch. A pointer picks the time within it, and the keyboard gets its start. */
function FreeBar({ row, day, free, tabIndex }: Props & { free: Free }): ReactNode {
  const navigate = useNavigate();
  const [pointedAt, setPointedAt] = useState<number>();
  const at = startNear(pointedAt ?? free.startsAt, free);

  function timeUnder({ currentTarget, clientX }: MouseEvent): number {
    const { left, width } = currentTarget.closest("svg")?.getBoundingClientRect() ?? new DOMRect();
    return day.startsAt + ((clientX - left) / width) * DAY_MS;
  }
  function bookWhereTapped(event: MouseEvent): void {
    // A finger does not hover first, so the link does not yet have its time.
    if (event.detail === 0 || pointedAt !== undefined) return;
    event.preventDefault();
    navigate(bookingLink(row.id, startNear(timeUnder(event), free)));
  }
  return (
    <Link
      className="free"
      to={bookingLink(row.id, at)}
      aria-label={`Book ${row.name} from ${toTimeField(at)}`}
      tabIndex={tabIndex}
      onPointerMove={(event) => event.pointerType === "mouse" && setPointedAt(startNear(timeUnder(event), free))}
      onPointerLeave={() => setPointedAt(undefined)}
      onClick={bookWhereTapped}
    >
      <rect {...place(day, free)} />
      <text
        x={place(day, { ...free, startsAt: Math.min(at, day.endsAt - 1.5 * HOUR_MS) }).x}
        dx="3"
        y="50%"
      >{`+ ${toTimeField(at)}`}</text>
    </Link>
  );
}

function EntryBar({ entry, day }: { entry: ScheduleEntry; day: Slot }): ReactNode {
  const slot = parseSlot(entry);
  return (
    <svg className={entry.kind} {...place(day, slot)}>
      <title>{describeEntry(entry)}</title>
      <rect rx="4" />
      <text x="4" y="50%">
        {labelOf(entry)}
        {entry.pickup && slot.endsAt - slot.startsAt >= ROOM_FOR_PICKUP_MS && <tspan>{` · ${entry.pickup}`}</tspan>}
      </text>
    </svg>
  );
}

export function DayBars({ now, ...props }: Props & { now: number }): ReactNode {
  const { row, day, tabIndex } = props;
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: each bar has its own, and the row's heading names the whole
    <svg className="bars">
      {now > day.startsAt && <rect className="past" {...place(day, { ...day, endsAt: now })} />}
      {!row.available && (
        <text className="idle" x="99%" y="50%">
          Not taking bookings
        </text>
      )}
      {row.gaps.map((gap) => (
        <rect key={gap.startsAt} className="gap" {...place(day, parseSlot(gap))}>
          <title>{`Travel gap until ${toTimeField(gap.endsAt)}`}</title>
        </rect>
      ))}
      {itemsOf(row, day).map(({ key, ...item }) => {
        if (!("entry" in item)) return <FreeBar key={key} free={item} {...props} />;
        const { entry } = item;
        const bar = <EntryBar key={key} entry={entry} day={day} />;
        return entry.bookingId ? (
          <DialogLink
            key={key}
            to={`/admin/bookings/${entry.bookingId}`}
            aria-label={describeEntry(entry)}
            tabIndex={tabIndex}
          >
            {bar}
          </DialogLink>
        ) : (
          bar
        );
      })}
      {now >= day.startsAt && now < day.endsAt && (
        <rect className="now" {...place(day, { startsAt: now, endsAt: now })} width="2" />
      )}
    </svg>
  );
}

const HOURS = Array.from({ length: 12 }, (_, index) => index * 2);

export function HourScale(): ReactNode {
  return (
    <svg width="100%" height="18" role="img" aria-label="Hours of the day">
      {HOURS.map((hour) => (
        <text key={hour} x={`${(hour / 24) * 100}%`} dx="3" y="14">{`${hour}:00`}</text>
      ))}
    </svg>
  );
}
