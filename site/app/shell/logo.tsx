import { chakra, type SystemStyleObject } from "@chakra-ui/react";
import type { Look } from "@drivesaathi/shared/api/schemas/brand";
import { useHref } from "@remix-run/react";
import type { ReactNode } from "react";
import { useRootData } from "./root-data.ts";

export const logoStyles: SystemStyleObject = {
  display: "inline-flex",
  alignItems: "center",
  gap: "2",
  fontSize: "xl",
  fontWeight: "800",
  letterSpacing: "-0.02em",
  "& img[data-plate]": { boxSizing: "content-box", maxW: "calc(100% - 1rem)", px: "2", py: "1", borderRadius: "md" },
  "& [data-plate=white]": { bg: "white" },
  "& [data-plate=dark]": { bg: "brand.solid" },
};

/** Goes inside an element with `logoStyles`. A logo that would be lost on its background is put on a plate. */
export function LogoMark({ look: { logo, iconUrl }, onDark = false }: { look: Look; onDark?: boolean }): ReactNode {
  const { brand } = useRootData().firm;
  const { url, width, height, wordmark } = logo ?? { url: iconUrl, width: 34, height: 34, wordmark: false };
  const plate = logo && logo.pale !== onDark ? (onDark ? "white" : "dark") : undefined;
  return (
    <>
      <img src={url} alt={wordmark ? brand : ""} width={width} height={height} data-plate={plate} />
      {!wordmark && brand}
    </>
  );
}

export function Logo({ onDark }: { onDark?: boolean }): ReactNode {
  return (
    <chakra.a href={useHref("/")} css={logoStyles}>
      <LogoMark look={useRootData().firm.look} onDark={onDark} />
    </chakra.a>
  );
}
