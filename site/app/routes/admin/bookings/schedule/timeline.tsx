import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { formatDay } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { useHydrated } from "~/shell/hydration.tsx";
import { DayBars, HourScale } from "./day-bars.tsx";
import { DayChips } from "./day-chips.tsx";
import { followArrows } from "./follow-arrows.ts";

const styles: SystemStyleObject = {
  layerStyle: "card",
  position: "relative",
  overflowX: "auto",
  fontSize: "sm",
  "--row": "2.25rem",
  "--names": "10rem",
  "& table": { w: "100%", tableLayout: "fixed", borderCollapse: "separate", borderSpacing: 0 },
  "& table:has(.day)": { minW: "58rem" },
  // A phone has no room for 24 hours, so there a day is listed as a week's days are.
  md: { "& table": { minW: "58rem" }, "& .listed": { display: "none" } },
  mdDown: { "& table svg": { display: "none" }, "& .listed": { display: "block", p: "1" } },
  "& :is(th, td)": { boxShadow: "inset 0 1px {colors.line}", textAlign: "start", fontWeight: "600" },
  "& thead th": { boxShadow: "none", color: "muted", py: "2" },
  "& :is(th[scope=row], thead th:first-of-type)": {
    position: "sticky",
    left: 0,
    w: { base: "7.5rem", md: "var(--names)" },
    px: "3",
    py: "1",
    bg: "white",
    borderRight: "1px solid {colors.line}",
  },
  "& th[scope=row] small": { display: "none" },
  "& th[scope=rowgroup]": { bg: "quiet", py: "1", "& span": { position: "sticky", left: "3" } },
  "& thead svg": { fill: "{colors.muted}" },

  "& .booking": { "--paper": "{colors.brand.soft}", "--ink": "{colors.brand.solid}" },
  "& .flagged": { "--paper": "{colors.accent.solid}", "--ink": "{colors.brand.deep}" },
  "& :is(.away, .idle)": { "--paper": "{colors.quiet}", "--ink": "{colors.muted}" },
  "& .free": { "--paper": "transparent", "--ink": "{colors.brand.link}" },
  "& .bars": {
    w: "100%",
    h: "var(--row)",
    backgroundImage: "linear-gradient(to left, {colors.line} 1px, transparent 1px)",
    backgroundSize: "calc(100% / 12) 100%",
  },
  "& rect": { h: "100%", fill: "var(--paper)" },
  "& .bars svg rect": { y: "9%", w: "100%", h: "86%", stroke: "var(--ink)" },
  "& .bars .away rect": { strokeDasharray: "3 3" },
  "& .gap": { y: "38%", h: "28%", fill: "{colors.edge}" },
  "& .past": { fill: "{colors.ink}", opacity: 0.04 },
  "& .now": { fill: "{colors.danger.solid}", pointerEvents: "none" },
  "& td text": { fill: "var(--ink)", fontSize: "0.75rem", fontWeight: "600", dominantBaseline: "central" },
  "& tspan": { fontWeight: "400" },
  "& .idle": { textAnchor: "end" },
  "& .free text": { display: "none", pointerEvents: "none" },
  "& .free:is(:hover, :focus-visible)": { "--paper": "{colors.success.soft}", "& text": { display: "block" } },
  "& .bars a:focus-visible rect": { stroke: "{colors.brand.link}", strokeWidth: "4px" },

  "& :is(td, th).day": { p: "1", verticalAlign: "top", borderLeft: "1px solid {colors.line}" },
  "& th.day": { px: "2", py: "2" },
  "& .day .chip": { px: "1", "& small": { display: "none" } },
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
    "&.free": { fontWeight: "400" },
    "& small": { display: "block", truncate: true, fontSize: "inherit", fontWeight: "400" },
    "&:focus-visible": { outline: "3px solid {colors.brand.link}", outlineOffset: "0" },
  },
  "& a": { scrollMarginLeft: "var(--names)" },

  // Thin rows are for a mouse. A finger always gets the full height.
  "@media (pointer: fine) and (min-width: 768px)": {
    "&[data-thin]": {
      "--row": "1.125rem",
      "--names": "12rem",
      fontSize: "0.75rem",
      lineHeight: "1.125rem",
      "& thead tr th:is(:first-of-type, :last-of-type)": { py: "0.125rem" },
      "& th[scope=row]": { py: "0" },
      "& tr:has(th[scope=rowgroup])": { display: "none" },
      "& tr:nth-of-type(2) > *": { boxShadow: "inset 0 1px {colors.edge}" },
      "& tbody tr:hover > *": { bg: "page" },
      "& th[scope=row] div": {
        display: "flex",
        justifyContent: "space-between",
        gap: "2",
        "& > *": { truncate: true },
      },
      "& th[scope=row] small": {
        display: "block",
        flexShrink: 0,
        maxW: "45%",
        color: "muted",
        fontSize: "inherit",
        fontWeight: "400",
      },
    },
  },
};

interface Props {
  rows: ScheduleRow[];
  days: Slot[];
  now: number;
  isThin: boolean;
}

export function Timeline({ rows, days, now, isThin }: Props): ReactNode {
  const isWeek = days.length > 1;
  const cityOf = (row: ScheduleRow): string => row.city.toLowerCase();
  const cities = [...new Set(rows.map(cityOf))].map((city) => rows.filter((row) => cityOf(row) === city));
  // Without JavaScript there are no arrow keys, so Tab has to reach each link.
  const tabIndex = useHydrated() ? -1 : undefined;
  return (
    <Box
      as="section"
      aria-label="Timeline"
      aria-describedby="timeline-keys"
      tabIndex={0}
      data-thin={isThin || undefined}
      onKeyDown={followArrows}
      css={styles}
    >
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
          <tbody key={drivers[0]?.city.toLowerCase()}>
            <tr>
              <th scope="rowgroup" colSpan={days.length + 1}>
                <span>{drivers[0]?.city}</span>
              </th>
            </tr>
            {drivers.map((row, index) => (
              <tr key={row.id}>
                <th scope="row">
                  <div>
                    <span>{row.name}</span>
                    {index === 0 && <small>{row.city}</small>}
                  </div>
                </th>
                {days.map((day) => (
                  <td key={day.startsAt} className={isWeek ? "day" : undefined}>
                    {isWeek ? (
                      <DayChips {...{ row, day, tabIndex }} />
                    ) : (
                      <>
                        <DayBars {...{ row, day, now, tabIndex }} />
                        <div className="listed">
                          {!row.available && <span className="chip away">Not taking bookings</span>}
                          <DayChips {...{ row, day, tabIndex }} />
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
