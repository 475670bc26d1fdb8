import { Box, Button, Heading, Stack } from "@chakra-ui/react";
import type { Dashboard } from "@drivesaathi/shared/schemas/dashboard";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, useLoaderData } from "@remix-run/react";
import { CalendarCheck, MessageSquare, Newspaper, Users } from "lucide-react";
import type { ReactNode } from "react";
import { PageHeading } from "~/components/page-heading.tsx";
import { fetchDashboard } from "~/server/booking-service/bookings.server.ts";
import { countInCms } from "~/server/cms/counts.server.ts";
import { requireStaff } from "~/server/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { RecentActivity } from "./recent-activity.tsx";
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

export default function AdminDashboard(): ReactNode {
  const { totalBookings, posts, queries, activeUsers, recentActivity } = useLoaderData<typeof loader>();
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
      <Box display="grid" gridTemplateColumns={{ md: "2fr 1fr" }} alignItems="start" gap="4" mt="4">
        <RecentActivity events={recentActivity} />
        <Stack as="section" layerStyle="card" p="5" gap="3">
          <Heading size="md">Quick Actions</Heading>
          <Button asChild variant="outline">
            <Link to="/admin/blog/new">Create New Blog Post</Link>
          </Button>
          <Button asChild variant="outline">
            <Link to="/admin/meta-tags/new">Add New Meta Tag</Link>
          </Button>
          <Button asChild variant="outline">
            <Link to="/admin/bookings">View All Bookings</Link>
          </Button>
        </Stack>
      </Box>
    </>
  );
}
