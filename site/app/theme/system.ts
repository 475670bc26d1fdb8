import { createSystem, defaultBaseConfig, defineConfig } from "@chakra-ui/react";
import figtreeUrl from "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2?url";
import { CALL_BAR_ROOM, recipes, TOAST_ROOM } from "./recipes.ts";
import { rememberStyles } from "./remember-styles.ts";
import { tokens } from "./tokens.ts";

export const FONT_URL = figtreeUrl;

// "optional" keeps the system font on a slow first visit rather than shift the page.
const figtree = { fontFamily: "Figtree", src: `url(${FONT_URL})`, fontWeight: "300 900", fontDisplay: "optional" };

const config = defineConfig({
  preflight: true,
  cssVarsPrefix: "ds",
  cssVarsRoot: ":root",
  globalCss: {
    "@font-face": figtree,
    html: {
      fontFamily: 'Figtree, "Noto Script", Roboto, "Segoe UI", "Noto Sans", Arial, sans-serif',
      scrollPaddingTop: "5rem",
    },
    "html:has(dialog[open])": { overflow: "hidden" },
    "html:has([data-call-bar])": { scrollPaddingBottom: `calc(${CALL_BAR_ROOM} + 0.5rem)` },
    "html:has([data-toast])": { scrollPaddingBottom: TOAST_ROOM },
    "body:has(main [data-toast]) :is(footer, main:not(:has(~ footer)))::after": {
      content: '""',
      display: "block",
      h: TOAST_ROOM,
    },
    "body:has([data-sidebar])": { "--sidebar-width": "15rem" },
    "body > main": { minH: "100dvh" },
    body: { bg: "page", color: "ink" },
    // What people type can be one very long word, such as a map link.
    ":is(h1, h2, h3, p, dd, td), :is(p, dd, td) *": { overflowWrap: "anywhere" },
    ":focus-visible": { outline: "3px solid var(--focus, {colors.brand.link})", outlineOffset: "2px" },
    "[tabindex='-1']": { outline: "none" },
    ".lucide": {
      flexShrink: 0,
      w: "1.15em",
      h: "1.15em",
      stroke: "currentColor",
      strokeWidth: "2",
      strokeLinecap: "round",
      strokeLinejoin: "round",
    },
    ".link": { color: "brand.link", fontWeight: "600", textDecoration: "underline", textUnderlineOffset: "3px" },
    ".muted": { color: "muted", fontSize: "sm" },
    ".clamped": { lineClamp: 2 },
    ".sr-only": { srOnly: true },
    ".badge": {
      display: "inline-flex",
      alignItems: "center",
      gap: "1",
      px: "0.625rem",
      py: "0.125rem",
      borderRadius: "full",
      fontSize: "xs",
      fontWeight: "600",
      whiteSpace: "nowrap",
      bg: "brand.soft",
      color: "brand.solid",
      "&[data-tone=solid]": { bg: "accent.solid", color: "brand.deep" },
      "&[data-tone=success]": { bg: "success.soft", color: "success.solid" },
      "&[data-tone=destructive]": { bg: "danger.soft", color: "danger.solid" },
      "&[data-tone=warning]": { bg: "accent.soft", color: "accent.ink" },
      "&[data-tone=outline]": { bg: "white", color: "ink", boxShadow: "inset 0 0 0 1px {colors.edge}" },
    },
  },
  theme: {
    breakpoints: { sm: "480px", md: "768px", lg: "1024px" },
    tokens,
    recipes,
    layerStyles: {
      card: { value: { bg: "white", border: "1px solid {colors.line}", borderRadius: "lg", boxShadow: "card" } },
    },
    keyframes: {
      "slide-in": { from: { opacity: 0, translate: "0 -0.75rem" } },
      "time-out": { to: { visibility: "hidden", position: "fixed" } },
      appear: { from: { visibility: "hidden" } },
      spin: { to: { rotate: "360deg" } },
    },
  },
});

/** Chakra's bare base with our own tokens and recipes. Its default theme would add about 20 kB to every page. */
export const system = rememberStyles(createSystem(defaultBaseConfig, config));

export const onDark = { bg: "brand.solid", color: "white", "--focus": "{colors.accent.focus}" } as const;
