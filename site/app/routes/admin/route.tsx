import { Box } from "@chakra-ui/react";
import { Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageError } from "~/components/page-error.tsx";
import { HYDRATE } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { SkipLink } from "~/shell/skip-link.tsx";
import { Sidebar } from "./sidebar.tsx";

export const handle = HYDRATE;
export const meta = privateMeta("Admin Panel");

// There is no guard here, because a layout's loader does not protect its children. Each has its own.
function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Box display={{ lg: "grid" }} gridTemplateColumns="15rem minmax(0, 1fr)" minH="100dvh">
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
