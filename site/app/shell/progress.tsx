import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useNavigation, useRevalidator } from "@remix-run/react";
import { LoaderCircle } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useSay } from "~/shell/use-say.ts";
import { waits } from "./held-requests.ts";

const styles: SystemStyleObject = {
  position: "fixed",
  zIndex: 25,
  top: "4.5rem",
  pointerEvents: "none",
  insetInline: 0,
  mx: "auto",
  w: "fit-content",
  maxW: "calc(100% - 2rem)",
  display: "flex",
  alignItems: "center",
  gap: "2",
  px: "4",
  py: "2",
  bg: "brand.deep",
  color: "white",
  borderRadius: "1.25rem",
  boxShadow: "raised",
  // A quick answer should not flash a spinner.
  animation: "appear 1ms 200ms backwards",
  "& svg": { animation: "spin 1s linear infinite" },
};

/** The loading state of every hydrated page. */
export function Progress(): ReactNode {
  const say = useSay();
  const { state, location, formMethod } = useNavigation();
  const revalidator = useRevalidator();
  const isIdle = state === "idle" && revalidator.state === "idle";
  const [delay, setDelay] = useState<string>();
  useEffect(() => {
    waits.showDelay = setDelay;
    waits.say = say;
    if (isIdle) setDelay(undefined);
  }, [isIdle, say]);
  if (isIdle && !delay) return null;
  const opensDriver = location?.pathname.startsWith("/book/") && !formMethod;
  const loading = opensDriver ? say(phrase("common.loading_driver")) : say(phrase("common.loading"));
  return (
    <Box role="status" css={styles}>
      <LoaderCircle />
      <span>{delay ?? loading}</span>
    </Box>
  );
}
