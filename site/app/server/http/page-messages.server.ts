import { MESSAGES } from "@drivesaathi/shared/i18n/en.compiled";
import type { PageMessages } from "~/shell/use-say.ts";

/** For a loader whose page words phrases in the browser: only the messages whose codes begin with one of these. */
export function pageMessages(...prefixes: string[]): PageMessages {
  return {
    messages: Object.fromEntries(
      Object.entries(MESSAGES).filter(([code]) => prefixes.some((prefix) => code.startsWith(`${prefix}.`))),
    ),
  };
}
