import { randomInt } from "node:crypto";
import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Request, RequestHandler, Response } from "express";
import { Line, type Rank } from "./line.ts";
import { shedRequests } from "./metrics.ts";
import { hasToast } from "./page-cache.ts";
import { sendSentence } from "./send-sentence.ts";

const NEVER_WAITS = /^\/(healthz$|internal\/|webhooks\/)/;
const ABOUT_A_BOOKING =
  /^\/(book|bookings|trip|job|driver|payments|company|login\/phone|admin\/(bookings|series))([/?]|$)/;
const ON_THE_WAY = /^\/(login|admin)([/?]|$)/;
const SESSION = /\bsession=([^;]+)/;
/** A browser that moves to a page asks for three or four loaders together. */
const MOST_PAGES_AT_ONCE = 6;

const isRead = ({ method }: Request): boolean => method === "GET" || method === "HEAD";

function rankOf(request: Request, othersInHand: number): Rank {
  const { path } = splitLanguage(request.url);
  if (!isRead(request)) return ABOUT_A_BOOKING.test(path) ? "finishing" : "underWay";
  if (othersInHand >= MOST_PAGES_AT_ONCE) return "crawling";
  if (!ABOUT_A_BOOKING.test(path)) return ON_THE_WAY.test(path) ? "underWay" : "browsing";
  return hasToast(request) || path.startsWith("/payments/") ? "finishing" : "underWay";
}

/** The delay varies so that a crowd comes back spread out. */
function turnAway(request: Request, response: Response): void {
  const seconds = String(randomInt(2, 6));
  const { say } = catalogueOf(splitLanguage(request.url).language);
  response.status(503).set({ "Retry-After": seconds, ...(isRead(request) && { Refresh: seconds }) });
  sendSentence(request, response, say(phrase(isRead(request) ? "unavailable.crowd" : "unavailable.busy")));
}

/** A request is turned away only before it has begun, so a refusal never hides a booking that was saved. */
export function takeTurns(): RequestHandler {
  const line = new Line();
  const inHandBy = new Map<string, number>();

  function count(visitor: string, change: number): number {
    const before = inHandBy.get(visitor) ?? 0;
    if (before + change > 0) inHandBy.set(visitor, before + change);
    else inHandBy.delete(visitor);
    return before;
  }

  return (request, response, next) => {
    if (NEVER_WAITS.test(request.path)) return next();
    // A mobile network puts many people behind one address.
    const visitor = SESSION.exec(request.headers.cookie ?? "")?.[1] ?? request.ip ?? "";
    const rank = rankOf(request, count(visitor, 1));
    const leave = line.join(rank, {
      start(done) {
        response.on("close", done);
        next();
      },
      refuse() {
        shedRequests.inc({ rank });
        turnAway(request, response);
      },
    });
    response.on("close", () => {
      count(visitor, -1);
      leave();
    });
  };
}
