import type { Palette } from "@drivesaathi/shared/api/schemas/brand";
import { system } from "./system.ts";

/** Gives the colour tokens a firm's own values, for the element that it is put on and all within. */
export function paletteVariables(palette: Palette): Record<string, string> {
  return Object.fromEntries(
    Object.entries(palette).flatMap(([group, shades]) =>
      Object.entries(shades).map(([name, colour]) => [
        system.token.var(`colors.${group}.${name}`).slice("var(".length, -1),
        colour,
      ]),
    ),
  );
}
