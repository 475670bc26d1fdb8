import { chakra } from "@chakra-ui/react";
import { useHref } from "@remix-run/react";
import type { ReactNode } from "react";
import { useRootData } from "./root-data.ts";

export function Logo(): ReactNode {
  return (
    <chakra.a
      href={useHref("/")}
      display="inline-flex"
      alignItems="center"
      gap="2"
      fontSize="xl"
      fontWeight="800"
      letterSpacing="-0.02em"
    >
      <img src="/favicon.svg" alt="" width="34" height="34" />
      {useRootData().firm.brand}
    </chakra.a>
  );
}
