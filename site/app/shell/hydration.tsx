import { Scripts, ScrollRestoration, useMatches } from "@remix-run/react";
import { createContext, type ReactNode, useContext, useSyncExternalStore } from "react";

/** Set on the server only; see content-security-policy.server.ts. */
export const ScriptMark = createContext<string | undefined>(undefined);

/** Export as a route's `handle` to load React in the browser. Pages without it are plain HTML. */
export const HYDRATE = { hydrate: true };

export function PageScripts(): ReactNode {
  const mark = useContext(ScriptMark);
  // Hot reload needs the scripts on every page.
  const hydrates = useMatches().some((match) => match.handle === HYDRATE) || import.meta.env.DEV;
  if (!hydrates) return null;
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
