import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { HEADER } from "@drivesaathi/shared/api/headers";
import type { RequestHandler } from "express";
import { settings } from "../app/server/settings.server.ts";

export const COMMON_HEADERS = {
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  ...(settings.SITE_URL.startsWith("https:") && { "strict-transport-security": "max-age=31536000" }),
};

const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"];

export function isUsableUrl(url: string): boolean {
  try {
    decodeURIComponent(new URL(settings.SITE_URL + url).pathname);
    return url.startsWith("/");
  } catch {
    return false;
  }
}

/** Made on first use, and never taken from the visitor. */
const idsByRequest = new WeakMap<IncomingMessage, string>();

export function requestIdOf(request: IncomingMessage): string {
  const id = idsByRequest.get(request) ?? randomUUID();
  idsByRequest.set(request, id);
  return id;
}

/** Turns away what Remix would answer with a 500. */
export const admit: RequestHandler = (request, response, next) => {
  response.set({ ...COMMON_HEADERS, [HEADER.requestId]: requestIdOf(request) });
  if (!METHODS.includes(request.method)) response.status(405).type("text").send("We do not use that method.");
  else if (!isUsableUrl(request.url)) response.status(400).type("text").send("That address is not a valid URL.");
  else next();
};
