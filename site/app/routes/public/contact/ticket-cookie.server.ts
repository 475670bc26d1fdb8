import { pathIn } from "@drivesaathi/shared/i18n/languages";
import { readCookie, signedCookie } from "~/server/http/cookies.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { currentLanguage } from "~/server/language.server.ts";

const ticketCookie = signedCookie("ticket", { maxAge: 3600 });

export function rememberTicket(ticket: string): Promise<string> {
  return ticketCookie.serialize(ticket, { path: pathIn(currentLanguage(), "/contact") });
}

/** The ticket in the address, if this browser was given it. Anyone can write a link with a number in it. */
export async function ownTicket(request: Request): Promise<string | null> {
  const { ticket } = readQuery(request);
  return ticket && ticket === (await readCookie(ticketCookie, request)) ? ticket : null;
}
