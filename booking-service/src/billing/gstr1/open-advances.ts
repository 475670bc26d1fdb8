import { totalIn } from "../companies/bill-on-credit.ts";
import type { Issued } from "../documents/document-store.ts";

/**
 * How much of each receipt voucher is still an advance, after these documents of one booking. Invoices and debit notes
 * take up the oldest first, and what they have taken up never becomes an advance again.
 */
export function openAdvances(documents: Issued[]): Map<Issued, number> {
  const open = new Map<Issued, number>();
  const released = new Map<string | undefined, number>();

  function takeUp(paise: number, vouchers: Issued[]): number {
    let restPaise = paise;
    for (const voucher of vouchers) {
      const leftPaise = open.get(voucher) ?? 0;
      const part = Math.min(restPaise, leftPaise);
      open.set(voucher, leftPaise - part);
      restPaise -= part;
    }
    return paise - restPaise;
  }

  for (const document of documents) {
    const { series, number, against, servicePaise } = document;
    const vouchers = [...open.keys()];
    if (series === "ADV") {
      // One that is issued again stands in for a refund voucher, and brings back no more than that released.
      open.set(document, Math.min(servicePaise, against ? (released.get(against.number) ?? 0) : Infinity));
    } else if (series === "RFV") {
      const own = vouchers.filter((voucher) => voucher.number === against?.number);
      const paise = takeUp(servicePaise, [...own, ...vouchers]);
      released.set(number, paise).set(against?.number, paise);
    } else if (series !== "CRN") takeUp(totalIn(document), vouchers);
  }
  return open;
}
