import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Menu as MenuIcon, X } from "lucide-react";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";
import { buttonLook } from "~/theme/recipes.ts";

const styles: SystemStyleObject = {
  "& > nav": { hideBelow: "lg" },
  "& details": { hideFrom: "lg" },
  "& summary": { ...buttonLook("ghost"), px: "2", mr: "-0.5rem", fontSize: "xl" },
  "& summary::-webkit-details-marker, & [open] > summary .lucide-menu, & :not([open]) > summary .lucide-x": {
    display: "none",
  },
  "& details nav": {
    position: "absolute",
    insetInline: 0,
    top: "100%",
    maxH: "calc(100dvh - 4rem)",
    overflowY: "auto",
    p: "4",
    bg: "var(--menu-background)",
    boxShadow: "0 16px 24px #082a3126",
  },
  "& [open] nav": { _motionSafe: { animation: "slide-in 0.3s" } },
};

/** Shows a `nav` as it is on a wide screen, and behind a button on a narrow one. The parent sets --menu-background. */
export function Menu({ children }: { children: ReactNode }): ReactNode {
  const say = useSay();
  return (
    <Box css={styles}>
      {children}
      <details data-menu>
        <summary>
          <MenuIcon />
          <X />
          <span className="sr-only">{say(phrase("common.menu"))}</span>
        </summary>
        {children}
      </details>
    </Box>
  );
}
