import { createHmac } from "node:crypto";
import type { Core } from "@strapi/strapi";
import { errors } from "@strapi/utils";
import { CONTACT_QUERY } from "../../content-types.ts";
import { settings } from "../../settings.ts";

const HOUR_MS = 60 * 60 * 1000;
const FIRST_TICKET = 1000;

interface Message {
  name: string;
  email: string;
  message: string;
}

async function store(strapi: Core.Strapi, { name, email, message }: Message, address: string): Promise<string> {
  const queries = strapi.db.query(CONTACT_QUERY);
  const lastHour = { submitted_at: { $gt: new Date(Date.now() - HOUR_MS) } };
  const lastDay = { submitted_at: { $gt: new Date(Date.now() - 24 * HOUR_MS) } };
  const earlier = await queries.findOne({ where: { ...lastDay, name, email, message } });
  if (earlier) return earlier.ticket;

  // Enough to count a sender's messages by, without keeping their address.
  const sender_key = createHmac("sha256", settings.appKey).update(address).digest("base64url");
  if ((await queries.count({ where: { ...lastHour, sender_key } })) >= settings.maxMessagesPerHour) {
    throw new errors.RateLimitError("Too many messages from your network. Please try again in an hour, or call us.");
  }

  return strapi.db.transaction(async () => {
    const data = { name, email, message, sender_key, submitted_at: new Date().toISOString() };
    const { id } = await strapi.documents(CONTACT_QUERY).create({ data });
    const ticket = `Q-${FIRST_TICKET + Number(id)}`;
    await queries.update({ where: { id }, data: { ticket } });
    return ticket;
  });
}

let queue: Promise<unknown> = Promise.resolve();

/** Returns the ticket number. Messages take turns, so a form sent twice or a burst cannot slip past the checks. */
export function receiveMessage(strapi: Core.Strapi, message: Message, address: string): Promise<string> {
  const stored = queue.then(() => store(strapi, message, address));
  queue = stored.catch(() => {});
  return stored;
}
