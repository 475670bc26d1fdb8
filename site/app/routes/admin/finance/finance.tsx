import { Box } from "@chakra-ui/react";
import { NavLink, Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import { segmentedStyles } from "~/components/forms/segmented.ts";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Finance");

const TABS = { Payments: "/admin/finance", Dues: "/admin/finance/dues", Drivers: "/admin/finance/drivers" };

export default function Finance(): ReactNode {
  return (
    <>
      <PageHeading title="Finance" />
      <Box as="nav" aria-label="Finance" css={segmentedStyles} maxW="26rem" mb="5">
        {Object.entries(TABS).map(([label, to]) => (
          <NavLink key={to} to={to} end>
            {label}
          </NavLink>
        ))}
      </Box>
      <Outlet />
    </>
  );
}
