import type { FirmProfile } from "@drivesaathi/shared/api/schemas/firm";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { encode } from "uqr";

/** A QR code, as the strokes of an SVG, and what it asks for. */
export interface UpiCode {
  size: number;
  path: string;
  amountPaise: number;
}

/** Only a code, as apps refuse a tapped link to most small firms' ids. Null if there is no id, or nothing to pay. */
export function upiCodeFor({ upiId, brand }: FirmProfile, amountPaise: number, reference: string): UpiCode | null {
  if (!upiId || amountPaise <= 0) return null;
  const amount = (amountPaise / PAISE_PER_RUPEE).toFixed(2);
  const link = `upi://pay?pa=${upiId}&pn=${encodeURIComponent(brand)}&am=${amount}&cu=INR&tn=Booking%20${reference}`;
  const { size, data } = encode(link, { ecc: "M", border: 4 });
  const runs = data.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}`),
  );
  return { size, path: runs.join(""), amountPaise };
}
