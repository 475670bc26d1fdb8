import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { useNavigation, useRevalidator } from "@remix-run/react";
import { LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";

const styles: SystemStyleObject = {
  position: "fixed",
  zIndex: 25,
  bottom: "6",
  insetInline: 0,
  mx: "auto",
  w: "fit-content",
  display: "flex",
  alignItems: "center",
  gap: "2",
  px: "4",
  py: "2",
  bg: "brand.deep",
  color: "white",
  borderRadius: "full",
  boxShadow: "raised",
  // A quick answer should not flash a spinner.
  animation: "appear 1ms 200ms backwards",
  "& svg": { animation: "spin 1s linear infinite" },
};

/** The loading state of every hydrated page. */
export function Progress(): ReactNode {
  const { state, location, formMethod } = useNavigation();
  const revalidator = useRevalidator();
  if (state === "idle" && revalidator.state === "idle") return null;
  const opensDriver = location?.pathname.startsWith("/book/") && !formMethod;
  return (
    <Box role="status" css={styles}>
      <LoaderCircle />
      {opensDriver ? "Loading driver details..." : "Loading..."}
    </Box>
  );
}
