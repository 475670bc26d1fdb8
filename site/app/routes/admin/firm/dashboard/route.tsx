import { Button, Grid, Stack } from "@chakra-ui/react";
import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { can, type Permission } from "@drivesaathi/shared/domain/permissions";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { CalendarCheck, MessageSquare, Newspaper, Users } from "lucide-react";
import type { ReactNode } from "react";
import { LiveStatus } from "~/components/general/live-status.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { Panel } from "~/components/general/panel.tsx";
import { countInCms } from "~/server/cms/counts.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";
import { useLiveData } from "~/shell/use-live-data.ts";
import { useStaff } from "~/shell/use-staff.ts";
import { DayCards } from "./day-cards.tsx";
import { DaysChart } from "./days-chart.tsx";
import { Lines } from "./line-list.tsx";
import { activityLines, attentionLines, todayLines } from "./lines.tsx";
import { StatCards } from "./stat-cards.tsx";

export const meta = privateMeta("Dashboard");

/** The days of one series can fill the service's short list of unanswered jobs, so a longer one is read then. */
async function withMoreJobs(visit: LoaderFunctionArgs, dashboard: Dashboard): Promise<Dashboard> {
  const { jobs } = dashboard.attention;
  if (!jobs || jobs.total <= jobs.items.length || !jobs.items.some(({ seriesId }) => seriesId)) return dashboard;
  const more = orNull(await callService(visit, "listBookings", { input: { status: "unseen", pageSize: 100 } }));
  return { ...dashboard, attention: { ...dashboard.attention, jobs: more ?? jobs } };
}

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<Dashboard & { posts?: number | null; queries?: number | null; now: number }> {
  const hasContent = can({ role: (await requireStaff(visit, "admin:enter")).staffRole }, "content:manage");
  const [dashboard, posts, queries] = await Promise.all([
    callService(visit, "showDashboard"),
    hasContent ? countInCms("posts") : undefined,
    hasContent ? countInCms("queries") : undefined,
  ]);
  return { ...(await withMoreJobs(visit, orThrow(dashboard))), posts, queries, now: Date.now() };
}

const QUICK_ACTIONS: [label: string, to: string, needs: Permission][] = [
  ["Book for a Caller", "/admin/bookings/new", "bookings:write"],
  ["View All Bookings", "/admin/bookings", "bookings:read"],
  ["See Dues", "/admin/finance/dues", "finance:manage"],
  ["Create New Blog Post", "/admin/blog/new", "content:manage"],
  ["Add New Meta Tag", "/admin/meta-tags/new", "content:manage"],
];

export default function AdminDashboard(): ReactNode {
  const [dashboard, liveness] = useLiveData(useLoaderData<typeof loader>());
  const { totalBookings, posts, queries, activeUsers, late, running, attention, today, days, recentActivity, now } =
    dashboard;
  const { firm } = useRootData();
  const { may, cities } = useStaff();
  const takings = days?.flatMap(({ date, takingsPaise }) =>
    takingsPaise === undefined ? [] : { date, value: takingsPaise },
  );
  return (
    <>
      <PageHeading title="Dashboard" lead={cities ? `You look after ${cities.join(", ")}.` : undefined}>
        <LiveStatus {...liveness} />
      </PageHeading>
      <DayCards {...dashboard} />
      <StatCards
        stats={[
          { label: "Total Bookings", count: totalBookings, icon: CalendarCheck, to: "/admin/bookings" },
          { label: "Blog Posts", count: posts, icon: Newspaper, to: "/admin/blog" },
          { label: "Contact Queries", count: queries, icon: MessageSquare, to: "/admin/contact-queries" },
          { label: "Active Users", count: activeUsers, icon: Users },
        ]}
      />
      <Grid templateColumns={{ md: "1fr 1fr" }} gap="4" mt="4">
        {attention.bookings && (
          <Panel title="Needs Attention">
            <Lines
              lines={attentionLines(attention, toDateField(now), may("settings:manage") && !(firm.phone && firm.email))}
              emptyText="Nothing needs you just now."
            />
          </Panel>
        )}
        {today && late && running && (
          <Panel title="Today's Trips">
            <Lines
              lines={todayLines(today, [...late.items, ...running.items], may("bookings:write"))}
              emptyText="No trips today."
            />
          </Panel>
        )}
        {days && (
          <Panel title="Bookings Made">
            <DaysChart bars={days.map(({ date, bookings }) => ({ date, value: bookings }))} format={String} />
          </Panel>
        )}
        {takings?.[0] && (
          <Panel title="Takings from Completed Trips">
            <DaysChart bars={takings} format={formatRupees} />
          </Panel>
        )}
        {recentActivity && (
          <Panel title="Recent Activity">
            <Lines
              lines={activityLines(recentActivity)}
              emptyText="Bookings and changes will appear here as they happen."
            />
          </Panel>
        )}
        <Panel title="Quick Actions">
          <Stack gap="3" mt="3">
            {QUICK_ACTIONS.filter(([, , needs]) => may(needs)).map(([label, to]) => (
              <Button key={to} asChild variant="outline">
                <Link to={to}>{label}</Link>
              </Button>
            ))}
          </Stack>
        </Panel>
      </Grid>
    </>
  );
}
