import { buffer } from "node:stream/consumers";
import PdfDocument from "pdfkit";
import type { OpaqueLogo } from "../../firm/brand/opaque-logo.ts";
import { fontOf, MAIN_TYPEFACE } from "./typefaces.ts";
import { type Style, typeset } from "./typeset.ts";

export const PAGE = { left: 50, width: 495 };
const INK = { text: "#17262a", muted: "#52646a", brand: "#0d3b44", rule: "#c9d2d1" };

export type Pdf = PDFKit.PDFDocument;

export const STYLES = {
  title: { size: 22, weight: "700Bold", colour: INK.brand },
  name: { size: 11, weight: "700Bold", colour: INK.text },
  total: { size: 12, weight: "700Bold", colour: INK.text },
  body: { size: 10, weight: "400Regular", colour: INK.text },
  subject: { size: 10, weight: "400Regular", colour: INK.muted },
  note: { size: 9, weight: "400Regular", colour: INK.muted },
  cell: { size: 8, weight: "400Regular", colour: INK.text },
  heading: { size: 8, weight: "700Bold", colour: INK.brand },
} satisfies Record<string, Style>;

export function makePdf(info: PDFKit.DocumentInfo, draw: (pdf: Pdf) => void): Promise<Buffer> {
  const font = fontOf(MAIN_TYPEFACE, "400Regular");
  const pdf = new PdfDocument({ size: "A4", margin: PAGE.left, lang: "en-IN", font, info, bufferPages: true });
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

export function rule(pdf: Pdf, { left, width } = PAGE): void {
  pdf
    .moveTo(left, pdf.y + 4)
    .lineTo(left + width, pdf.y + 4)
    .lineWidth(0.5)
    .stroke(INK.rule);
  pdf.y += 10;
}

const POINTS_A_PIXEL = 0.75;

/** The head of the first page. */
export function drawTitle(pdf: Pdf, title: string, colour = INK.brand, logo?: OpaqueLogo): void {
  const top = pdf.y;
  typeset(pdf, title, { ...STYLES.title, colour }, PAGE);
  if (logo) {
    const [width, height] = [logo.width * POINTS_A_PIXEL, logo.height * POINTS_A_PIXEL];
    pdf.image(logo.png, PAGE.left + PAGE.width - width, (top + pdf.y - height) / 2 - 2, { fit: [width, height] });
  }
  rule(pdf);
}
