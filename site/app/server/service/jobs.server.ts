import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { jobSchema } from "@drivesaathi/shared/api/schemas/job";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import type { Done } from "./call.server.ts";
import { callService, doneSchema } from "./call.server.ts";

export const JOB_STEPS = ["acknowledge", "start", "end", "costs"] as const;

export function fetchJob(visit: Visit, token: string): Promise<Reply<Job>> {
  return callService(visit, "GET", `jobs/${token}`, jobSchema);
}

export function advanceJob(
  visit: Visit,
  token: string,
  step: (typeof JOB_STEPS)[number],
  fields: object,
): Promise<Reply<Done>> {
  return callService(visit, "POST", `jobs/${token}/${step}`, doneSchema, fields);
}
