import type { CompanyKind } from "@drivesaathi/shared/api/schemas/company";
import { formatMonth, monthOf } from "@drivesaathi/shared/domain/india-time";
import { Link } from "@remix-run/react";
import { Fragment, type ReactNode } from "react";
import { Badge } from "~/components/general/badge.tsx";

export const companyPath = (id: number): string => `/admin/companies/${id}`;

export const monthName = (month: string): string => formatMonth(monthOf(month).startsAt);

/** The preview of a month's invoices: one company's, or everyone's. */
export function invoicingPath(month: string, companyId: number | undefined): string {
  return `/admin/finance/invoices?month=${month}${companyId ? `&companyId=${companyId}` : ""}`;
}

export function companyLink({ id, name, kind }: { id: number; name: string; kind?: CompanyKind }): ReactNode {
  return (
    <div className="stack">
      <Link className="link" to={companyPath(id)}>
        {name}
      </Link>
      {kind === "regular" && <Badge>Regular</Badge>}
    </div>
  );
}

/** Not a Link, as Remix would take the file for a page. */
export function documentLink(companyId: number, documentId: number, number: string): ReactNode {
  return (
    <a className="link unbroken" href={`${companyPath(companyId)}/documents/${documentId}`}>
      {`${number} (PDF)`}
    </a>
  );
}

export function MonthLinks({ months, companyId }: { months: string[]; companyId: number | undefined }): ReactNode {
  return months.map((month, index) => (
    <Fragment key={month}>
      {index > 0 && ", "}
      <Link className="link" to={invoicingPath(month, companyId)}>
        {monthName(month)}
      </Link>
    </Fragment>
  ));
}
