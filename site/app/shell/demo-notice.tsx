import { Box } from "@chakra-ui/react";
import type { ReactNode } from "react";

/** It is for whoever is trying the product out, and so is not translated. */
export function DemoNotice(): ReactNode {
  return (
    <Box
      as="aside"
      lang="en"
      aria-label="Demo"
      bg="accent.solid"
      color="accent.contrast"
      px="4"
      py="1"
      fontSize="sm"
      textAlign="center"
    >
      <b>Sample firm.</b> Nothing here is real, sent or kept.
    </Box>
  );
}
