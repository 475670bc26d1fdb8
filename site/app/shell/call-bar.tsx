import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { MessageCircle, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { telHref, whatsAppUrl } from "~/components/general/contact-links.tsx";
import { useSay } from "~/shell/use-say.ts";
import { buttonLook, CALL_BAR_ROOM } from "~/theme/recipes.ts";
import { useRootData } from "./root-data.ts";

// The page ends with room for the bar, so it hides nothing that a shorter window would not.
const styles: SystemStyleObject = {
  hideFrom: "md",
  h: CALL_BAR_ROOM,
  "& div": {
    position: "fixed",
    bottom: 0,
    insetInline: 0,
    zIndex: 10,
    display: "flex",
    h: "inherit",
    bg: "white",
    borderTop: "1px solid {colors.line}",
  },
  "& a": { ...buttonLook("ghost"), flex: 1, color: "brand.solid", outlineOffset: "-3px" },
  // Out of the way of a form that is being filled in.
  "body:has(main form:focus-within) &": { "& div": { position: "static" } },
};

export function CallBar(): ReactNode {
  const say = useSay();
  const { callable, phone, whatsAppPhone } = useRootData().firm;
  if (!callable) return null;
  return (
    <Box as="nav" aria-label={say(phrase("common.reach_us_label"))} data-call-bar css={styles}>
      <div>
        <a href={telHref(phone)}>
          <Phone />
          {say(phrase("common.call"))}
        </a>
        {whatsAppPhone && (
          <a href={whatsAppUrl(whatsAppPhone)} rel="noreferrer">
            <MessageCircle />
            WhatsApp
          </a>
        )}
      </div>
    </Box>
  );
}
