import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { NavLink } from "@remix-run/react";
import type { ReactNode } from "react";
import { segmentedStyles } from "~/components/forms/segmented.ts";
import { PageHeading } from "~/components/general/page-heading.tsx";

const TABS = {
  Payments: "/admin/finance",
  Dues: "/admin/finance/dues",
  Drivers: "/admin/finance/drivers",
  Companies: "/admin/companies",
  "Month End": "/admin/finance/month-end",
  Reports: "/admin/finance/reports",
};

const styles: SystemStyleObject = {
  ...segmentedStyles,
  display: "grid",
  gridTemplateColumns: { base: "repeat(3, 1fr)", md: "repeat(6, 1fr)" },
  maxW: "46rem",
  mb: "5",
};

export function FinanceTabs(): ReactNode {
  return (
    <>
      <PageHeading title="Finance" />
      <Box as="nav" aria-label="Finance" css={styles}>
        {Object.entries(TABS).map(([label, to]) => (
          <NavLink key={to} to={to} end={to === TABS.Payments}>
            {label}
          </NavLink>
        ))}
      </Box>
    </>
  );
}
