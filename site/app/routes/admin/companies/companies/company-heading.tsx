import { Box, Button } from "@chakra-ui/react";
import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyPath } from "~/components/finance/company-links.tsx";
import { Figures } from "~/components/finance/figures.tsx";
import { segmentedStyles } from "~/components/forms/segmented.ts";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { useStaff } from "~/shell/use-staff.ts";

const TABS = { Invoices: "", Statement: "/statement", Details: "/details" };

function figuresOf({
  balancePaise,
  overduePaise,
  creditUsedPaise,
  creditLimitPaise,
}: CompanyRecord): Record<string, number> {
  const limit = creditLimitPaise === null ? "with no limit" : `of ${formatRupees(creditLimitPaise)}`;
  return {
    [balancePaise < 0 ? "Overpaid" : "Due on invoices"]: Math.abs(balancePaise),
    Overdue: overduePaise,
    [`Credit used, ${limit}`]: Math.max(0, creditUsedPaise),
  };
}

/** What every tab of a company begins with. */
export function CompanyHeading({ company }: { company: CompanyRecord }): ReactNode {
  const { id, name, kind, creditUsedPaise, creditLimitPaise } = company;
  const { may } = useStaff();
  const { pathname } = useLocation();
  const path = companyPath(id);
  const current = Object.values(TABS).findLast((tab) => pathname.startsWith(path + tab));
  const overPaise = creditLimitPaise === null ? 0 : creditUsedPaise - creditLimitPaise;
  return (
    <>
      <Box mb="2">
        <Link className="link" to="/admin/companies">
          All Companies
        </Link>
      </Box>
      <PageHeading
        title={name}
        lead={kind === "regular" ? "A regular: one customer who is invoiced by the month." : undefined}
      >
        <Button asChild variant="outline">
          <Link to={`/admin/bookings?companyId=${id}`}>Trips</Link>
        </Button>
        {kind === "company" && may("bookings:write") && (
          <Button asChild variant="outline">
            <Link to={`/admin/bookings/new?companyId=${id}`}>New Booking</Link>
          </Button>
        )}
      </PageHeading>
      <Figures figures={figuresOf(company)} />
      {overPaise > 0 && (
        <Box mb="5">
          <Notice tone="warning">{`That is ${formatRupees(overPaise)} over the limit, counting trips that are yet to be invoiced. Only staff can book more.`}</Notice>
        </Box>
      )}
      <Box as="nav" aria-label="Company" css={segmentedStyles} maxW="26rem" mb="5">
        {Object.entries(TABS).map(([label, tab]) => (
          <Link key={tab} to={path + tab} aria-current={tab === current ? "page" : undefined} preventScrollReset>
            {label}
          </Link>
        ))}
      </Box>
    </>
  );
}
