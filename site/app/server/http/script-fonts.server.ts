import type { Language } from "@drivesaathi/shared/i18n/languages";
import bengali from "@fontsource-variable/noto-sans-bengali/files/noto-sans-bengali-bengali-wght-normal.woff2?url";
import devanagari from "@fontsource-variable/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-wght-normal.woff2?url";
import kannada from "@fontsource-variable/noto-sans-kannada/files/noto-sans-kannada-kannada-wght-normal.woff2?url";
import tamil from "@fontsource-variable/noto-sans-tamil/files/noto-sans-tamil-tamil-wght-normal.woff2?url";
import telugu from "@fontsource-variable/noto-sans-telugu/files/noto-sans-telugu-telugu-wght-normal.woff2?url";

/** The address of the font for each language's script. Its Latin letters and digits stay in Figtree. */
export const SCRIPT_FONTS: Partial<Record<Language, string>> = {
  hi: devanagari,
  mr: devanagari,
  ta: tamil,
  te: telugu,
  kn: kannada,
  bn: bengali,
};
