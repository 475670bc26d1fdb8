import { Box } from "@chakra-ui/react";
import type { ReactNode } from "react";

const TONES = {
  info: { bg: "brand.soft", color: "brand.solid" },
  warning: { bg: "accent.soft", color: "accent.ink" },
  danger: { bg: "danger.soft", color: "danger.solid" },
} as const;

export function Notice({ tone, children }: { tone: keyof typeof TONES; children: ReactNode }): ReactNode {
  return (
    <Box className="wide" px="4" py="3" borderRadius="md" fontSize="sm" fontWeight="500" {...TONES[tone]}>
      {children}
    </Box>
  );
}
