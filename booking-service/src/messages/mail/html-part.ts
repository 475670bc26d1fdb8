import type { Palette } from "@drivesaathi/shared/api/schemas/brand";
import { NEUTRALS } from "@drivesaathi/shared/domain/look";
import { type Language, languageTag } from "@drivesaathi/shared/i18n/languages";
import escapeHtml from "escape-html";

interface Dress {
  language: Language;
  firmName: string;
  siteUrl: string;
  palette: Palette;
  /** `src` names a part of the same mail. */
  logo?: { src: string; width: number; height: number; wordmark: boolean };
}

const SIGNATURE_MARK = "\n\n-- \n";
/** It stops at any letter that is not ASCII, and before a sentence's own punctuation. */
const ADDRESS = /(https?:\/\/[\w\-.~:/?#[\]@&+=%]*[\w\-/=])/;

/** Only the site's own addresses become links, so that nobody can have the firm send a link of theirs. */
function paragraphOf(text: string, { siteUrl, palette }: Dress): string {
  const pieces = text.split(ADDRESS).map((piece) => {
    const safe = escapeHtml(piece);
    return piece.startsWith(`${siteUrl}/`)
      ? `<a href="${safe}" style="color:${palette.brand.link};font-weight:600;word-break:break-all">${safe}</a>`
      : safe.replaceAll("\n", "<br>\n");
  });
  return `<p style="margin:0 0 16px">${pieces.join("")}</p>`;
}

function headOf({ firmName, logo }: Dress): string {
  const name = escapeHtml(firmName);
  if (!logo) return name;
  const image = (alt: string): string =>
    `<img src="${logo.src}" alt="${alt}" width="${logo.width}" height="${logo.height}" style="vertical-align:middle">`;
  return logo.wordmark ? image(name) : `${image("")}&ensp;<span style="vertical-align:middle">${name}</span>`;
}

/** A mail's text under the firm's letterhead. It adds no words, so it suits any language. Mail programs want tables. */
export function htmlPart(subject: string, text: string, dress: Dress): string {
  const { brand, accent } = dress.palette;
  const signedAt = text.includes(SIGNATURE_MARK) ? text.lastIndexOf(SIGNATURE_MARK) : text.length;
  const paragraphs = (part: string): string =>
    part
      .trim()
      .split("\n\n")
      .map((each) => paragraphOf(each, dress))
      .join("\n");
  return `<!doctype html>
<html lang="${languageTag(dress.language)}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:16px 8px;background:${NEUTRALS.page}">
<table role="presentation" align="center" width="100%" cellpadding="0" cellspacing="0" style="max-width:600px;table-layout:fixed;background:#ffffff;border-top:6px solid ${brand.solid};color:${NEUTRALS.ink};font:16px/1.55 Roboto,'Segoe UI',Arial,sans-serif;overflow-wrap:break-word">
<tr><td style="padding:16px 20px;border-bottom:2px solid ${accent.solid};color:${brand.solid};font-size:22px;font-weight:bold">${headOf(dress)}</td></tr>
<tr><td style="padding:24px 20px 8px">${paragraphs(text.slice(0, signedAt))}</td></tr>
<tr><td style="padding:16px 20px 0;background:${brand.soft};color:${NEUTRALS.muted};font-size:14px">${paragraphs(text.slice(signedAt + SIGNATURE_MARK.length))}</td></tr>
</table>
</body>
</html>
`;
}
