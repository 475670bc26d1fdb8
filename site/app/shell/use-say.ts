import type { Say } from "@drivesaathi/shared/i18n/words";
import { wordsFrom } from "@drivesaathi/shared/i18n/words";
import { useLoaderData } from "@remix-run/react";
import { useMemo } from "react";
export interface PageMessages {
  messages: object;
}

/** Words a phrase from the messages that this route's loader sent. */
export function useSay(): Say {
  const { messages } = useLoaderData<PageMessages>();
  return useMemo(() => wordsFrom("en-IN", messages), [messages]);
}
