import { Button } from "@chakra-ui/react";
import type { ReactNode } from "react";

export function SkipLink(): ReactNode {
  return (
    <Button asChild variant="surface" position="fixed" zIndex={40} left="2" top="-5rem" _focus={{ top: "2" }}>
      <a href="#content">Skip to content</a>
    </Button>
  );
}
