import type { Brand } from "@drivesaathi/shared/api/schemas/brand";

/** A sentence for each colour that is not shown as it was chosen. */
export function correctionsIn({ choices: { primaryColour, accentColour }, look: { palette } }: Brand): string[] {
  const [main, accent] = [palette.brand.solid, palette.accent.solid];
  return [
    ...(primaryColour && primaryColour !== main
      ? [`The main colour ${primaryColour} is too light for text, so it is darkened to ${main}.`]
      : []),
    ...(accentColour && accentColour !== accent
      ? [`The accent colour ${accentColour} has too little contrast, so it is shown as ${accent}.`]
      : []),
  ];
}
