import type { Deps } from "../deps.ts";
import { deleteTask, leaseOldestTask, releaseTask } from "./cms-task-store.ts";

const TIMEOUT_MS = 5000;

/** Hands Strapi the waiting tasks in order, and stops at the first that it does not take. */
export async function runCmsTasks(deps: Deps): Promise<void> {
  const { db, now, settings } = deps;
  const task = await leaseOldestTask(db, now(), now() + 2 * TIMEOUT_MS);
  if (!task) return;
  const response = await fetch(`${settings.CMS_LOCAL_URL}/api/tasks/${task.kind}`, {
    method: "POST",
    headers: { authorization: `Bearer ${settings.CMS_SERVICE_TOKEN}`, "content-type": "application/json" },
    body: task.json,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  await response?.body?.cancel();
  if (!response?.ok) return releaseTask(db, task.id);
  await deleteTask(db, task.id);
  return runCmsTasks(deps);
}
