import { type StrapiAccess, strapiAccessSchema } from "@drivesaathi/shared/api/schemas/staff";
import type { Deps } from "../deps.ts";
import { refusal } from "../refusal.ts";

/** Less than the site waits for a page's data. */
const READ_TIMEOUT_MS = 2000;

/** Returns Strapi's answer, or nothing if it did not do the task. */
export async function callCms(
  { settings }: Deps,
  { kind, json }: { kind: string; json: string },
  timeoutMs: number,
): Promise<string | undefined> {
  try {
    const response = await fetch(`${settings.CMS_LOCAL_URL}/api/tasks/${kind}`, {
      method: "POST",
      headers: { authorization: `Bearer ${settings.CMS_SERVICE_TOKEN}`, "content-type": "application/json" },
      body: json,
      signal: AbortSignal.timeout(timeoutMs),
    });
    const answer = await response.text();
    return response.ok ? answer : undefined;
  } catch {
    return undefined;
  }
}

export async function findStrapiAccess(deps: Deps): Promise<StrapiAccess | undefined> {
  const answer = await callCms(deps, { kind: "list-access", json: "{}" }, READ_TIMEOUT_MS);
  return answer ? strapiAccessSchema.parse(JSON.parse(answer)) : undefined;
}

export async function readStrapiAccess(deps: Deps): Promise<StrapiAccess> {
  const access = await findStrapiAccess(deps);
  if (!access) throw refusal("unavailable.strapi");
  return access;
}
