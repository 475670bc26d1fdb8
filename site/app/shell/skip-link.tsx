import { Button } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";

export function SkipLink(): ReactNode {
  const say = useSay();
  return (
    <Button asChild variant="surface" position="fixed" zIndex={40} left="2" top="-5rem" _focus={{ top: "2" }}>
      <a href="#content">{say(phrase("common.skip"))}</a>
    </Button>
  );
}
