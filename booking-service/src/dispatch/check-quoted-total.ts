import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Refusal } from "../platform/refusal.ts";

/** A request that names no total accepts any. */
export function checkQuotedTotal(quotedTotalPaise: number | undefined, totalPaise: number): void {
  if ((quotedTotalPaise ?? totalPaise) === totalPaise) return;
  const detail = `The total for this is ${formatRupees(totalPaise)}. Confirm again to accept it.`;
  throw new Refusal("price_changed", detail, undefined, { quotedTotalPaise: totalPaise });
}
