import { Global } from "@emotion/react";
import type { ReactNode } from "react";
import { useLanguage } from "./use-say.ts";

/** For a page in an Indian script. Its letters join, and their marks need room above and below. */
export function ScriptFont({ url }: { url: string }): ReactNode {
  // Tamil's letters are wide and its words long, so at full size they break in the middle on a phone.
  const sizeAdjust = useLanguage() === "ta" ? "85%" : "100%";
  return (
    <Global
      styles={{
        "@font-face": {
          fontFamily: "Noto Script",
          src: `url(${url})`,
          fontWeight: "100 900",
          fontDisplay: "swap",
          sizeAdjust,
        },
        "html :is(h1, h2, h3):not([lang^=en] *)": { letterSpacing: 0, lineHeight: 1.4 },
        "select:lang(ta)": { paddingInline: "0.4rem 0" },
        // The font's own rules for Marathi leave ड्र and ट्र unjoined, as in its words for driver and trip.
        ":lang(mr)": { WebkitLocale: '"hi"', fontLanguageOverride: '"HIN"' },
      }}
    />
  );
}
