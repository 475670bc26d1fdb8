import { setTimeout as sleep } from "node:timers/promises";
import type { Deps } from "../deps.ts";
import { callCms } from "./call-cms.ts";
import { deleteTask, isWaiting, leaseOldestTask, releaseTask } from "./cms-task-store.ts";

const TIMEOUT_MS = 5000;
const LOOK_AGAIN_MS = 100;

/** Returns false if Strapi did not take a task. */
async function handOver(deps: Deps): Promise<boolean> {
  const { db, now } = deps;
  const task = await leaseOldestTask(db, now(), now() + 2 * TIMEOUT_MS);
  if (!task) return true;
  if ((await callCms(deps, task, TIMEOUT_MS)) === undefined) {
    await releaseTask(db, task.id);
    return false;
  }
  await deleteTask(db, task.id);
  return handOver(deps);
}

/** Hands Strapi the waiting tasks in order, and stops at the first that it does not take. */
export async function runCmsTasks(deps: Deps): Promise<void> {
  await handOver(deps);
}

/** Says whether Strapi has done this task. A worker may have the queue in hand, so it waits a little for that. */
export async function finishCmsTask(deps: Deps, id: number): Promise<boolean> {
  for (let waitedMs = 0; waitedMs < TIMEOUT_MS / 2; waitedMs += LOOK_AGAIN_MS) {
    const isAnswering = await handOver(deps);
    if (!(await isWaiting(deps.db, id))) return true;
    if (!isAnswering) return false;
    await sleep(LOOK_AGAIN_MS);
  }
  return false;
}
