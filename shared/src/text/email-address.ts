import punycode from "punycode.js";
import { MAX_LENGTH } from "../domain/limits.ts";
import { tidyText } from "./tidy-text.ts";

/** One of the parts between full stops, before the @: RFC 5322, with the letters of every script from RFC 6531. */
const ATOM = /^(?:[\p{L}\p{M}\p{N}!#$%&'*+/=?^_`{|}~-]|\p{Join_Control})+$/u;
const ASCII_DOMAIN = /^(?:[a-z0-9][a-z0-9-]*\.)+[a-z][a-z0-9-]+$/;

/** The domain as DNS spells it, if the text is an address that mail can be sent to. */
function asciiDomainOf(address: string): string | undefined {
  const [mailbox = "", domain = "", ...rest] = address.split("@");
  if (address.length > MAX_LENGTH.email || rest.length > 0) return undefined;
  if (!mailbox.split(".").every((part) => ATOM.test(part))) return undefined;
  if (/[\s/\\?#:%]/.test(domain) || !URL.canParse(`http://${domain}`)) return undefined;
  const { hostname } = new URL(`http://${domain}`);
  return ASCII_DOMAIN.test(hostname) ? hostname : undefined;
}

export function isEmail(address: string): boolean {
  return asciiDomainOf(address) !== undefined;
}

/** One spelling for each address. Some browsers send उदाहरण.भारत as typed and others as xn--…, so that is undone. */
export function tidyEmail(typed: string): string {
  const address = tidyText(typed).toLowerCase();
  const domain = asciiDomainOf(address);
  return domain ? `${address.split("@")[0]}@${punycode.toUnicode(domain)}` : address;
}
