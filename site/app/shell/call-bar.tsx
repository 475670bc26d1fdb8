import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { MessageCircle, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { telHref, whatsAppUrl } from "~/components/general/contact-links.tsx";
import { buttonLook, CALL_BAR_ROOM } from "~/theme/recipes.ts";
import { useRootData } from "./root-data.ts";

// It follows the page's content and sticks to the foot of the window, so it comes to rest above the footer.
const styles: SystemStyleObject = {
  hideFrom: "md",
  position: "sticky",
  bottom: 0,
  zIndex: 10,
  display: "flex",
  bg: "white",
  borderTop: "1px solid {colors.line}",
  "& a": { ...buttonLook("ghost"), flex: 1, minH: CALL_BAR_ROOM, color: "brand.solid", outlineOffset: "-3px" },
  // Out of the way of a form that is being filled in, and of a toast.
  "body:has(main form:focus-within, main [data-toast]) &": { position: "static" },
};

export function CallBar(): ReactNode {
  const { callable, phone, whatsAppPhone } = useRootData().firm;
  if (!callable) return null;
  return (
    <Box as="nav" aria-label="Reach us" data-call-bar css={styles}>
      <a href={telHref(phone)}>
        <Phone />
        Call
      </a>
      {whatsAppPhone && (
        <a href={whatsAppUrl(whatsAppPhone)} rel="noreferrer">
          <MessageCircle />
          WhatsApp
        </a>
      )}
    </Box>
  );
}
