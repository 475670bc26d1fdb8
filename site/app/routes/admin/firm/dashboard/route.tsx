import { Button, Grid, Stack } from "@chakra-ui/react";
import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { CalendarCheck, MessageSquare, Newspaper, Users } from "lucide-react";
import type { ReactNode } from "react";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { countInCms } from "~/server/cms/counts.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { fetchDashboard } from "~/server/service/desk.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";
import { BarChart } from "./bar-chart.tsx";
import { activityLines, attentionLines, todayLines } from "./lines.tsx";
import { Lines, Panel } from "./panel.tsx";
import { StatCards } from "./stat-cards.tsx";

export const meta = privateMeta("Dashboard");

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<Dashboard & { posts: number | null; queries: number | null }> {
  await requireStaff(visit);
  const [dashboard, posts, queries] = await Promise.all([
    fetchDashboard(visit),
    countInCms("posts"),
    countInCms("queries"),
  ]);
  return { ...orThrow(dashboard), posts, queries };
}

const QUICK_ACTIONS = {
  "Book for a Caller": "/admin/bookings/new",
  "View All Bookings": "/admin/bookings",
  "Create New Blog Post": "/admin/blog/new",
  "Add New Meta Tag": "/admin/meta-tags/new",
};

export default function AdminDashboard(): ReactNode {
  const { totalBookings, posts, queries, activeUsers, attention, today, days, recentActivity } =
    useLoaderData<typeof loader>();
  const { firm } = useRootData();
  return (
    <>
      <PageHeading title="Dashboard" />
      <StatCards
        stats={[
          { label: "Total Bookings", count: totalBookings, icon: CalendarCheck, to: "/admin/bookings" },
          { label: "Blog Posts", count: posts, icon: Newspaper, to: "/admin/blog" },
          { label: "Contact Queries", count: queries, icon: MessageSquare, to: "/admin/contact-queries" },
          { label: "Active Users", count: activeUsers, icon: Users },
        ]}
      />
      <Grid templateColumns={{ md: "1fr 1fr" }} gap="4" mt="4">
        <Panel title="Needs Attention">
          <Lines
            lines={attentionLines(attention, firm, days.at(-1)?.date ?? "")}
            emptyText="Nothing needs you just now."
          />
        </Panel>
        <Panel title="Today's Trips">
          <Lines lines={todayLines(today)} emptyText="No trips today." />
        </Panel>
        <Panel title="Bookings Made">
          <BarChart bars={days.map(({ date, bookings }) => ({ date, value: bookings }))} format={String} />
        </Panel>
        <Panel title="Takings from Completed Trips">
          <BarChart
            bars={days.map(({ date, takingsPaise }) => ({ date, value: takingsPaise }))}
            format={formatRupees}
          />
        </Panel>
        <Panel title="Recent Activity">
          <Lines
            lines={activityLines(recentActivity)}
            emptyText="Bookings and changes will appear here as they happen."
          />
        </Panel>
        <Panel title="Quick Actions">
          <Stack gap="3" mt="3">
            {Object.entries(QUICK_ACTIONS).map(([label, to]) => (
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
