import { hash, randomUUID } from "node:crypto";
import { settings } from "~/server/settings.server.ts";
import type { StyledPage } from "./render-styled.server.tsx";

/** Given to Remix as a nonce, to tell its inline scripts from injected ones. It never leaves the server. */
export const SCRIPT_MARK = randomUUID();

const MARK_ATTRIBUTE = ` nonce="${SCRIPT_MARK}"`;

// Strapi shows a preview in a frame. On this machine it answers to two names.
const STRAPI_ORIGINS = [...new Set([settings.CMS_URL, settings.CMS_URL.replace("//localhost", "//127.0.0.1")])].join(
  " ",
);

// Without JavaScript, a form that ends in a redirect to Razorpay has to be allowed every host on the way.
const RAZORPAY_ORIGINS = `https://rzp.io https://razorpay.com https://*.razorpay.com ${new URL(settings.RAZORPAY_BASE_URL).origin}`;

function hashSources(texts: string[]): string {
  return texts.map((text) => ` 'sha256-${hash("sha256", text, "base64")}'`).join("");
}

/** From a page that has been cut at each mark. Remix marks its links too. */
function markedScripts(pieces: string[]): string[] {
  return pieces.flatMap((piece, index) => {
    const before = pieces[index - 1];
    const isInScript = before?.startsWith("<script", before.lastIndexOf("<"));
    return isInScript ? piece.slice(piece.indexOf(">") + 1, piece.indexOf("</script>")) : [];
  });
}

/** Hashes, unlike a nonce, stay safe when a page is cached and sent to many people. */
export function applyPolicy(
  { parts, styles }: StyledPage,
  pathname: string,
  takesPayments: boolean,
): { html: Buffer<ArrayBuffer>; policy: string } {
  const pieces = parts.map((part) => part.split(MARK_ATTRIBUTE));
  const policy = [
    "default-src 'none'",
    `script-src 'self'${hashSources(pieces.flatMap(markedScripts))}`,
    // In the browser Emotion adds rules to an empty style element.
    `style-src 'self'${hashSources([...styles, ""])}`,
    // A post's picture may be on another host, if its editor says so.
    `img-src 'self'${/^\/(blog|preview|admin)\b/.test(pathname) ? " https:" : ""}`,
    "font-src 'self'",
    "connect-src 'self'",
    "manifest-src 'self'",
    `form-action 'self'${takesPayments ? ` ${RAZORPAY_ORIGINS}` : ""}`,
    "base-uri 'none'",
    `frame-ancestors ${pathname.startsWith("/preview/") ? STRAPI_ORIGINS : "'none'"}`,
  ].join("; ");
  return { html: Buffer.concat(pieces.flat().map((piece) => Buffer.from(piece))), policy };
}
