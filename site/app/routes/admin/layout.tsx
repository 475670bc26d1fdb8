import { Box } from "@chakra-ui/react";
import { can } from "@drivesaathi/shared/domain/permissions";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { countInCms } from "~/server/cms/counts.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { currentAccount, requireStaff } from "~/server/login/guards.server.ts";
import { settings } from "~/server/settings.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { SkipLink } from "~/shell/skip-link.tsx";
import type { PageMessages } from "~/shell/use-say.ts";
import type { AdminData } from "~/shell/use-staff.ts";
import { Sidebar } from "./sidebar.tsx";

export const handle = HYDRATE;
export const meta = privateMeta("Admin Panel");

export const shouldRevalidate = keepPageOnOutage;

/** This guard does not protect the child routes. Each has its own, and its own words for a service that is down. */
export async function loader(visit: LoaderFunctionArgs): Promise<AdminData & PageMessages> {
  // For the fields that staff share with customers.
  const messages = pageMessages("trip_form", "vehicle", "billing", "move", "correct", "amounts", "bill");
  if (!(await currentAccount(visit)).ok) return messages;
  const { staffRole, cities } = await requireStaff(visit, "admin:enter");
  const staff = { staffRole, cities };
  if (!can({ role: staffRole }, "content:manage")) return { staff, ...messages };
  return { staff, cmsUrl: settings.CMS_URL, unreadQueries: await countInCms("unreadQueries"), ...messages };
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box display={{ lg: "grid" }} gridTemplateColumns="var(--sidebar-width) minmax(0, 1fr)" minH="100dvh">
      <SkipLink />
      <Sidebar />
      <Box as="main" id="content" p={{ base: "4", md: "8" }} pt="6">
        {children}
      </Box>
    </Box>
  );
}

export default function AdminLayout(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <Frame>
      <PageError />
    </Frame>
  );
}
