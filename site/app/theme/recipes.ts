import { defineRecipe, type SystemStyleObject } from "@chakra-ui/react";

const buttonBase: SystemStyleObject = {
  display: "inline-flex",
  alignItems: "center",
  justifyContent: "center",
  gap: "2",
  borderRadius: "md",
  border: "1px solid transparent",
  fontWeight: "600",
  lineHeight: "1.2",
  textAlign: "center",
  cursor: "pointer",

  "&:disabled": { bg: "quiet", color: "muted", borderColor: "line", cursor: "not-allowed" },
};

const buttonVariants = {
  solid: { bg: "brand.solid", color: "white", "&:hover:not(:disabled)": { bg: "brand.link" } },
  surface: { bg: "accent.solid", color: "brand.deep", "&:hover:not(:disabled)": { bg: "accent.hover" } },
  outline: { borderColor: "currentColor/45", "&:hover:not(:disabled)": { bg: "currentColor/8" } },
  ghost: { "&:hover:not(:disabled)": { bg: "currentColor/8" } },
} satisfies Record<string, SystemStyleObject>;

const buttonSizes = {
  sm: { minH: "2.25rem", px: "3", fontSize: "sm" },
  md: { minH: "2.75rem", px: "4" },
  lg: { minH: "3.25rem", px: "6", fontSize: "lg" },
} satisfies Record<string, SystemStyleObject>;

/** A Button's look for plain elements in a list, where a Chakra component for each row would slow rendering. */
export function buttonLook(
  variant: keyof typeof buttonVariants,
  size: keyof typeof buttonSizes = "md",
): SystemStyleObject {
  return { ...buttonBase, ...buttonVariants[variant], ...buttonSizes[size] };
}

export const dialogLook: SystemStyleObject = {
  position: "fixed",
  inset: 0,
  zIndex: 28,
  m: "auto",
  h: "fit-content",
  maxW: "calc(100vw - 1rem)",
  maxH: "calc(100dvh - 1rem)",
  overflowY: "auto",
  p: { base: "4", md: "6" },
  bg: "white",
  color: "ink",
  borderRadius: "lg",
  // The shadow dims the page when there is no JavaScript to raise a backdrop.
  boxShadow: "0 0 0 100vmax color-mix(in srgb, {colors.brand.deep} 60%, transparent)",
  _backdrop: { bg: "transparent" },
};

/** Kept clear at the foot of the window: enough for a toast of four lines on a phone. */
export const TOAST_ROOM = "6.5rem";

export const CALL_BAR_ROOM = "3rem";

export const controlRecipe = defineRecipe({
  base: {
    display: "block",
    w: "100%",
    minW: "0",
    minH: "2.75rem",
    px: "3",
    py: "2",
    bg: "white",
    border: "1px solid {colors.edge}",
    borderRadius: "md",
    outlineOffset: "0",
    _placeholder: { color: "muted" },
    "&::file-selector-button": {
      mr: "3",
      p: "0",
      border: "none",
      bg: "none",
      fontWeight: "600",
      color: "brand.link",
      cursor: "pointer",
    },
    "&[aria-invalid=true]": { borderColor: "danger.solid", boxShadow: "0 0 0 1px {colors.danger.solid}" },
  },
});

export const recipes = {
  button: defineRecipe({
    base: buttonBase,
    variants: { variant: buttonVariants, size: buttonSizes },
    defaultVariants: { variant: "solid", size: "md" },
  }),
  heading: defineRecipe({
    base: { fontWeight: "700", lineHeight: "1.15", letterSpacing: "-0.02em", textWrap: "balance" },
    variants: {
      size: {
        md: { fontSize: "lg", letterSpacing: "normal" },
        lg: { fontSize: "xl" },
        xl: { fontSize: "clamp(1.75rem, 1.4rem + 1.4vw, 2.375rem)" },
        "2xl": { fontSize: "clamp(2.25rem, 1.6rem + 2.8vw, 3.625rem)", lineHeight: "1.05" },
      },
    },
    defaultVariants: { size: "xl" },
  }),
  container: defineRecipe({ base: { w: "100%", maxW: "75rem", mx: "auto", px: { base: "4", md: "8" } } }),
};
