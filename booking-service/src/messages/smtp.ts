import { isIPv4 } from "node:net";
import type { Transporter } from "nodemailer";
import nodemailer from "nodemailer";

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000, dnsTimeout: 10_000 };
/** The ways in which an address can ask to do without TLS. */
const IN_CLEAR = /[?&](requireTLS=false|ignoreTLS=true|opportunisticTLS=true)\b/;

function isLoopback(host: string): boolean {
  return ["localhost", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."));
}

export function smtpTransport(smtpUrl: string): Transporter {
  const url = new URL(smtpUrl);
  for (const [name, ms] of Object.entries(TIMEOUTS)) url.searchParams.set(name, String(ms));
  // Left alone, nodemailer logs in unencrypted when the server, or someone on the way, offers no STARTTLS.
  if (url.password && !isLoopback(url.hostname) && !IN_CLEAR.test(url.search))
    url.searchParams.set("requireTLS", "true");
  return nodemailer.createTransport(url.href);
}

/** RFC 3463's codes for a mailbox or domain that does not exist, has moved or is disabled. */
const BAD_ADDRESS = /^5\.(1\.([12346]|10)|2\.1)$/;
/** What servers that give no such code say when the fault is the sender's. */
const OUR_FAULT = /relay|auth|sender|quota|limit|block|spam|policy/i;

/** Any other refusal, such as of our login, our sender or our quota, is one that the operator can put right. */
export function isBadRecipient(error: unknown): boolean {
  const { command, response = "" } = error as { command?: string; response?: string };
  if (command !== "RCPT TO" && command !== "DATA") return false;
  const enhancedCode = /^5\d\d[ -]#?(\d\.\d+\.\d+)/.exec(response)?.[1];
  if (enhancedCode) return BAD_ADDRESS.test(enhancedCode);
  return command === "RCPT TO" && /^(501|55[013])/.test(response) && !OUR_FAULT.test(response);
}
