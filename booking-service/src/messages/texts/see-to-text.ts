// What staff do about a text that reached nobody.

import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refusal } from "../../platform/refusal.ts";
import { firstChannel } from "./queue-text.ts";
import { canRetry, changeText, requireText } from "./text-store.ts";

export async function retryText({ db, now, settings }: Deps, staff: Staff, id: number): Promise<void> {
  await requireText(db, staff, id);
  await changeText(db, { id }, (text) => {
    // A colleague, or an earlier click, has sent it again.
    if (["waiting", "sent", "delivered", "read"].includes(text.status)) return undefined;
    if (!canRetry(text, now())) throw refusal("not_allowed_now.text_outdated");
    const untried = { attempts: 0, unanswered: 0, providerId: null, lastError: null, whatsappError: null };
    return { ...untried, status: "waiting", channel: firstChannel(settings), dueAt: now() };
  });
}

export async function dismissText({ db }: Deps, staff: Staff, id: number): Promise<void> {
  await requireText(db, staff, id);
  await changeText(db, { id }, ({ status, lastError }) => {
    if (status === "dismissed" || status === "dropped") return undefined;
    if (!lastError) throw refusal("not_allowed_now.text_resent");
    return { status: "dismissed" };
  });
}
