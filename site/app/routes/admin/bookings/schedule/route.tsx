import type { SystemStyleObject } from "@chakra-ui/react";
import { Box, Button, Flex, Text } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { ScheduleRow } from "@drivesaathi/shared/api/schemas/schedule";
import { daysOf } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, formatDay, indiaInstant, toDateField } from "@drivesaathi/shared/domain/india-time";
import type { LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { Link, useLoaderData, useSearchParams } from "@remix-run/react";
import { CarFront } from "lucide-react";
import type { ReactNode } from "react";
import { CityFilter } from "~/components/drivers/city-filter.tsx";
import type { Option } from "~/components/forms/field.tsx";
import { InputField, SelectField } from "~/components/forms/field.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { segmentedStyles } from "~/components/forms/segmented.ts";
import { Badge } from "~/components/general/badge.tsx";
import { EmptyState } from "~/components/general/empty-state.tsx";
import { LiveStatus } from "~/components/general/live-status.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Count, Pagination } from "~/components/general/pagination.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { applyFilters, listPage } from "~/server/http/apply-filters.server.ts";
import { listQuery, readQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useLiveData } from "~/shell/use-live-data.ts";
import { Timeline } from "./timeline.tsx";

export const meta = privateMeta("Schedule");

const PAGE_SIZE = 40;
/** More rows than this do not fit on a laptop at their full height. */
const MOST_TALL_ROWS = 16;

const SHOWN: Option[] = [
  ["all", "All drivers"],
  ["free", "Free now"],
];

// The filters take one line, and the key goes underneath, to leave the height to the drivers.
const styles: SystemStyleObject = {
  lg: {
    mt: "-1rem",
    "&:not(:has(nav[aria-label=Pages]))": { mb: "-2rem" },
    "& form[role=search]": {
      mb: "2",
      "& .field": {
        display: "flex",
        flexWrap: "wrap",
        alignItems: "center",
        columnGap: "2",
        flex: "1 1 11rem",
        maxW: "none",
      },
      "& .field > label": { mb: "0" },
      "& .field > p": { w: "100%" },
      "& :is(input, select)": { flex: "1", w: "auto", minW: "0" },
      "& :is(input, select, button)": { minH: "2.25rem", py: "0", fontSize: "sm" },
    },
  },
  // The keys are explained to whoever is using them.
  "& #timeline-keys, &:has(section:focus-visible, section :focus-visible) .legend": { display: "none" },
  "&:has(section:focus-visible, section :focus-visible) #timeline-keys": { display: "block" },
  "& .gap-key::before": { content: '""', w: "1rem", h: "0.3125rem", bg: "edge" },
};

interface Schedule {
  rows: Page<ScheduleRow>;
  cities: string[];
  date: string;
  view: "day" | "week";
  now: number;
  fieldErrors: FieldErrors;
}

export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<Schedule>> {
  await requireStaff(visit, "bookings:write");
  const query = readQuery(visit.request);
  const today = toDateField(Date.now());
  const view = query.view === "week" ? "week" : "day";
  const [{ found, fieldErrors }, summary] = await Promise.all([
    applyFilters(listQuery(visit.request), (filters) =>
      callService(visit, "showSchedule", {
        input: { date: today, ...filters, pageSize: PAGE_SIZE, days: view === "week" ? 7 : 1 },
      }),
    ),
    currentDriverSummary(visit),
  ]);
  const date = (!fieldErrors.date && query.date) || today;
  return listPage({ rows: found, cities: orThrow(summary).cities, date, view, now: Date.now(), fieldErrors });
}

export default function AdminSchedule(): ReactNode {
  const [{ rows, cities, date, view, now, fieldErrors }, liveness] = useLiveData(useLoaderData<typeof loader>());
  const [query] = useSearchParams();
  const linkTo = (changes: Record<string, string>): string =>
    `?${new URLSearchParams({ ...Object.fromEntries(query), ...changes })}`;
  const lengthMs = (view === "week" ? 7 : 1) * DAY_MS;
  const period = { startsAt: indiaInstant(date), endsAt: indiaInstant(date) + lengthMs };
  const steps = { Previous: period.startsAt - lengthMs, Today: now, Next: period.endsAt };
  const isCrowded = view === "day" && rows.items.length > MOST_TALL_ROWS;
  const isThin = isCrowded && query.get("rows") !== "tall";
  return (
    <Box css={styles}>
      <PageHeading
        compact
        title="Schedule"
        lead={
          view === "day"
            ? formatDay(period.startsAt)
            : `${formatDay(period.startsAt)} to ${formatDay(period.endsAt - 1)}`
        }
      >
        <Box as="nav" aria-label="View" css={segmentedStyles} w={{ base: "100%", sm: "auto" }}>
          <Link to={linkTo({ view: "day" })} aria-current={view === "day" ? "page" : undefined}>
            Day
          </Link>
          <Link to={linkTo({ view: "week" })} aria-current={view === "week" ? "page" : undefined}>
            Week
          </Link>
        </Box>
        {Object.entries(steps).map(([label, at]) => (
          <Button key={label} asChild variant="outline">
            <Link to={linkTo({ date: toDateField(at) })}>{label}</Link>
          </Button>
        ))}
      </PageHeading>
      <SearchForm placeholder="Driver's name" values={{ date }} fieldErrors={fieldErrors}>
        <CityFilter cities={cities} />
        <InputField name="date" label="Date" type="date" />
        <SelectField name="show" label="Show" options={SHOWN} />
        <input type="hidden" name="view" value={view} />
        {query.get("rows") === "tall" && <input type="hidden" name="rows" value="tall" />}
      </SearchForm>
      {rows.total === 0 ? (
        <EmptyState icon={CarFront} title="No drivers found." />
      ) : (
        <Timeline rows={rows.items} days={daysOf(period)} now={now} isThin={isThin} />
      )}
      <Flex wrap="wrap" align="center" gap="2" mt="2">
        <Text role="status" className="muted">
          <Count list={rows} noun="common.drivers" />
        </Text>
        {isCrowded && (
          <Box hideBelow="md" fontSize="sm" css={{ "@media (pointer: coarse)": { display: "none" } }}>
            <Link className="link" to={linkTo({ rows: isThin ? "tall" : "thin" })} replace>
              {isThin ? "Taller rows" : "Thinner rows"}
            </Link>
          </Box>
        )}
        <Text id="timeline-keys" className="muted" flex="1 1 auto" textAlign="center">
          The arrow keys move. Enter opens a trip, or books free time.
        </Text>
        <Flex className="legend" wrap="wrap" align="center" gap="2" flex="1 1 auto" justify={{ md: "center" }}>
          <Badge>Booked</Badge>
          <Badge tone="solid">Needs attention</Badge>
          <Badge tone="outline">Away</Badge>
          <Box as="span" className="badge gap-key" data-tone="outline" hideBelow="md">
            Travel gap
          </Box>
          <span className="muted">Choose free time to book</span>
        </Flex>
        <LiveStatus {...liveness} />
      </Flex>
      <Pagination list={rows} />
    </Box>
  );
}
