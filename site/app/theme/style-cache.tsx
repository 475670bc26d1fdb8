import createCache, { type EmotionCache } from "@emotion/cache";
import { CacheProvider } from "@emotion/react";
import { type ReactNode, useLayoutEffect, useState } from "react";

export const EMOTION_KEY = "css";

// Made before hydration, so that it takes over the server's style elements. The server has one for each request.
let current: EmotionCache | undefined = import.meta.env.SSR ? undefined : createCache({ key: EMOTION_KEY });

/** When React recovers from an error it replaces the whole document. A new cache puts the styles into the new head. */
function BrowserCache({ children }: { children: ReactNode }): ReactNode {
  const [cache, setCache] = useState(current ?? null);
  useLayoutEffect(() => {
    if (cache?.sheet.container === document.head) return;
    current = createCache({ key: EMOTION_KEY });
    setCache(current);
  }, [cache]);
  return <CacheProvider value={cache}>{children}</CacheProvider>;
}

export function StyleCache({ children }: { children: ReactNode }): ReactNode {
  return import.meta.env.SSR ? children : <BrowserCache>{children}</BrowserCache>;
}
