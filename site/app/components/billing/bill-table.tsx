import type { SystemStyleObject } from "@chakra-ui/react";
import type { Bill } from "@drivesaathi/shared/api/schemas/bill";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useSay } from "~/shell/use-say.ts";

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

/** A document keeps the English title that it was issued under. */
function documentPhrase(title: string): Phrase {
  return phrase("amounts.document", { kind: title.toLowerCase().replaceAll(" ", "_"), title });
}

/** `bookingPath` is the address under which this reader may open its documents. Needs the `amounts` and `bill` messages. */
export function BillTable({ bill, bookingPath }: { bill: Bill; bookingPath: string }): ReactNode {
  const say = useSay();
  const { lines, totalPaise, payments, refundingPaise, uncreditedPaise, duePaise, documents } = bill;
  const toRefund = bill.final ? phrase("amounts.to_refund") : phrase("amounts.to_refund_later");
  const paise = (kind: string): number =>
    payments.reduce((sum, each) => sum + (each.kind === kind ? each.amountPaise : 0), 0);
  return (
    <>
      <Amounts
        lines={[
          ...lines.map((line) => ({ label: say(line.phrase), paise: line.paise })),
          { label: say(phrase("amounts.total")), paise: totalPaise, isSum: true },
          paise("payment") !== 0 && { label: say(phrase("amounts.paid")), paise: paise("payment") },
          paise("refund") !== 0 && { label: say(phrase("amounts.refunded")), paise: paise("refund") },
          refundingPaise > 0 && { label: say(phrase("amounts.refunding")), paise: refundingPaise },
          uncreditedPaise > 0 && { label: say(phrase("amounts.uncredited")), paise: uncreditedPaise },
          payments.length > 0 && {
            label: say(duePaise < 0 ? toRefund : phrase("amounts.due")),
            paise: Math.abs(duePaise),
            isSum: true,
          },
        ]}
      />
      {documents.length > 0 && (
        <ul className="documents" aria-label={say(phrase("amounts.documents"))}>
          {documents.map(({ id, title, number }) => (
            <li key={id}>
              <PlainLink
                className="link"
                to={`${bookingPath}/documents/${id}`}
              >{`${say(documentPhrase(title))} ${number}`}</PlainLink>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
