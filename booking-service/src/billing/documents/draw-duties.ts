import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { formatDay, formatTime } from "@drivesaathi/shared/domain/india-time";
import { formatExactRupees, formatRupees } from "@drivesaathi/shared/domain/money";
import type { Duty } from "./document-store.ts";
import { PAGE, type Pdf, rule, STYLES } from "./page-style.ts";
import { type Column, heightOf, type Style, typeset } from "./typeset.ts";

const GUTTER = 8;

function column(offset: number, width: number, align?: "right"): Column {
  return { left: PAGE.left + offset, width: width - (align ? 0 : GUTTER), align };
}

const COLUMNS = {
  "No.": column(0, 26),
  "Start and length": column(26, 84),
  "Passenger and pickup": column(110, 118),
  "Booking and reference": column(228, 92),
  Driver: column(320, 69),
  "Tolls, parking": column(389, 50, "right"),
  Amount: column(439, 56, "right"),
};
type Row = Partial<Record<keyof typeof COLUMNS, string>>;
const NAMES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];
const HEADINGS: Row = Object.fromEntries(NAMES.map((name) => [name, name]));

/** A row is never split between pages, and each page begins with the headings. */
function drawRow(pdf: Pdf, row: Row, style: Style, heading = style): void {
  const height = Math.max(...NAMES.map((name) => heightOf(pdf, row[name] ?? "", style, COLUMNS[name])));
  if (pdf.y + height > pdf.page.maxY()) {
    pdf.addPage();
    drawRow(pdf, HEADINGS, heading);
  }
  const top = pdf.y;
  for (const name of NAMES) {
    pdf.y = top;
    typeset(pdf, row[name] ?? "", style, COLUMNS[name]);
  }
  pdf.y = top + height - 3;
  rule(pdf);
  pdf.y -= 4;
}

function amountsIn(duties: Duty[]): Row {
  const expensesPaise = duties.reduce((sum, duty) => sum + duty.expensesPaise, 0);
  const servicePaise = duties.reduce((sum, duty) => sum + duty.servicePaise, 0);
  return {
    "Tolls, parking": expensesPaise > 0 ? formatExactRupees(expensesPaise) : "",
    Amount: formatExactRupees(servicePaise + expensesPaise),
  };
}

export function drawDuties(pdf: Pdf, duties: Duty[], colour = STYLES.heading.colour): void {
  const heading = { ...STYLES.heading, colour };
  pdf.addPage();
  typeset(pdf, "List of duties", STYLES.total, PAGE);
  typeset(pdf, "Each amount includes its overtime, tolls, parking and any tax.", STYLES.note, PAGE);
  pdf.y += 6;
  drawRow(pdf, HEADINGS, heading);
  for (const [index, duty] of duties.entries()) {
    const overtime = duty.overtimePaise > 0 ? `\nOvertime ${formatRupees(duty.overtimePaise)}` : "";
    const row = {
      "No.": String(index + 1),
      "Start and length": `${formatDay(duty.startsAt)}\n${formatTime(duty.startsAt)}, ${duty.hire}${overtime}`,
      "Passenger and pickup": `${duty.passenger}\n${duty.pickup}`.trim(),
      "Booking and reference": `${shortId(duty.bookingId)}\n${duty.reference}`.trim(),
      Driver: duty.driver,
    };
    drawRow(pdf, { ...row, ...amountsIn([duty]) }, STYLES.cell, heading);
  }
  drawRow(pdf, { "Start and length": "Total", ...amountsIn(duties) }, heading);
}

export function numberPages(pdf: Pdf, title: string): void {
  const { count } = pdf.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    pdf.switchToPage(index);
    pdf.y = pdf.page.maxY() + 12;
    // Or writing in the margin would start another page.
    pdf.page.margins.bottom = 0;
    typeset(pdf, `${title}  ·  Page ${index + 1} of ${count}`, STYLES.note, { ...PAGE, align: "right" });
  }
}
