import { execFileSync } from "node:child_process";
import { inflateSync } from "node:zlib";

/** As poppler reads it, which shares no code with the library that wrote it. */
export function pdfText(bytes) {
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input: bytes, encoding: "utf8" }).replace(/ +/g, " ");
}

/** How many letters are drawn as glyph 0, a font's box for what it lacks. */
export function countMissingGlyphs(bytes) {
  const streams = Buffer.from(bytes)
    .toString("latin1")
    .matchAll(/(?<!end)stream\n(.*?)\nendstream/gs);
  const glyphs = [...streams]
    .flatMap(
      ([, packed]) =>
        inflateSync(Buffer.from(packed, "latin1"))
          .toString("latin1")
          .match(/^\[.*\] TJ$/gm) ?? [],
    )
    .flatMap((drawing) => [...drawing.matchAll(/<(\w+)>/g)].flatMap(([, codes]) => codes.match(/.{4}/g)));
  return glyphs.filter((code) => code === "0000").length;
}

export function pdfFonts(bytes) {
  return execFileSync("pdffonts", ["-"], { input: bytes, encoding: "utf8" })
    .match(/(?<=\+)\S+/g)
    .sort();
}

/** Each word with its left and right edges and its top, in points. The letters are in the order in which they are drawn. */
export function pdfWords(bytes) {
  const page = execFileSync("pdftotext", ["-bbox", "-", "-"], { input: bytes, encoding: "utf8" });
  return [...page.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)".*?>(.*?)<\/word>/g)].map(
    ([, left, top, right, text]) => ({ text, left: Number(left), top: Number(top), right: Number(right) }),
  );
}
