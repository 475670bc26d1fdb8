import { Scripts, ScrollRestoration, useMatches } from "@remix-run/react";
import { createContext, type ReactNode, useContext, useSyncExternalStore } from "react";

/** Set on the server only; see content-security-policy.server.ts. */
export const ScriptMark = createContext<string | undefined>(undefined);

/** Export as a route's `handle` to load React in the browser. Pages without it are plain HTML. */
export const HYDRATE = { hydrate: true };

export function PageScripts(): ReactNode {
  const mark = useContext(ScriptMark);
  const wanted = useMatches().some((match) => match.handle === HYDRATE);
  // Once React runs in the browser it stays in charge, whatever page it goes on to. Hot reload needs it everywhere.
  if (!wanted && import.meta.env.SSR && import.meta.env.PROD) return null;
  return (
    <>
      <ScrollRestoration nonce={mark} />
      <Scripts nonce={mark} />
    </>
  );
}

const neverChanges = () => (): void => {};

/** False on the server, without JavaScript, and during hydration. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
