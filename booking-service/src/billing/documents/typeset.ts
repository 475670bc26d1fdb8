// PDFKit sets a text in one font, from left to right. This sets one in which scripts are mixed.

import bidiFactory from "bidi-js";
import { LineBreaker } from "linebreak";
import { fontOf, MAIN_TYPEFACE, typefaceFor, URDU_TYPEFACE, type Weight } from "./typefaces.ts";

type Pdf = PDFKit.PDFDocument;

export interface Style {
  size: number;
  weight: Weight;
  colour: string;
}

export interface Column {
  left: number;
  width: number;
  align?: "right";
}

/** A stretch of a word in one typeface and one direction. `start` is its place in the line. */
interface Run {
  text: string;
  start: number;
  typeface: string;
  /** Unicode's: odd where the text runs from right to left. */
  level: number;
}

/** Mukta's, as a share of the size. Every typeface is set on its baseline. */
const ASCENT = 1.13;

const bidi = bidiFactory();
const letters = new Intl.Segmenter("en", { granularity: "grapheme" });

/** None of our typefaces has them, and each would print as a crossed box. */
const EMOJI = /(?:\p{Emoji_Presentation}|(?![©®™])\p{Extended_Pictographic})\p{Join_Control}?|\ufe0f/gu;

/** In the order in which they are drawn. The page runs from left to right, and Urdu within it from right to left. */
function runsOf(line: string): Run[] {
  const embedding = bidi.getEmbeddingLevels(line, "ltr");
  const runs: Run[] = [];
  for (const { segment, index } of letters.segment(line)) {
    const [typeface, level] = [typefaceFor(segment), embedding.levels[index] ?? 0];
    const rightToLeft = level % 2 === 1;
    // PDFKit turns round all that is in Urdu's script, digits too, and nothing else. So only its letters stay together.
    const joins = (text: string): boolean => (typeface === URDU_TYPEFACE ? /^\p{L}/u.test(text) : !rightToLeft);
    const last = runs.at(-1);
    if (last?.typeface === typeface && last.level === level && joins(last.text) && joins(segment)) last.text += segment;
    else {
      const text = (rightToLeft && bidi.getMirroredCharacter(segment)) || segment;
      runs.push({ text, start: index, typeface, level });
    }
  }
  const order = bidi.getReorderedIndices(line, embedding);
  return runs.sort((first, second) => order.indexOf(first.start) - order.indexOf(second.start));
}

/** PDFKit adds a font when it is first chosen, so a document holds only those that it needs. */
function choose(pdf: Pdf, typeface: string, { size, weight }: Style): Pdf {
  return pdf.font(fontOf(typeface, weight)).fontSize(size);
}

function widthOf(pdf: Pdf, line: string, style: Style): number {
  return runsOf(line).reduce((sum, run) => sum + choose(pdf, run.typeface, style).widthOfString(run.text), 0);
}

/** A word that is wider than the column is broken between letters. */
function wrap(paragraph: string, width: number, measure: (text: string) => number): string[] {
  const pieces = [...new LineBreaker(paragraph)].flatMap(({ substring: word }) =>
    measure(word) > width ? [...letters.segment(word)].map(({ segment }) => segment) : [word],
  );
  const lines: string[] = [];
  let [line, used] = ["", 0];
  for (const piece of pieces) {
    const needed = measure(piece);
    if (line && used + needed > width) {
      lines.push(line);
      [line, used] = ["", 0];
    }
    [line, used] = [line + piece, used + needed];
  }
  return [...lines, line].map((each) => each.trimEnd());
}

/** Starts a new page unless there is this much room on the present one. */
export function makeRoom(pdf: Pdf, height: number): void {
  if (pdf.y + height > pdf.page.maxY()) pdf.addPage();
}

function linesOf(pdf: Pdf, text: string, style: Style, width: number): string[] {
  const printable = text
    .normalize("NFC")
    .replace(EMOJI, "")
    .replace(/[^\S\n]/g, " ");
  return printable
    ? printable.split("\n").flatMap((each) => wrap(each, width, (part) => widthOf(pdf, part, style)))
    : [];
}

const lineHeightOf = (pdf: Pdf, style: Style): number => choose(pdf, MAIN_TYPEFACE, style).currentLineHeight(true);

export function heightOf(pdf: Pdf, text: string, style: Style, { width }: Column): number {
  return linesOf(pdf, text, style, width).length * lineHeightOf(pdf, style);
}

/** Writes from `pdf.y` down, and leaves it under the last line. */
export function typeset(pdf: Pdf, text: string, style: Style, { left, width, align }: Column): void {
  const lineHeight = lineHeightOf(pdf, style);
  for (const line of linesOf(pdf, text, style, width)) {
    makeRoom(pdf, lineHeight);
    const top = pdf.y;
    let x = align ? left + width - widthOf(pdf, line, style) : left;
    for (const run of runsOf(line)) {
      choose(pdf, run.typeface, style).fillColor(style.colour);
      pdf.text(run.text, x, top + ASCENT * style.size, { lineBreak: false, baseline: "alphabetic" });
      x += pdf.widthOfString(run.text);
    }
    pdf.y = top + lineHeight;
  }
}
