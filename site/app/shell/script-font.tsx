import { Global } from "@emotion/react";
import type { ReactNode } from "react";

/** For a page in an Indian script. Its letters join, and their marks need room above and below. */
export function ScriptFont({ url }: { url: string }): ReactNode {
  return (
    <Global
      styles={{
        "@font-face": { fontFamily: "Noto Script", src: `url(${url})`, fontWeight: "100 900", fontDisplay: "swap" },
        "html :is(h1, h2, h3):not([lang^=en] *)": { letterSpacing: 0, lineHeight: 1.4 },
      }}
    />
  );
}
