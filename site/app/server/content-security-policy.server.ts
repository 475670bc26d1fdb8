import { hash, randomUUID } from "node:crypto";

/** Given to Remix as a nonce, to tell its inline scripts from injected ones. It never leaves the server. */
export const SCRIPT_MARK = randomUUID();

const MARK_ATTRIBUTE = ` nonce="${SCRIPT_MARK}"`;
const MARKED_SCRIPT = new RegExp(`<script[^>]*${MARK_ATTRIBUTE}[^>]*>(.*?)</script>`, "gs");

function hashSources(texts: string[]): string {
  return texts.map((text) => ` 'sha256-${hash("sha256", text, "base64")}'`).join("");
}

/** Hashes, unlike a nonce, stay safe when a page is cached and sent to many people. */
export function applyPolicy(markedHtml: string, styles: string[]): { html: string; policy: string } {
  const scripts = [...markedHtml.matchAll(MARKED_SCRIPT)].map((match) => match[1] ?? "");
  const policy = [
    "default-src 'none'",
    `script-src 'self'${hashSources(scripts)}`,
    // In the browser Emotion adds rules to an empty style element.
    `style-src 'self'${hashSources([...styles, ""])}`,
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
  ].join("; ");
  return { html: markedHtml.replaceAll(MARK_ATTRIBUTE, ""), policy };
}
