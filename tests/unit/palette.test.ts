import { BUILT_IN_PALETTE, NEUTRALS } from "@drivesaathi/shared/domain/look";
import fc from "fast-check";
import { expect, test } from "vitest";
import { paletteOf, readColour } from "../../booking-service/src/firm/brand/palette.ts";

const WHITE = "#ffffff";
const channelsOf = (hex) => hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
const toHex = (channels) => `#${channels.map((each) => Math.round(each).toString(16).padStart(2, "0")).join("")}`;
const over = (ground, tint, share) =>
  toHex(channelsOf(ground).map((each, index) => each * (1 - share) + channelsOf(tint)[index] * share));

/** WCAG 2's formula, written out so that it shares no code with the product. */
function contrast(...pair) {
  const [darker, lighter] = pair
    .map((hex) => channelsOf(hex).map((each) => each / 255))
    .map((channels) => channels.map((each) => (each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((first, second) => first - second);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Every colour that the site, mail and PDFs put on another, with the least contrast that AA asks of it. */
function failuresIn({ brand, accent }) {
  const pale = [WHITE, NEUTRALS.page, NEUTRALS.quiet, brand.soft, accent.soft, "#fdeceb", "#e3f4e9"];
  const pairs = [
    ...[brand.solid, brand.link, accent.ink, NEUTRALS.ink, NEUTRALS.muted, "#b3261e"].map((text) => [text, pale, 4.5]),
    [brand.solid, [over(NEUTRALS.page, brand.solid, 0.08)], 4.5],
    [WHITE, [brand.solid, brand.link, brand.deep, over(brand.solid, WHITE, 0.1)], 4.5],
    [brand.onDark, [brand.solid, brand.deep], 4.5],
    [brand.deep, [accent.solid, accent.hover], 4.5],
    [accent.focus, [brand.solid, brand.deep], 3],
  ];
  return pairs.flatMap(([colour, grounds, least]) =>
    grounds.filter((ground) => contrast(colour, ground) < least).map((ground) => `${colour} on ${ground}`),
  );
}

test("any two colours give a palette in which every pair meets AA", () => {
  const channel = fc.oneof(fc.constantFrom(0, 128, 255), fc.integer({ min: 0, max: 255 }));
  const colour = fc.option(fc.tuple(channel, channel, channel).map(toHex));

  fc.assert(
    fc.property(colour, colour, (primary, accent) => {
      expect(failuresIn(paletteOf(primary, accent))).toEqual([]);
    }),
    { seed: Number(process.env.SEED ?? 15), numRuns: 500 },
  );
});

test("colours that pass are left as they are, and none gives the built-in palette", () => {
  expect(paletteOf("#7a1f3d", "#2ec4b6")).toMatchObject({ brand: { solid: "#7a1f3d" }, accent: { solid: "#2ec4b6" } });
  expect(paletteOf(null, null)).toEqual(BUILT_IN_PALETTE);
});

test("a colour is read as people type it, and a slip is not guessed at", () => {
  const same = ["#0d3b44", "0D3B44", "# 0d3b44", "#0D3B44;", "rgb(13, 59, 68)"];
  const slips = ["#0d3b", "0d3b4", "#0d3b44ff", "#0d3b4g", "transparent", "dark blue", "constructor"];

  expect(same.map(readColour)).toEqual(same.map(() => "#0d3b44"));
  expect(["#036", "Navy"].map(readColour)).toEqual(["#003366", "#000080"]);
  expect(slips.filter(readColour)).toEqual([]);
});
