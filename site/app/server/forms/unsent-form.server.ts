import { MAX_IMAGE_BYTES } from "@drivesaathi/shared/domain/limits";
import { oncePerVisit } from "~/server/http/visit.server.ts";
import { readFormData } from "./read-form.server.ts";

/** As much as the largest form takes. */
const MAX_BYTES = 2 * MAX_IMAGE_BYTES;

/** A form that a guard could not let through, on its way back to the browser to be sent again. */
export interface UnsentForm {
  entries: [name: string, value: string][];
  hadFile: boolean;
  /** Absent when it was the booking service that was missing, and not the login. */
  loginPage?: string;
}

/** True when a browser will show the answer itself, and false for scripts and other programs. */
export function wantsPage(request: Request): boolean {
  return request.headers.get("Accept")?.includes("text/html") ?? false;
}

/**
 * What a browser without JavaScript has posted, less any password. Such a browser has left the form's page, and the
 * site stores nothing, so the answer has to carry it. The loaders that run after the action get the same result.
 */
export const typedInBrowser = oncePerVisit(async ({ request }): Promise<UnsentForm | undefined> => {
  if (request.method !== "POST" || !wantsPage(request) || request.bodyUsed) return undefined;
  const sent = [...(await readFormData(request, MAX_BYTES))];
  const entries = sent.filter(
    (entry): entry is [string, string] => typeof entry[1] === "string" && !/password/i.test(entry[0]),
  );
  const hadFile = sent.some(([, value]) => value instanceof File && value.size > 0);
  return entries.length > 0 ? { entries, hadFile } : undefined;
});
