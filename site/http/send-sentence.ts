import { hash } from "node:crypto";
import { languageTag, splitLanguage } from "@drivesaathi/shared/i18n/languages";
import escapeHtml from "escape-html";
import type { Request, Response } from "express";

const STYLE =
  "p{max-width:30rem;margin:30vh auto 0;padding:0 1rem;text-align:center;font:1.25rem/1.5 system-ui,sans-serif}";
const POLICY = `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'`;

/** True of a browser that is opening an address, and not of a script or a program. */
export const wantsPage = (request: Request): boolean => request.headers.accept?.startsWith("text/html") ?? false;

/** For where one of the site's own pages cannot be drawn, or would cost what there is no time for. */
export function sendSentence(request: Request, response: Response, sentence: string): void {
  if (!wantsPage(request)) return void response.type("text").send(sentence);
  const text = escapeHtml(sentence);
  response
    .set("Content-Security-Policy", POLICY)
    .type("html")
    .send(`<!DOCTYPE html>
<html lang="${languageTag(splitLanguage(request.url).language)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text}</title><style>${STYLE}</style><main><p>${text}</p></main>`);
}
