import { MESSAGES } from "@drivesaathi/shared/i18n/en.compiled";
import type { PageMessages } from "~/shell/use-say.ts";

/** For a loader whose page words phrases in the browser: only the messages whose codes begin with this. */
export function pageMessages(prefix: string): PageMessages {
  return { messages: Object.fromEntries(Object.entries(MESSAGES).filter(([code]) => code.startsWith(`${prefix}.`))) };
}
