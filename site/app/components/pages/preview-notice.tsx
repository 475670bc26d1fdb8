import { Container } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import { useSay } from "~/shell/use-say.ts";

export function PreviewNotice(): ReactNode {
  const say = useSay();
  return (
    <Container py="4">
      {/* No other page may be shown in Strapi's frame. */}
      <base target="_blank" />
      <Notice tone="warning">{say(phrase("block.preview_notice"))}</Notice>
    </Container>
  );
}
