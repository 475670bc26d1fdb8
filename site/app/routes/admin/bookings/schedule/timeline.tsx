import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { ScheduleEntry, ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import { describeSlot, overlap, parseSlot, type Slot } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, formatDay, HOUR_MS, toTimeField } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { DialogLink } from "~/components/general/dialog-link.tsx";

const HOURS = Array.from({ length: 12 }, (_, index) => index * 2);

const styles: SystemStyleObject = {
  layerStyle: "card",
  position: "relative",
  overflowX: "auto",
  fontSize: "sm",
  "& table": { w: "100%", tableLayout: "fixed", borderCollapse: "separate", borderSpacing: 0 },
  "& table:has(.day)": { minW: "58rem" },
  // A phone has no room for 24 hours, so there a day is listed as a week's days are.
  md: { "& table": { minW: "58rem" }, "& .listed": { display: "none" } },
  mdDown: { "& table svg": { display: "none" }, "& .listed": { display: "block", p: "1" } },
  "& :is(th, td)": { borderTop: "1px solid {colors.line}", textAlign: "start", fontWeight: "600" },
  "& thead th": { borderTop: "none", color: "muted", py: "2" },
  "& :is(th[scope=row], thead th:first-of-type)": {
    position: "sticky",
    left: 0,
    w: { base: "7.5rem", md: "10rem" },
    px: "3",
    py: "2",
    bg: "white",
    borderRight: "1px solid {colors.line}",
  },
  "& th[scope=rowgroup]": { bg: "quiet", py: "1", "& span": { position: "sticky", left: "3" } },
  "& thead svg": { fill: "{colors.muted}" },
  "& line": { stroke: "{colors.line}" },
  "& line.now": { stroke: "{colors.danger.solid}", strokeWidth: "2px" },
  "& .booking": { "--paper": "{colors.brand.soft}", "--ink": "{colors.brand.solid}" },
  "& .flagged": { "--paper": "{colors.accent.solid}", "--ink": "{colors.brand.deep}" },
  "& .away": { "--paper": "{colors.quiet}", "--ink": "{colors.muted}" },
  "& rect": { fill: "var(--paper)", stroke: "var(--ink)" },
  "& .away rect": { strokeDasharray: "3 3" },
  "& td text": { fill: "var(--ink)", fontSize: "xs", fontWeight: "600" },
  "& :is(td, th).day": { p: "1", verticalAlign: "top", borderLeft: "1px solid {colors.line}" },
  "& th.day": { px: "2", py: "2" },
  "& .chip": {
    display: "block",
    mb: "1",
    px: "2",
    py: "1",
    borderRadius: "0.375rem",
    bg: "var(--paper)",
    color: "var(--ink)",
    fontSize: "xs",
    overflowWrap: "anywhere",
  },
};

function describe(entry: ScheduleEntry): string {
  return `${entry.label}, ${describeSlot(parseSlot(entry))}${entry.kind === "flagged" ? ", needs attention" : ""}`;
}

const keyOf = (entry: ScheduleEntry): string => entry.bookingId ?? `${entry.label} ${entry.startsAt} ${entry.endsAt}`;

/** Drawn in SVG, whose attributes can place a bar where the Content-Security-Policy allows no inline style. */
function DayBars({ entries, day, now }: { entries: ScheduleEntry[]; day: Slot; now: number }): ReactNode {
  const percentAt = (at: number): number => Math.min(100, Math.max(0, ((at - day.startsAt) / DAY_MS) * 100));
  const upright = (at: number): object => ({ x1: `${percentAt(at)}%`, x2: `${percentAt(at)}%`, y1: 0, y2: "100%" });
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: each bar has its own, and the row's heading names the whole
    <svg width="100%" height="48">
      {HOURS.map((hour) => (
        <line key={hour} {...upright(day.startsAt + hour * HOUR_MS)} />
      ))}
      {entries.map((entry) => {
        const { startsAt, endsAt } = parseSlot(entry);
        const bar = (
          <svg
            key={keyOf(entry)}
            className={entry.kind}
            x={`${percentAt(startsAt)}%`}
            y="7"
            width={`${percentAt(endsAt) - percentAt(startsAt)}%`}
            height="34"
          >
            <title>{describe(entry)}</title>
            <rect width="100%" height="100%" rx="6" />
            <text x="6" y="22">
              {entry.label}
            </text>
          </svg>
        );
        return entry.bookingId ? (
          <DialogLink key={keyOf(entry)} to={`/admin/bookings/${entry.bookingId}`} aria-label={describe(entry)}>
            {bar}
          </DialogLink>
        ) : (
          bar
        );
      })}
      {now >= day.startsAt && now < day.endsAt && <line className="now" {...upright(now)} />}
    </svg>
  );
}

/** Nothing for what fills the whole day. */
function hoursWithin(day: Slot, { startsAt, endsAt }: Slot): string {
  const from = startsAt > day.startsAt ? toTimeField(startsAt) : "00:00";
  const to = endsAt < day.endsAt ? toTimeField(endsAt) : "24:00";
  return from === "00:00" && to === "24:00" ? "" : `${from}–${to}`;
}

/** At a week's scale an hour's bar would be too thin to read or tap, so each day lists its entries in order. */
function DayChips({ entries, day }: { entries: ScheduleEntry[]; day: Slot }): ReactNode {
  return entries
    .filter((entry) => overlap(parseSlot(entry), day))
    .map((entry) => {
      const chip = {
        className: `chip ${entry.kind}`,
        title: describe(entry),
        children: `${hoursWithin(day, parseSlot(entry))} ${entry.label}`,
      };
      return entry.bookingId ? (
        <DialogLink key={keyOf(entry)} to={`/admin/bookings/${entry.bookingId}`} {...chip} />
      ) : (
        <span key={keyOf(entry)} {...chip} />
      );
    });
}

function HourScale(): ReactNode {
  return (
    <svg width="100%" height="18" role="img" aria-label="Hours of the day">
      {HOURS.map((hour) => (
        <text key={hour} x={`${(hour / 24) * 100}%`} dx="3" y="14">{`${hour}:00`}</text>
      ))}
    </svg>
  );
}

export function Timeline({ rows, days, now }: { rows: ScheduleRow[]; days: Slot[]; now: number }): ReactNode {
  const isWeek = days.length > 1;
  const cityOf = (row: ScheduleRow): string => row.city.toLowerCase();
  const cities = [...new Set(rows.map(cityOf))].map((city) => rows.filter((row) => cityOf(row) === city));
  return (
    <Box as="section" aria-label="Timeline" tabIndex={0} css={styles}>
      <table>
        <thead>
          <tr>
            <th scope="col">Driver</th>
            {days.map((day) => (
              <th key={day.startsAt} scope="col" className={isWeek ? "day" : undefined}>
                {isWeek ? (
                  formatDay(day.startsAt)
                ) : (
                  <>
                    <HourScale />
                    <span className="listed">{formatDay(day.startsAt)}</span>
                  </>
                )}
              </th>
            ))}
          </tr>
        </thead>
        {cities.map((drivers) => (
          <tbody key={drivers[0]?.id}>
            <tr>
              <th scope="rowgroup" colSpan={days.length + 1}>
                <span>{drivers[0]?.city}</span>
              </th>
            </tr>
            {drivers.map(({ id, name, entries }) => (
              <tr key={id}>
                <th scope="row">{name}</th>
                {days.map((day) => (
                  <td key={day.startsAt} className={isWeek ? "day" : undefined}>
                    {isWeek ? (
                      <DayChips entries={entries} day={day} />
                    ) : (
                      <>
                        <DayBars entries={entries} day={day} now={now} />
                        <div className="listed">
                          <DayChips entries={entries} day={day} />
                        </div>
                      </>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </Box>
  );
}
