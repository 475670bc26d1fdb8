import type { Entry } from "@drivesaathi/shared/api/schemas/bill";
import type { Due } from "@drivesaathi/shared/api/schemas/finance";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { ENTRY_KINDS, METHOD_LABELS } from "@drivesaathi/shared/domain/ledger";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { Badge } from "~/components/general/badge.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";

type Columns = Record<string, (entry: Entry) => ReactNode>;

export const ENTRY_COLUMNS: Columns = {
  When: ({ at }) => <span className="unbroken">{formatAdminDateTime(at)}</span>,
  What: ({ kind, method, driverId, reference, amountPaise }) => (
    <div>
      <p>
        {kind === "payment" && driverId
          ? "Cash taken by the driver"
          : ENTRY_KINDS[kind].label + (method ? `, ${METHOD_LABELS[method]}` : "")}
      </p>
      <p className="muted">{reference || (amountPaise < 0 && kind !== "settlement" && "Correction")}</p>
    </div>
  ),
};

export function amountCell(paise: number): ReactNode {
  return <b className="unbroken">{formatRupees(paise)}</b>;
}

/** As the firm sees it: money out is negative. */
export function movementCell({ kind, amountPaise }: Entry): ReactNode {
  return amountCell(kind === "payment" ? amountPaise : -amountPaise);
}

export function billLink(bookingId: string | null): ReactNode {
  return (
    bookingId && (
      <Link className="link unbroken" to={`/admin/bookings/${bookingId}/bill`}>
        {shortId(bookingId)}
      </Link>
    )
  );
}

export function undoCell({ id, reversible }: Entry): ReactNode {
  return <div className="actions">{reversible && <DialogLink to={`undo/${id}`}>Undo</DialogLink>}</div>;
}

export const DUE_BADGES: Record<Due["standing"], ReactNode> = {
  due: <Badge tone="warning">To collect</Badge>,
  owed: <Badge tone="destructive">Yours to refund</Badge>,
  to_credit: <Badge tone="destructive">Refunded, yours to credit</Badge>,
  refunding: <Badge>Razorpay is refunding</Badge>,
};
