import { useLocation, useMatches } from "@remix-run/react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { LOGIN_HEADER } from "./held-requests.ts";

const EVERY_MS = 30_000;
const PATIENCE_MS = 10_000;

type Trouble = "no_answer" | "login_ended";

export interface Liveness {
  /** When what is shown was read. */
  at: number;
  trouble?: Trouble;
  isPaused: boolean;
  setPaused: (isPaused: boolean) => void;
}

async function reload<Data extends object>(url: string): Promise<Data | Trouble> {
  const response = await fetch(url, { priority: "low", signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.headers.has(LOGIN_HEADER)) return "login_ended";
  return response.headers.has("X-Remix-Response") ? response.json() : "no_answer";
}

/** If the change takes away what had the focus, its section gets it. */
function keepingFocus(change: () => void): void {
  const focused = document.activeElement;
  const section = focused?.closest("section");
  flushSync(change);
  if (!focused?.isConnected) section?.focus({ preventScroll: true });
}

/**
 * A page's loader data, read again while its tab is in view. It goes round the router, whose revalidation
 * would answer a failure with an error view or the login page.
 */
export function useLiveData<Data extends { now: number }>(loaded: Data): [Data, Liveness] {
  const { pathname, search } = useLocation();
  const query = new URLSearchParams(search);
  query.set("_data", useMatches().at(-1)?.id ?? "");
  const url = `${pathname}?${query}`;
  const [latest, setLatest] = useState<{ after: Data; data: Data; trouble?: Trouble }>();
  const [isPaused, setPaused] = useState(false);

  useEffect(() => {
    if (isPaused) return;
    let newest: symbol | undefined;
    async function refresh(): Promise<void> {
      if (document.hidden) return;
      const request = Symbol();
      newest = request;
      const answer = await reload<Data>(url).catch((): Trouble => "no_answer");
      if (newest !== request) return;
      keepingFocus(() =>
        setLatest((last) =>
          typeof answer === "string"
            ? { after: loaded, data: last?.after === loaded ? last.data : loaded, trouble: answer }
            : { after: loaded, data: answer },
        ),
      );
    }
    const timer = setInterval(refresh, EVERY_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      newest = undefined;
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [loaded, url, isPaused]);

  const { data, trouble } = latest?.after === loaded ? latest : { data: loaded, trouble: undefined };
  return [data, { at: data.now, trouble, isPaused, setPaused }];
}
