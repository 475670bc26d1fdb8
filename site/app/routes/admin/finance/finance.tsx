import { Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import { FinanceTabs } from "~/components/finance/finance-tabs.tsx";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Finance");

export default function Finance(): ReactNode {
  return (
    <>
      <FinanceTabs />
      <Outlet />
    </>
  );
}
