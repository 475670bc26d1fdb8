import type { Look, Palette } from "../api/schemas/brand.ts";

export const BUILT_IN_PALETTE: Palette = {
  brand: { deep: "#082a31", solid: "#0d3b44", link: "#11606e", soft: "#e4f0f0", onDark: "#c3dadc" },
  accent: { solid: "#f5a623", hover: "#ffb946", focus: "#f5a623", soft: "#fff3dc", ink: "#7a4700" },
};

/** The same for every firm. */
export const NEUTRALS = {
  ink: "#17262a",
  muted: "#52646a",
  line: "#dde3e2",
  edge: "#7f9095",
  page: "#faf8f4",
  quiet: "#f0efeb",
};

export const BUILT_IN_LOOK: Look = {
  palette: BUILT_IN_PALETTE,
  logo: null,
  iconUrl: "/favicon.svg",
  appIconUrls: { 192: "/images/icon-192.png", 512: "/images/icon-512.png" },
  searchLogoUrl: "/images/logo.png",
  shareImageUrl: "/images/share.png",
};
