import createCache from "@emotion/cache";
import { CacheProvider } from "@emotion/react";
import type { ReactElement } from "react";
import { renderToString } from "react-dom/server";
import { EMOTION_KEY } from "~/theme/style-cache.tsx";

export interface StyledPage {
  /** Left in parts, as joining them would copy the whole page. */
  parts: string[];
  styles: string[];
}

/** Renders a document with the styles it used gathered in its head, in the form that Emotion adopts on hydration. */
export function renderStyled(document: ReactElement): StyledPage {
  const cache = createCache({ key: EMOTION_KEY });
  // Makes Emotion keep the rules in the cache instead of writing a style element beside each component.
  cache.compat = true;
  const html = renderToString(<CacheProvider value={cache}>{document}</CacheProvider>);

  const ids = Object.keys(cache.inserted);
  const classIds = ids.filter((id) => `${EMOTION_KEY}-${id}` in cache.registered);
  const sheets = [
    ...ids.filter((id) => !classIds.includes(id)).map((id) => ({ key: `${EMOTION_KEY}-global`, ids: [id] })),
    { key: EMOTION_KEY, ids: classIds },
  ].map(({ key, ids }) => ({ label: `${key} ${ids.join(" ")}`, css: ids.map((id) => cache.inserted[id]).join("") }));

  const tags = sheets.map(({ label, css }) => `<style data-emotion="${label}">${css}</style>`).join("");
  const headEnd = html.indexOf("</head>");
  return {
    parts: ["<!DOCTYPE html>", html.slice(0, headEnd), tags, html.slice(headEnd)],
    styles: sheets.map(({ css }) => css),
  };
}
