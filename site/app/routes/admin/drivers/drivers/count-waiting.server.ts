import type { Visit } from "~/server/http/visit.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export interface Waiting {
  leaveRequests: number;
  applications: number;
}

/** What drivers and applicants have asked, and staff have yet to answer. */
export async function countWaiting(visit: Visit): Promise<Waiting> {
  const [leave, applications] = await Promise.all([
    // Its total has the refused ones too, which come last.
    callService(visit, "listLeaveRequests", { input: { pageSize: 100 } }),
    callService(visit, "listApplications", { input: { pageSize: 1 } }),
  ]);
  return {
    leaveRequests: orThrow(leave).items.filter(({ refused }) => !refused).length,
    applications: orThrow(applications).total,
  };
}
