import type { Company } from "@drivesaathi/shared/api/schemas/company";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { amountCell } from "~/components/billing/entry-columns.tsx";

export function describeCredit({ creditDays, creditLimitPaise }: Company): string {
  const limit = creditLimitPaise === null ? "no limit" : `up to ${formatRupees(creditLimitPaise)}`;
  return `${countOf(creditDays, "day")}, ${limit}`;
}

export function countOf(count: number, noun: string): string {
  return `${count.toLocaleString("en-IN")} ${noun}${count === 1 ? "" : "s"}`;
}

export function balanceCell(paise: number): ReactNode {
  return (
    <p>
      {amountCell(Math.abs(paise))}
      {paise < 0 && " overpaid"}
    </p>
  );
}
