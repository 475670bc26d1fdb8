import type { InvoicesPreview } from "@drivesaathi/shared/api/schemas/invoice";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell } from "~/components/billing/entry-columns.tsx";
import { companyLink, companyPath, monthName } from "~/components/finance/company-links.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { countOf } from "../companies/company-words.tsx";

type Row = InvoicesPreview["companies"][number];

function Remarks({ id, trips, totalPaise, openTrips, invoiced, needsAddress }: Row): ReactNode {
  return (
    <div className="stack">
      {needsAddress && (
        <p>
          <Badge tone="destructive">Needs an address</Badge>{" "}
          <Link className="link" to={`${companyPath(id)}/details/edit`}>
            Add the Address
          </Link>
        </p>
      )}
      {invoiced && totalPaise > 0 && <p>This month has an invoice already, so this will be another.</p>}
      {trips > 0 && totalPaise === 0 && <p>Nothing to charge, so no invoice.</p>}
      {openTrips > 0 && (
        <p>
          {`${countOf(openTrips, "trip")} left out, as not yet driven or closed. `}
          <Link className="link unbroken" to="/admin/bookings/open-bills">
            Open Bills
          </Link>
        </p>
      )}
      {!needsAddress && !invoiced && totalPaise > 0 && openTrips === 0 && <Badge tone="success">Ready</Badge>}
    </div>
  );
}

const COLUMNS: Record<string, (row: Row) => ReactNode> = {
  Company: companyLink,
  "Closed Trips": ({ trips }) => trips,
  Total: ({ totalPaise }) => amountCell(totalPaise),
  Remarks: (row) => <Remarks {...row} />,
};

/** On one page, because its one button invoices them all. */
export function PreviewTable({ month, rows }: { month: string; rows: Row[] }): ReactNode {
  return (
    <DataTable
      list={{ items: rows, total: rows.length, page: 1, pageSize: rows.length }}
      noun={["company waiting", "companies waiting"]}
      emptyText={`Nothing of ${monthName(month)} is waiting to be invoiced.`}
      columns={COLUMNS}
      unpaged
    />
  );
}
