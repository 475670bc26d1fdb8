import { sameSecret } from "@drivesaathi/shared/runtime/same-secret";
import { z } from "zod";
import type { Deps } from "../../platform/deps.ts";
import { jsonText } from "../../platform/json-text.ts";
import { smsReportKey } from "../../platform/private-links.ts";
import { refusal } from "../../platform/refusal.ts";
import { afterFailure } from "./send-due-texts.ts";
import { changeText } from "./text-store.ts";

const DELIVERED = "1";
const FAILURES: Record<string, string> = {
  2: "not delivered",
  9: "the number is on Do Not Disturb",
  16: "rejected",
  17: "the number is blocked",
  25: "rejected",
};

const requestId = z.string().regex(/^[ -~]{1,200}$/);
const status = z.coerce.string();

/** The newer webhook sends JSON for each recipient. The older one sends a form, whose `data` lists requests. */
const reportsSchema = jsonText(
  z.preprocess(
    (sent) => [sent].flat(),
    z.array(
      z.union([
        z
          .object({ requestId, report: z.tuple([z.object({ status })]) })
          .transform(({ report, ...rest }) => ({ ...rest, ...report[0] })),
        z.object({ requestId, status }),
      ]),
    ),
  ),
);

export async function hearFromMsg91(deps: Deps, key: string, body: string): Promise<void> {
  if (!sameSecret(key, smsReportKey(deps.settings))) throw refusal("bad_signature.sms");
  const reports = reportsSchema.safeParse(new URLSearchParams(body).get("data") ?? body);
  if (!reports.success) throw refusal("unreadable_request", { cause: "A report needs requestId and status." });
  for (const report of reports.data) {
    const failure = Object.hasOwn(FAILURES, report.status) && FAILURES[report.status];
    await changeText(deps.db, { providerId: report.requestId }, (text) => {
      if (text.channel !== "sms") return undefined;
      if (report.status === DELIVERED) return { status: "delivered", lastError: null, body: "" };
      return failure && text.status === "sent" ? afterFailure(deps, text, `SMS: ${failure}`) : undefined;
    });
  }
}
