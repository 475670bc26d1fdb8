import type { ReceiptInput } from "@drivesaathi/shared/api/schemas/invoice";
import { invalidField } from "../../platform/refusal.ts";
import { refuseAbove } from "../desk-money.ts";
import { balanceOf, type InvoiceRow } from "./invoice-store.ts";

/** How much of an invoice a receipt settles. It is negative where it takes up what was overpaid. */
export interface Allocation {
  invoice: InvoiceRow;
  paise: number;
}

export const sumOfBalances = (invoices: InvoiceRow[]): number =>
  invoices.reduce((sum, each) => sum + balanceOf(each), 0);

/** From the oldest on. `sign` is 1 to fill what is due, and -1 to fill what was overpaid. */
function spread(paise: number, open: InvoiceRow[], sign: 1 | -1): Allocation[] {
  let restPaise = paise;
  return open.flatMap((invoice) => {
    const part = Math.min(restPaise, sign * balanceOf(invoice));
    if (part <= 0) return [];
    restPaise -= part;
    return { invoice, paise: sign * part };
  });
}

function asChosen(settledPaise: number, open: InvoiceRow[], chosen: { id: number; paise: number }[]): Allocation[] {
  const allocations = [...new Set(chosen.filter(({ paise }) => paise > 0).map(({ id }) => id))].map((id) => {
    const invoice = open.find((each) => each.id === id);
    if (!invoice) throw invalidField("invoices", "field.invoice_settled");
    const paise = chosen.reduce((sum, each) => sum + (each.id === id ? each.paise : 0), 0);
    const mostPaise = Math.max(0, balanceOf(invoice));
    if (paise > mostPaise) throw invalidField("invoices", "field.above_invoice", { number: invoice.number, mostPaise });
    return { invoice, paise };
  });
  const chosenPaise = allocations.reduce((sum, { paise }) => sum + paise, 0);
  if (chosenPaise !== settledPaise) throw invalidField("invoices", "field.allocation", { chosenPaise, settledPaise });
  return allocations;
}

/** Money for which there is no invoice yet would be an advance, with tax due on it at once, so it is refused. */
export function allocatePayment({ amountPaise, tdsPaise, invoices }: ReceiptInput, open: InvoiceRow[]): Allocation[] {
  const settledPaise = amountPaise + tdsPaise;
  if (settledPaise === 0) throw invalidField("amountPaise", "field.amount_zero");
  if (invoices) return asChosen(settledPaise, open, invoices);
  const duePaise = sumOfBalances(open);
  if (tdsPaise > 0 && duePaise > 0 && settledPaise > duePaise)
    throw invalidField("amountPaise", "field.above_due_with_tds", { settledPaise, duePaise });
  refuseAbove(settledPaise, duePaise, "due");
  const credits = spread(Infinity, open, -1);
  return [
    ...credits,
    ...spread(
      credits.reduce((sum, { paise }) => sum - paise, settledPaise),
      open,
      1,
    ),
  ];
}

export function allocateRefund(amountPaise: number, open: InvoiceRow[]): Allocation[] {
  if (amountPaise === 0) throw invalidField("amountPaise", "field.amount_zero");
  refuseAbove(amountPaise, -sumOfBalances(open.filter((invoice) => balanceOf(invoice) < 0)), "owed");
  return spread(amountPaise, open, -1);
}

/** Each invoice's part of the TDS, in proportion. Rounding the running total leaves no paisa over. */
export function splitTds(tdsPaise: number, allocations: Allocation[]): (Allocation & { tdsPaise: number })[] {
  const wholePaise = allocations.reduce((sum, { paise }) => sum + Math.max(0, paise), 0);
  const upTo = (paise: number): number => (tdsPaise === 0 ? 0 : Math.round(tdsPaise * (paise / wholePaise)));
  let donePaise = 0;
  return allocations.map((allocation) => {
    const before = upTo(donePaise);
    donePaise += Math.max(0, allocation.paise);
    return { ...allocation, tdsPaise: upTo(donePaise) - before };
  });
}
