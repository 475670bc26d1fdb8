import { formatDate } from "@drivesaathi/shared/domain/india-time";
import { formatExactRupees } from "@drivesaathi/shared/domain/money";
import { stateName } from "@drivesaathi/shared/domain/states";
import type { OpaqueLogo } from "../../firm/brand/opaque-logo.ts";
import type { Issued, Paper, Party, PrintedLine } from "./document-store.ts";
import { drawDuties, numberPages } from "./draw-duties.ts";
import { drawTitle, makePdf, PAGE, type Pdf, rule, STYLES } from "./page-style.ts";
import { makeRoom, type Style, typeset } from "./typeset.ts";

type Block = [heading: string, name: string, ...details: (string | false | null)[]];

function sideBySide(pdf: Pdf, blocks: Block[]): void {
  const [top, width] = [pdf.y, PAGE.width / blocks.length];
  const bottoms = blocks.map(([heading, name, ...details], index) => {
    const column = { left: PAGE.left + index * width, width: width - 20 };
    pdf.y = top;
    typeset(pdf, heading, STYLES.note, column);
    typeset(pdf, name, STYLES.name, column);
    typeset(pdf, details.filter(Boolean).join("\n"), STYLES.body, column);
    return pdf.y;
  });
  pdf.y = Math.max(...bottoms) + 4;
  rule(pdf);
}

function amountRow(pdf: Pdf, { label, paise }: PrintedLine, style: Style = STYLES.body): void {
  makeRoom(pdf, 2 * style.size);
  const top = pdf.y;
  typeset(pdf, formatExactRupees(paise), style, { ...PAGE, align: "right" });
  pdf.y = top;
  typeset(pdf, label, style, { ...PAGE, width: PAGE.width - 110 });
}

function placeToSign(pdf: Pdf, seller: Party): void {
  const column = { left: PAGE.left + PAGE.width - 200, width: 200, align: "right" } as const;
  pdf.y += 16;
  makeRoom(pdf, 110);
  typeset(pdf, `For ${seller.name}`, STYLES.body, column);
  pdf.y += 36;
  rule(pdf, column);
  typeset(pdf, "Authorised signatory", STYLES.note, column);
}

function taxLines({ gst, expensesPaise }: Paper): PrintedLine[] {
  if (!gst) return [];
  return [
    { label: `Taxable value (SAC ${gst.sac})`, paise: gst.taxablePaise },
    ...gst.taxes.map(({ name, percent, paise }) => ({ label: `${name} at ${percent}%`, paise })),
    ...(expensesPaise > 0 ? [{ label: "Tolls and parking, reimbursed at cost", paise: expensesPaise }] : []),
  ];
}

function draw(pdf: Pdf, document: Issued, logo?: OpaqueLogo): void {
  const { title, number, issuedAt, seller, buyer, gst, against, paidPaise, advances = [] } = document;
  const totalPaise = document.servicePaise + document.expensesPaise;
  const party = (heading: string, { name, address, gstin }: Party): Block => [
    heading,
    name,
    address,
    gstin && `GSTIN ${gstin}`,
  ];

  drawTitle(pdf, title, document.letterhead?.colour, logo);
  sideBySide(pdf, [
    ["Number", number, against && `Against ${against.number} of ${formatDate(against.issuedAt)}`],
    ["Date", formatDate(issuedAt), gst && `Place of supply: ${stateName(gst.placeOfSupply)} (${gst.placeOfSupply})`],
  ]);
  sideBySide(pdf, [[...party("From", seller), seller.contact], party("To", buyer)]);

  typeset(pdf, document.subject, STYLES.subject, PAGE);
  pdf.moveDown(0.4);
  for (const line of document.lines) amountRow(pdf, line);
  rule(pdf);
  if (gst) typeset(pdf, "The same amount, with its tax shown apart", STYLES.note, PAGE);
  for (const line of taxLines(document)) amountRow(pdf, line);
  amountRow(pdf, { label: gst ? "Total, including tax" : "Total", paise: totalPaise }, STYLES.total);
  if (paidPaise !== undefined) {
    rule(pdf);
    amountRow(pdf, { label: "Paid by this date", paise: paidPaise });
    amountRow(pdf, {
      label: paidPaise > totalPaise ? "To be refunded" : "Balance due",
      paise: Math.abs(totalPaise - paidPaise),
    });
  }
  if (document.dueAt) typeset(pdf, `Please pay by ${formatDate(document.dueAt)}.`, STYLES.body, PAGE);
  if (advances.length > 0) {
    const vouchers = advances.map((voucher) => `${voucher.number} of ${formatDate(voucher.issuedAt)}`).join("; ");
    typeset(
      pdf,
      `Adjusted against receipt ${advances.length > 1 ? "vouchers" : "voucher"} ${vouchers}.`,
      STYLES.note,
      PAGE,
    );
  }

  const aboutTax = gst
    ? "The charges above include GST. Tax is not payable on reverse charge."
    : "No GST has been charged.";
  pdf.moveDown(2);
  // Rule 46 of the CGST Rules waives the signature for invoices. The rules for vouchers and notes do not.
  if (document.series === "INV" || (document.series === "MIN" && gst)) {
    typeset(pdf, `${aboutTax} Issued electronically, so it carries no signature.`, STYLES.note, PAGE);
  } else {
    typeset(pdf, aboutTax, STYLES.note, PAGE);
    placeToSign(pdf, seller);
  }
}

/** The same document always gives the same bytes. */
export function drawDocument(document: Issued, logo?: OpaqueLogo): Promise<Buffer> {
  const info = {
    Title: `${document.title} ${document.number}`,
    Author: document.seller.name,
    CreationDate: new Date(document.issuedAt),
  };
  return makePdf(info, (pdf) => {
    draw(pdf, document, logo);
    if (!document.duties) return;
    drawDuties(pdf, document.duties, document.letterhead?.colour);
    numberPages(pdf, info.Title);
  });
}
