import type { Editions } from "@drivesaathi/shared/schemas/editions";
import { editionsSchema } from "@drivesaathi/shared/schemas/editions";
import type { Reply } from "~/server/reply.server";
import type { Visit } from "~/server/visit.server";
import type { Done } from "./call.server";
import { callService, doneSchema } from "./call.server";

export function fetchEditions(visit: Visit, since: number | undefined): Promise<Reply<Editions>> {
  return callService(visit, "GET", "editions", editionsSchema, { since });
}

/** An editor is waiting, and the other processes' copies expire within seconds anyway. */
const ANNOUNCE_TIMEOUT_MS = 1000;

export function announceContentChange(visit: Visit, withdrawn: string[]): Promise<Reply<Done>> {
  return callService(visit, "POST", "editions/content", doneSchema, { withdrawn }, ANNOUNCE_TIMEOUT_MS);
}
