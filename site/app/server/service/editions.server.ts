import type { Editions } from "@drivesaathi/shared/api/schemas/cache-version";
import { editionsSchema } from "@drivesaathi/shared/api/schemas/cache-version";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import type { Done } from "./call.server.ts";
import { callService, doneSchema } from "./call.server.ts";

export function fetchEditions(visit: Visit, since: number | undefined): Promise<Reply<Editions>> {
  return callService(visit, "GET", "editions", editionsSchema, { since });
}

/** An editor is waiting, and the other processes' copies expire within seconds anyway. */
const ANNOUNCE_TIMEOUT_MS = 1000;

export function announceContentChange(visit: Visit, withdrawn: string[]): Promise<Reply<Done>> {
  return callService(visit, "POST", "editions/content", doneSchema, { withdrawn }, ANNOUNCE_TIMEOUT_MS);
}
