import { z } from "zod";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "./call.server.ts";

export async function bookingServiceIsReady(visit: Visit): Promise<boolean> {
  return (await callService(visit, "GET", "/healthz", z.object({ status: z.literal("ok") }))).ok;
}
