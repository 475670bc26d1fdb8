import { TOKENS } from "@drivesaathi/shared/pages/tokens";
import { Typography } from "@strapi/design-system";
import type { ReactNode } from "react";
import { FOOTER, PAGE } from "../content-types.ts";

/** A side panel of the edit view. */
export function TokenPanel({ model }: { model: string }): { title: string; content: ReactNode } | null {
  if (model !== PAGE && model !== FOOTER) return null;
  return {
    title: "Tokens",
    content: (
      <>
        <Typography variant="pi" tag="p">
          Write one in any text. The site fills it in from the settings, so it cannot go out of date.
        </Typography>
        {Object.entries(TOKENS).map(([name, meaning]) => (
          <Typography key={name} variant="pi" tag="p" textColor="neutral600">
            <Typography variant="pi" fontWeight="bold" textColor="neutral800">{`{${name}}`}</Typography>
            <br />
            {meaning}
          </Typography>
        ))}
      </>
    ),
  };
}
