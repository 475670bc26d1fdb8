// What the stand-ins for WhatsApp and MSG91 have in common.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { describeTemplates } from "../../booking-service/src/messages/texts/describe-templates.ts";
import { freePort } from "./free-port.ts";

/** As `drivesaathi templates` prints them. */
export function printedTemplates(languages = []) {
  return describeTemplates(
    { SITE_URL: "https://drivers.example", AUTH_SECRET: "any" },
    { brand: "DriveSaathi", languages },
  );
}

/**
 * Serves `answer(request, url, body)`, which returns a status and a body. Its `state` is "up", "limited", which is for
 * `answer` to act on, "hung": it acts on each request and never answers, or "mute": it acts, and the connection breaks.
 */
export async function startTextProvider(answer) {
  const port = await freePort();
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, provider.url);
    const body = await text(request).catch(() => undefined);
    if (body === undefined) return;
    provider.calls.push(`${request.method} ${url.pathname}`);
    const [status, reply] = answer(request, url, body);
    await provider.beforeAnswering();
    if (provider.state === "hung") return;
    if (provider.state === "mute") return response.destroy();
    const isText = typeof reply === "string";
    // With no connection kept open, a dead provider is always one that refuses to connect.
    response.writeHead(status, { "content-type": isText ? "text/html" : "application/json", connection: "close" });
    response.end(isText ? reply : JSON.stringify(reply));
  });
  const provider = {
    url: `http://127.0.0.1:${port}`,
    state: "up",
    calls: [],
    /** The messages that it has accepted. */
    sent: [],
    to: (phone) => provider.sent.filter((message) => message.phone === phone),
    /** Replace it to do something between accepting a message and saying so. */
    beforeAnswering: async () => {},
    /** Also makes it dead, until `reopen`. */
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
    reopen: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
  await provider.reopen();
  return provider;
}

export function parseOrNull(body) {
  try {
    return JSON.parse(body);
  } catch {
    return null;
  }
}
