import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatDate, formatDay, formatTime } from "@drivesaathi/shared/domain/india-time";
import type { EntryKind } from "@drivesaathi/shared/domain/ledger";
import { formatExactRupees } from "@drivesaathi/shared/domain/money";
import type { OpaqueLogo } from "../../firm/brand/opaque-logo.ts";
import { numberPages } from "../documents/draw-duties.ts";
import { drawTitle, makePdf, PAGE, type Pdf, rule, STYLES } from "../documents/page-style.ts";
import { heightOf, makeRoom, type Style, typeset } from "../documents/typeset.ts";
import { totalOf } from "../ledger/entry-store.ts";
import type { Covered } from "./payout-store.ts";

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

export interface Statement extends Covered {
  firmName: string;
  colour: string;
}

export function drawSettlement(statement: Statement, logo?: OpaqueLogo): Promise<Buffer> {
  return makePdf({ Title: TITLE, CreationDate: new Date(statement.settlement.at) }, (pdf) => {
    drawTitle(pdf, TITLE, statement.colour, logo);
    draw(pdf, statement.firmName, statement);
  });
}
