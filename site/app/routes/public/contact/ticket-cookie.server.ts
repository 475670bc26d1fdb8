import { readCookie, signedCookie } from "~/server/http/cookies.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";

export const ticketCookie = signedCookie("ticket", { path: "/contact", maxAge: 3600 });

/** The ticket in the address, if this browser was given it. Anyone can write a link with a number in it. */
export async function ownTicket(request: Request): Promise<string | null> {
  const { ticket } = readQuery(request);
  return ticket && ticket === (await readCookie(ticketCookie, request)) ? ticket : null;
}
