import type { Style } from "./typeset.ts";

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

export function rule(pdf: Pdf, { left, width } = PAGE): void {
  pdf
    .moveTo(left, pdf.y + 4)
    .lineTo(left + width, pdf.y + 4)
    .lineWidth(0.5)
    .stroke(INK.rule);
  pdf.y += 10;
}
