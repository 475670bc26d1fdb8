import { refusal } from "../platform/refusal.ts";

/** A request that names no total accepts any. */
export function checkQuotedTotal(quotedTotalPaise: number | undefined, totalPaise: number): void {
  if ((quotedTotalPaise ?? totalPaise) === totalPaise) return;
  throw refusal("price_changed.total", { totalPaise }).unlessAccepted({ quotedTotalPaise: totalPaise });
}
