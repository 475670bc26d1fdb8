import type { PayoutLine, Sides } from "@drivesaathi/shared/api/schemas/month-end";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { amountCell } from "./entry-columns.tsx";

function describeSide({ drivers, paise }: Sides["toPay"], word: string): string | false {
  return drivers > 0 && `${formatRupees(paise)} ${word} ${drivers === 1 ? "1 driver" : `${drivers} drivers`}`;
}

export function describeSides({ toPay, toCollect }: Sides): string {
  const sides = [describeSide(toPay, "to pay to"), describeSide(toCollect, "to collect from")].filter(Boolean);
  return sides.length > 0 ? `${sides.join(", and ")}.` : "Nothing to pay or collect.";
}

export const PAYOUT_COLUMNS: Record<string, (line: PayoutLine) => ReactNode> = {
  Driver: ({ id, name }) => (
    <Link className="link" to={`/admin/finance/drivers/${id}`}>
      {name}
    </Link>
  ),
  City: ({ city }) => city,
  Amount: ({ balancePaise }) => (
    <p>
      {balancePaise > 0 ? "Pay" : "Collect"} {amountCell(Math.abs(balancePaise))}
    </p>
  ),
};
