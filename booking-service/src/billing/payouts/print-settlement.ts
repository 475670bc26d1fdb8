import { buffer } from "node:stream/consumers";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatDate, formatDay, formatTime } from "@drivesaathi/shared/domain/india-time";
import type { EntryKind } from "@drivesaathi/shared/domain/ledger";
import { formatExactRupees } from "@drivesaathi/shared/domain/money";
import { readLetterhead } from "../../firm/brand/brand-store.ts";
import { opaqueLogo } from "../../firm/brand/opaque-logo.ts";
import { readFirm } from "../../firm/firm-store.ts";
import type { Db } from "../../platform/database/tables.ts";
import { drawTitle, PAGE, type Pdf, rule, STYLES } from "../documents/page-style.ts";
import { numberPages } from "../documents/print-duties.ts";
import { fontFile, MAIN_TYPEFACE } from "../documents/typefaces.ts";
import { heightOf, makeRoom, type Style, typeset } from "../documents/typeset.ts";
import { totalOf } from "../ledger/entry-store.ts";
import { type Covered, requireCovered } from "./payout-store.ts";

const TITLE = "Driver's Statement";
const LABEL = { ...PAGE, width: PAGE.width - 110 };

const KINDS: [kind: EntryKind, heading: string][] = [
  ["share", "Share of fares"],
  ["pass_through", "Tolls, parking and allowances"],
  ["payment", "Less cash taken from customers"],
  ["advance", "Less advances"],
];

function drawRow(pdf: Pdf, label: string, paise: number, style: Style): void {
  makeRoom(pdf, heightOf(pdf, label, style, LABEL));
  const top = pdf.y;
  typeset(pdf, formatExactRupees(paise), style, { ...PAGE, align: "right" });
  pdf.y = top;
  typeset(pdf, label, style, LABEL);
}

function describe({ bookingId, startsAt, at, reference, amountPaise }: Covered["entries"][number]): string {
  const what = bookingId
    ? `${formatDay(startsAt)}, ${formatTime(startsAt)}, booking ${shortId(bookingId)}`
    : formatDay(at);
  const note = reference || (amountPaise < 0 && "correction");
  return note ? `${what} (${note})` : what;
}

function draw(pdf: Pdf, firmName: string, { settlement, entries }: Covered): void {
  const { driverName, amountPaise, at, reference, undoneBy } = settlement;
  typeset(pdf, driverName, STYLES.name, PAGE);
  typeset(pdf, `Settled with ${firmName} on ${formatDate(at)}.`, STYLES.body, PAGE);
  if (reference) typeset(pdf, `Reference: ${reference}`, STYLES.body, PAGE);
  if (undoneBy)
    typeset(pdf, "This settlement has been undone. What it lists goes into the next one.", STYLES.name, PAGE);
  rule(pdf);
  for (const [kind, heading] of KINDS) drawRow(pdf, heading, totalOf(entries, kind), STYLES.body);
  drawRow(pdf, amountPaise > 0 ? "Paid to the driver" : "Handed in by the driver", Math.abs(amountPaise), STYLES.total);

  for (const [kind, heading] of KINDS) {
    const ofKind = entries.filter((entry) => entry.kind === kind);
    if (ofKind.length === 0) continue;
    pdf.y += 14;
    makeRoom(pdf, 60);
    typeset(pdf, heading, STYLES.name, PAGE);
    rule(pdf);
    for (const entry of ofKind) drawRow(pdf, describe(entry), entry.amountPaise, STYLES.body);
  }
  numberPages(pdf, TITLE);
}

export async function printSettlement(db: Db, id: number): Promise<{ filename: string; content: Buffer }> {
  const covered = await requireCovered(db, id);
  const { legalName, brand } = await readFirm(db);
  const letterhead = await readLetterhead(db);
  const logo = await opaqueLogo(db, letterhead);
  const { default: PdfDocument } = await import("pdfkit");
  const info = { Title: TITLE, CreationDate: new Date(covered.settlement.at) };
  const font = fontFile(MAIN_TYPEFACE, "400Regular");
  const pdf = new PdfDocument({ size: "A4", margin: PAGE.left, lang: "en-IN", font, info, bufferPages: true });
  drawTitle(pdf, TITLE, letterhead.colour, logo);
  draw(pdf, legalName || brand, covered);
  pdf.end();
  return { filename: `statement-${id}.pdf`, content: await buffer(pdf) };
}
