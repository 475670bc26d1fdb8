import { defineTokens } from "@chakra-ui/react";
import { BUILT_IN_PALETTE, NEUTRALS } from "@drivesaathi/shared/domain/look";

function scale<Value>(values: Record<string, Value>): Record<string, { value: Value }> {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));
}

const SPACING_STEPS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20];

// Every token becomes a CSS variable on every page, so there are only the ones we use.
export const tokens = defineTokens({
  colors: {
    brand: scale(BUILT_IN_PALETTE.brand),
    accent: scale(BUILT_IN_PALETTE.accent),
    danger: scale({ solid: "#b3261e", soft: "#fdeceb" }),
    success: scale({ solid: "#17663a", soft: "#e3f4e9" }),
    ...scale(NEUTRALS),
  },
  spacing: scale(Object.fromEntries(SPACING_STEPS.map((step) => [step, `${step / 4}rem`]))),
  fontSizes: scale({ xs: "0.8125rem", sm: "0.875rem", md: "1rem", lg: "1.125rem", xl: "1.375rem" }),
  radii: scale({ md: "0.625rem", lg: "1rem", full: "999px" }),
  shadows: scale({ card: "0 1px 2px #082a310d", raised: "0 12px 32px #082a3133" }),
});
