import { createRequire } from "node:module";
import { buffer } from "node:stream/consumers";
import type { BillLine } from "@drivesaathi/shared/bill";
import { formatDate } from "@drivesaathi/shared/india-time";
import { formatExactRupees } from "@drivesaathi/shared/money";
import { stateName } from "@drivesaathi/shared/states";
import type { Issued, Paper, Party } from "./document-store.ts";

const PAGE = { left: 50, width: 495 };
const INK = { text: "#17262a", muted: "#52646a", brand: "#0d3b44", rule: "#c9d2d1" };

type Pdf = PDFKit.PDFDocument;

// Mukta has Latin, Devanagari and ₹ in one file.
const font = (weight: string): string =>
  createRequire(import.meta.url).resolve(`@expo-google-fonts/mukta/${weight}/Mukta_${weight}.ttf`);

function rule(pdf: Pdf): void {
  pdf
    .moveTo(PAGE.left, pdf.y + 4)
    .lineTo(PAGE.left + PAGE.width, pdf.y + 4)
    .lineWidth(0.5)
    .stroke(INK.rule);
  pdf.y += 10;
}

type Column = [heading: string, name: string, ...details: (string | false | null)[]];

function sideBySide(pdf: Pdf, columns: Column[]): void {
  const [top, width] = [pdf.y, PAGE.width / columns.length];
  const bottoms = columns.map(([heading, name, ...details], index) => {
    const options = { width: width - 20 };
    pdf
      .font("regular")
      .fontSize(9)
      .fillColor(INK.muted)
      .text(heading, PAGE.left + index * width, top, options);
    pdf.font("bold").fontSize(11).fillColor(INK.text).text(name, options);
    pdf.font("regular").fontSize(10).text(details.filter(Boolean).join("\n"), options);
    return pdf.y;
  });
  pdf.y = Math.max(...bottoms) + 4;
  rule(pdf);
}

function amountRow(pdf: Pdf, { label, paise }: BillLine, style: "regular" | "bold" = "regular"): void {
  const top = pdf.y;
  pdf
    .font(style)
    .fontSize(style === "bold" ? 12 : 10)
    .fillColor(INK.text);
  pdf.text(formatExactRupees(paise), PAGE.left, top, { width: PAGE.width, align: "right" });
  pdf.text(label, PAGE.left, top, { width: PAGE.width - 110 });
}

function taxLines({ gst, expensesPaise }: Paper): BillLine[] {
  if (!gst) return [];
  return [
    { label: `Taxable value (SAC ${gst.sac})`, paise: gst.taxablePaise },
    ...gst.taxes.map(({ name, percent, paise }) => ({ label: `${name} at ${percent}%`, paise })),
    ...(expensesPaise > 0 ? [{ label: "Tolls and parking, reimbursed at cost", paise: expensesPaise }] : []),
  ];
}

function draw(pdf: Pdf, document: Issued): void {
  const { title, number, issuedAt, seller, buyer, gst, against, paidPaise } = document;
  const totalPaise = document.servicePaise + document.expensesPaise;
  const party = (heading: string, { name, address, gstin }: Party): Column => [
    heading,
    name,
    address,
    gstin && `GSTIN ${gstin}`,
  ];

  pdf.font("bold").fontSize(22).fillColor(INK.brand).text(title);
  rule(pdf);
  sideBySide(pdf, [
    ["Number", number, against && `Against ${against.number} of ${formatDate(against.issuedAt)}`],
    ["Date", formatDate(issuedAt), gst && `Place of supply: ${stateName(gst.placeOfSupply)} (${gst.placeOfSupply})`],
  ]);
  sideBySide(pdf, [[...party("From", seller), seller.contact], party("To", buyer)]);

  pdf
    .font("regular")
    .fontSize(10)
    .fillColor(INK.muted)
    .text(document.subject, PAGE.left, pdf.y, { width: PAGE.width })
    .moveDown(0.4);
  for (const line of document.lines) amountRow(pdf, line);
  rule(pdf);
  if (gst) pdf.fontSize(9).fillColor(INK.muted).text("The same amount, with its tax shown apart", PAGE.left, pdf.y);
  for (const line of taxLines(document)) amountRow(pdf, line);
  amountRow(pdf, { label: gst ? "Total, including tax" : "Total", paise: totalPaise }, "bold");
  if (paidPaise !== undefined) {
    rule(pdf);
    amountRow(pdf, { label: "Paid by this date", paise: paidPaise });
    amountRow(pdf, {
      label: paidPaise > totalPaise ? "To be refunded" : "Balance due",
      paise: Math.abs(totalPaise - paidPaise),
    });
  }

  const aboutTax = gst
    ? "The charges above include GST. Tax is not payable on reverse charge."
    : "No GST has been charged.";
  pdf
    .moveDown(2)
    .font("regular")
    .fontSize(9)
    .fillColor(INK.muted)
    .text(`${aboutTax} Issued electronically, so it carries no signature.`, { width: PAGE.width });
}

/** The same document always gives the same bytes. */
export async function printDocument(document: Issued): Promise<{ filename: string; content: Buffer }> {
  // Loaded on first use: it is large, and most requests never need it.
  const { default: PdfDocument } = await import("pdfkit");
  const info = {
    Title: `${document.title} ${document.number}`,
    Author: document.seller.name,
    CreationDate: new Date(document.issuedAt),
  };
  const pdf = new PdfDocument({ size: "A4", margin: PAGE.left, lang: "en-IN", font: font("400Regular"), info });
  pdf.registerFont("regular", font("400Regular")).registerFont("bold", font("700Bold"));
  draw(pdf, document);
  pdf.end();
  return { filename: `${document.number.replaceAll("/", "-")}.pdf`, content: await buffer(pdf) };
}
