import type { Palette } from "@drivesaathi/shared/api/schemas/brand";
import { BUILT_IN_PALETTE, NEUTRALS } from "@drivesaathi/shared/domain/look";
import { clampChroma, formatHex, interpolate, oklch, parse, wcagContrast } from "culori";

// Shades are worked out in OKLCH, where a colour keeps its hue as its lightness changes.

const WHITE = "#ffffff";
/** WCAG's AA for text and for a focus ring, with a little to spare for a browser's rounding. */
const TEXT = 4.55;
const RING = 3.05;
/** Stars and badges have words beside or on them, and need only be seen. */
const SEEN = 1.3;

const DARKER = -0.004;
const LIGHTER = 0.004;

/** As #rrggbb, from any way that CSS writes a colour, with or without the #. Nothing, if it is see-through. */
export function readColour(typed: string): string | undefined {
  const colour = parse(typed.toLowerCase().replace(/^#\s+|;$/g, ""));
  // Four or eight digits are more often a slip than a colour with an opacity.
  const isSlip = /^#?([\da-f]{4}|[\da-f]{8})$/i.test(typed);
  return colour && !isSlip && (colour.alpha ?? 1) === 1 ? formatHex(colour) : undefined;
}

/** White comes out a hair over 1. */
const lightnessOf = (colour: string): number => Math.min(1, oklch(colour)?.l ?? 0);

function shade(colour: string, lightness: number, mostChroma = 1): string {
  const { c = 0, h } = oklch(colour) ?? {};
  const l = Math.min(1, Math.max(0, lightness));
  return formatHex(clampChroma({ mode: "oklch", l, c: Math.min(c, mostChroma), h }, "oklch"));
}

/** The colour itself if it will do, and otherwise its nearest shade that will. */
function nearest(colour: string, step: number, willDo: (shade: string) => boolean): string {
  let found = colour;
  for (let lightness = lightnessOf(colour); !willDo(found) && lightness >= 0 && lightness <= 1; ) {
    lightness += step;
    found = shade(colour, lightness);
  }
  return found;
}

const readsOn = (text: string, ...grounds: string[]): boolean =>
  grounds.every((ground) => wcagContrast(text, ground) >= TEXT);

/** A hovered button or a badge lays a tenth of its text's colour over its ground. */
const tinted = (ground: string, text: string): string => formatHex(interpolate([ground, text])(0.1));

/** As dark as any pale ground, the firm's own or not, that text is put on. */
const DARKEST_PALE = "#ebebeb";
const softOf = (colour: string): string =>
  nearest(
    shade(colour, 0.955, 0.025),
    LIGHTER,
    (soft) => wcagContrast(soft, WHITE) <= wcagContrast(DARKEST_PALE, WHITE),
  );

function brandShades(primary: string): Palette["brand"] {
  const willDo = (colour: string): boolean =>
    readsOn(colour, DARKEST_PALE, tinted(NEUTRALS.page, colour)) && readsOn(WHITE, tinted(colour, WHITE));
  const solid = nearest(primary, DARKER, willDo);
  const lightness = lightnessOf(solid);
  // It is also a button's colour under the pointer, so it has to differ.
  const link = shade(solid, lightness > 0.42 ? lightness - 0.06 : Math.max(0.35, lightness + 0.08));
  return {
    deep: shade(solid, Math.min(0.26, lightness * 0.8), 0.08),
    solid,
    link: nearest(link, DARKER, willDo),
    soft: softOf(solid),
    onDark: nearest(shade(solid, 0.87, 0.04), LIGHTER, (text) => readsOn(text, solid)),
  };
}

function accentShades(accent: string, { deep }: Palette["brand"]): Omit<Palette["accent"], "focus"> {
  const carriesText = (colour: string): boolean => readsOn(deep, colour);
  const seen = nearest(accent, DARKER, (colour) => wcagContrast(colour, WHITE) >= SEEN);
  const solid = nearest(seen, LIGHTER, carriesText);
  return {
    solid,
    hover: nearest(shade(solid, lightnessOf(solid) + 0.05), LIGHTER, carriesText),
    soft: softOf(solid),
    ink: nearest(shade(solid, 0.45), DARKER, (text) => readsOn(text, DARKEST_PALE)),
  };
}

/** Every shade of the theme. Each `solid` is the chosen colour, unless that had to be corrected. */
export function paletteOf(primary: string | null, accent: string | null): Palette {
  const brand = primary ? brandShades(primary) : BUILT_IN_PALETTE.brand;
  const accents = accent ? accentShades(accent, brand) : BUILT_IN_PALETTE.accent;
  const focus = nearest(accents.solid, LIGHTER, (ring) => wcagContrast(ring, brand.solid) >= RING);
  return { brand, accent: { ...accents, focus } };
}
