import { isIPv4 } from "node:net";
import type { Transporter } from "nodemailer";
import nodemailer from "nodemailer";

const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000, dnsTimeout: 10_000 };
/** The ways in which an address can ask to do without TLS. */
const IN_CLEAR = /[?&](requireTLS=false|ignoreTLS=true|opportunisticTLS=true)\b/;

function isLoopback(host: string): boolean {
  return ["localhost", "[::1]"].includes(host.toLowerCase()) || (isIPv4(host) && host.startsWith("127."));
}

export type SmtpPool = Transporter;

const USUAL_CONNECTIONS = 10;

/** `maxConnections` in the address is for both lanes together, and each needs one. */
export function connectionsFor(smtpUrl: string | undefined, isUrgent: boolean): number {
  const most = Number(smtpUrl && new URL(smtpUrl).searchParams.get("maxConnections")) || USUAL_CONNECTIONS;
  const urgent = Math.ceil(most / 5);
  return Math.max(1, isUrgent ? urgent : most - urgent);
}

export function openPool(smtpUrl: string, maxConnections: number): SmtpPool {
  const url = new URL(smtpUrl);
  // Trying again is the outbox's job.
  const options = { ...TIMEOUTS, pool: true, maxConnections, maxRequeues: 0 };
  for (const [name, value] of Object.entries(options)) url.searchParams.set(name, String(value));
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
