import type { SystemStyleObject } from "@chakra-ui/react";
import type { Bill } from "@drivesaathi/shared/api/schemas/bill";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";

/** Spread into the styles of whatever holds a table of amounts. */
export const amountsStyles: SystemStyleObject = {
  "& .amounts > div": { display: "flex", justifyContent: "space-between", alignItems: "baseline", gap: "4", py: "1" },
  "& .amounts dd": { whiteSpace: "nowrap", fontVariantNumeric: "tabular-nums" },
  "& .amounts .sum": { mt: "1", pt: "2", borderTop: "1px solid {colors.line}", fontWeight: "700", fontSize: "lg" },
  "& .documents": { mt: "4", display: "grid", gap: "1", "& a": { display: "inline-block", py: "1" } },
};

interface Amount {
  label: string;
  paise: number;
  isSum?: boolean;
}

export function Amounts({ lines }: { lines: (false | Amount)[] }): ReactNode {
  return (
    <dl className="amounts">
      {lines.map(
        (line, index) =>
          line && (
            <div key={index} className={line.isSum ? "sum" : undefined}>
              <dt>{line.label}</dt>
              <dd>{formatRupees(line.paise)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** `bookingPath` is the address under which this reader may open its documents. */
export function BillTable({ bill, bookingPath }: { bill: Bill; bookingPath: string }): ReactNode {
  const { lines, totalPaise, payments, refundingPaise, uncreditedPaise, duePaise, documents } = bill;
  const paise = (kind: string): number =>
    payments.reduce((sum, each) => sum + (each.kind === kind ? each.amountPaise : 0), 0);
  return (
    <>
      <Amounts
        lines={[
          ...lines,
          { label: "Total", paise: totalPaise, isSum: true },
          paise("payment") !== 0 && { label: "Paid", paise: paise("payment") },
          paise("refund") !== 0 && { label: "Refunded", paise: paise("refund") },
          refundingPaise > 0 && { label: "Refund on its way", paise: refundingPaise },
          uncreditedPaise > 0 && { label: "Refunded, and not asked for again", paise: uncreditedPaise },
          payments.length > 0 && {
            label: duePaise < 0 ? `To be refunded${bill.final ? "" : " with the final bill"}` : "Balance due",
            paise: Math.abs(duePaise),
            isSum: true,
          },
        ]}
      />
      {documents.length > 0 && (
        <ul className="documents" aria-label="Documents, as PDF">
          {documents.map(({ id, title, number }) => (
            <li key={id}>
              <a className="link" href={`${bookingPath}/documents/${id}`}>{`${title} ${number}`}</a>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
