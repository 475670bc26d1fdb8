import { formatMonth, monthOf } from "@drivesaathi/shared/domain/india-time";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/general/badge.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import type { ShownMonthEnd } from "~/server/finance/month-end.server.ts";

interface StepProps {
  title: string;
  /** How many are left, where that can be counted. */
  left?: number;
  text: string;
  children: ReactNode;
}

function Step({ title, left, text, children }: StepProps): ReactNode {
  return (
    <li>
      <div>
        <h3>
          {title}
          {left !== undefined && (
            <Badge tone={left > 0 ? "warning" : "success"}>{left > 0 ? `${left} left` : "Done"}</Badge>
          )}
        </h3>
        <p className="muted">{text}</p>
      </div>
      <div className="actions">{children}</div>
    </li>
  );
}

function describeBills({ unfinishedTrips: count }: ShownMonthEnd): string {
  const dating = "A trip's own invoice, and its driver's share, are dated on the day that its bill is closed.";
  if (count === 0) return dating;
  return `${dating} ${count === 1 ? "1 trip has" : `${count} trips have`} first to be marked as completed.`;
}

function describeLock({ isOver, isLocked, lockedMonth }: ShownMonthEnd): string {
  if (isLocked) return `The books are locked to the end of ${formatMonth(monthOf(lockedMonth ?? "").startsAt)}.`;
  return isOver
    ? "Do this once you have filed, so that nothing more is dated in it."
    : "It can be locked once it is over.";
}

export function Steps(monthEnd: ShownMonthEnd): ReactNode {
  const { month, openBills, unfinishedTrips, toInvoice, driversToSettle, hasGstin, isOver, isLocked } = monthEnd;
  return (
    <ol>
      <Step title="Close the bills" left={openBills + unfinishedTrips} text={describeBills(monthEnd)}>
        <Link to="/admin/bookings/open-bills">Open Bills</Link>
      </Step>
      {toInvoice !== null && (
        <Step
          title="Invoice companies and regulars"
          left={toInvoice}
          text="Each gets one invoice for the month's closed trips."
        >
          <Link to={`/admin/finance/invoices?month=${month}`}>Make Invoices</Link>
        </Step>
      )}
      <Step
        title="Settle the drivers"
        // What they are owed today is nothing left over from a month that has been locked.
        left={isLocked ? undefined : driversToSettle}
        text="Their balances as of today, with a payout list and a statement for each."
      >
        <Link to="/admin/finance/payouts/new">Settle All Drivers</Link>
        <Link to="/admin/finance/payouts">Past Payouts</Link>
      </Step>
      <Step
        title="Download the files"
        text={`${isOver ? "" : "The month is not over, so they will still grow. "}Try the Tally file on a copy of your company first.`}
      >
        {hasGstin && <a href={`/admin/finance/gstr1.zip?month=${month}`}>GSTR-1 (ZIP)</a>}
        <a href={`/admin/finance/tally.xml?month=${month}`}>Tally Vouchers (XML)</a>
        <a href={`/admin/finance/register.csv?month=${month}`}>Invoice Register (CSV)</a>
      </Step>
      <Step title="Lock the month" left={isLocked ? 0 : undefined} text={describeLock(monthEnd)}>
        {isOver && <DialogLink to="lock">{isLocked ? "Unlock Month" : "Lock Month"}</DialogLink>}
      </Step>
    </ol>
  );
}
