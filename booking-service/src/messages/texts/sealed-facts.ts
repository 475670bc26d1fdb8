// A waiting text may hold a login code, so a copy of the database must not give it away.

import { createCipheriv, createDecipheriv, createHmac, randomBytes } from "node:crypto";
import type { ServiceSettings } from "../../platform/settings.ts";
import type { TextFacts } from "./templates.ts";

const CIPHER = "aes-256-gcm";

function keyOf({ AUTH_SECRET }: ServiceSettings): Buffer {
  return createHmac("sha256", AUTH_SECRET).update("outbox").digest();
}

export function seal(settings: ServiceSettings, facts: TextFacts): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv(CIPHER, keyOf(settings), nonce);
  const sealed = Buffer.concat([cipher.update(JSON.stringify(facts)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString("base64");
}

export function unseal(settings: ServiceSettings, body: string): TextFacts {
  const bytes = Buffer.from(body, "base64");
  const decipher = createDecipheriv(CIPHER, keyOf(settings), bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
  return JSON.parse(Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString());
}
