import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { onDark } from "~/theme/system.ts";

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "repeat(3, 1fr)", md: "repeat(4, 1fr)" },
  gap: { base: "2", md: "4" },
  mb: "4",
  "& > li": {
    ...onDark,
    position: "relative",
    p: { base: "3", md: "5" },
    borderRadius: "lg",
    fontSize: "sm",
    "--focus": "currentColor",
  },
  "& > li:has(> a)": { display: "grid", alignContent: { base: "space-between", md: "start" } },
  "& .late": { bg: "accent.solid", color: "brand.deep" },
  "& .cash": { mdDown: { gridColumn: "1 / -1" } },
  "& b": { display: "block", fontSize: "2rem", lineHeight: "1.3" },
  "& li > a::after": { content: '""', position: "absolute", inset: 0 },
  "& :is(a:hover, .cash a)": { textDecoration: "underline", textUnderlineOffset: "3px" },
  "& .cash a": { display: "inline-block", lineHeight: "1.5rem" },
};

function Count({
  label,
  of,
  to,
  note,
  className,
}: {
  label: string;
  of: Dashboard["freeDrivers"];
  to: string;
  note: string;
  className?: string;
}): ReactNode {
  if (!of) return null;
  return (
    <li className={className}>
      <Link to={to}>{label}</Link>
      <b>{`${of.total}${of.more ? "+" : ""}`}</b>
      <Box as="p" hideBelow="md">
        {note}
      </Box>
    </li>
  );
}

export function DayCards({ freeDrivers, late, running, outstanding }: Dashboard): ReactNode {
  if (!late) return null;
  return (
    <Box as="ul" aria-label="Now" css={styles}>
      <Count label="Drivers Free Now" of={freeDrivers} to="/admin/schedule?show=free" note="For an hour or more" />
      <Count
        label="Trips Late"
        of={late}
        to="/admin/bookings?status=late"
        note="To start or to end"
        className={late.total > 0 ? "late" : undefined}
      />
      <Count label="Trips Running" of={running} to="/admin/bookings?status=running" note="Started, and not yet ended" />
      {outstanding && (
        <li className="cash">
          Cash Outstanding
          <b>{formatRupees(outstanding.driversPaise + outstanding.customersPaise)}</b>
          <p>
            <Link to="/admin/finance/drivers">{`${formatRupees(outstanding.driversPaise)} from drivers`}</Link>
          </p>
          <p>
            <Link to="/admin/finance/dues">{`${formatRupees(outstanding.customersPaise)} from customers`}</Link>
          </p>
        </li>
      )}
    </Box>
  );
}
