import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Look } from "@drivesaathi/shared/api/schemas/brand";
import type { ReactNode } from "react";
import { LogoMark, logoStyles } from "~/shell/logo.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { paletteVariables } from "~/theme/palette-variables.ts";
import { buttonLook } from "~/theme/recipes.ts";

const styles: SystemStyleObject = {
  display: "grid",
  gap: "4",
  "& figcaption": { mb: "1", fontSize: "sm", fontWeight: "600" },
  "& .frame": { layerStyle: "card", overflow: "hidden", "& > *": { px: "4", py: "3" } },
  "& .row": { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "3" },
  "& .logo": logoStyles,
  "& .tab": { bg: "quiet", fontSize: "sm" },
  "& .header": { color: "brand.solid" },
  "& .frame .hero": { py: "6", bg: "brand.solid", color: "brand.onDark", "& p": { mb: "3" } },
  "& .hero b": { display: "block", color: "white", fontSize: "xl" },
  "& .footer": { bg: "brand.deep", color: "white" },
  "& .accented": { ...buttonLook("surface", "sm"), cursor: "default" },
  "& .plain": { ...buttonLook("solid", "sm"), cursor: "default" },
  "& .pictures": { display: "grid", gridTemplateColumns: "1fr auto", gap: "4" },
  "& .pictures img": { border: "1px solid {colors.line}", borderRadius: "lg" },
};

/** A page in small, in a look that need not be the saved one. */
export function LookPreview({ look }: { look: Look }): ReactNode {
  const { brand } = useRootData().firm;
  return (
    <Box css={{ ...styles, ...paletteVariables(look.palette) }}>
      <figure>
        <figcaption>A page</figcaption>
        <div className="frame">
          <div className="row tab">
            <img src={look.iconUrl} alt="The icon in a browser's tab" width="16" height="16" />
            {brand}
          </div>
          <div className="header">
            <div className="logo">
              <LogoMark look={look} />
            </div>
          </div>
          <div className="hero">
            <b>A heading</b>
            <p>The words under it.</p>
            <span className="accented">Main button</span>
          </div>
          <div className="row">
            <span className="plain">Button</span>
            <span className="link">Link</span>
            <span className="badge">Label</span>
            <span className="badge" data-tone="warning">
              Warning
            </span>
          </div>
          <div className="footer">
            <div className="logo">
              <LogoMark look={look} onDark />
            </div>
          </div>
        </div>
      </figure>
      <div className="pictures">
        <figure>
          <figcaption>A shared link</figcaption>
          <img src={look.shareImageUrl} alt="Shown with a link in a chat" width="1200" height="630" />
        </figure>
        <figure>
          <figcaption>On a phone</figcaption>
          <img src={look.appIconUrls[192]} alt="The icon on a home screen" width="72" height="72" />
        </figure>
      </div>
    </Box>
  );
}
