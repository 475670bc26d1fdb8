import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { BillLine } from "@drivesaathi/shared/domain/bill";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";

const styles: SystemStyleObject = {
  display: "grid",
  gap: "2",
  p: "4",
  bg: "page",
  border: "1px solid {colors.line}",
  borderRadius: "md",
  "& .line": { display: "flex", justifyContent: "space-between", alignItems: "baseline", gap: "3" },
  "& .ends": { fontSize: "sm", fontWeight: "600" },
  "& .total": { fontSize: "1.625rem", fontWeight: "800", lineHeight: "1.2", whiteSpace: "nowrap" },
  "&[aria-busy=true] .total": { color: "muted" },
};

interface Props {
  price: { lines: BillLine[]; totalPaise: number } | null | undefined;
  /** Said beside the total, in place of a single line. */
  sum?: string;
  isStale?: boolean;
  children: ReactNode;
}

export function PriceBox({ price, sum, isStale, children }: Props): ReactNode {
  const say = useSay();
  return (
    <Box role="status" aria-label={say(phrase("trip_form.price"))} aria-busy={isStale} className="wide" css={styles}>
      {!sum &&
        price?.lines.map((line) => (
          <p key={say(line.phrase)} className="line muted">
            <span>{say(line.phrase)}</span> <span>{formatRupees(line.paise)}</span>
          </p>
        ))}
      {price && (
        <p className="line">
          <span>
            <b>{say(phrase("trip_form.total"))}</b> {sum && <span className="muted">{sum}</span>}
          </span>
          <span className="total">{formatRupees(price.totalPaise)}</span>
        </p>
      )}
      {children}
    </Box>
  );
}
