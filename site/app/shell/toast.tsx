import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { CircleAlert, CircleCheck, X } from "lucide-react";
import type { ReactNode } from "react";
import type { ToastMessage } from "./toast-message.ts";

const styles: SystemStyleObject = {
  position: "fixed",
  zIndex: 30,
  top: "4.5rem",
  right: { base: "3", md: "6" },
  w: "min(24rem, 100vw - 1.5rem)",
  display: "flex",
  alignItems: "flex-start",
  gap: "3",
  p: "4",
  bg: "white",
  color: "ink",
  textAlign: "start",
  borderRadius: "md",
  borderLeft: "4px solid var(--tone)",
  boxShadow: "raised",
  touchAction: "pan-y",
  "--tone": "{colors.success.solid}",
  // The stylesheet is the timer, so a toast leaves without JavaScript too.
  animation: "time-out 1ms 5000ms forwards",
  "&:hover, &:focus-within": { animationPlayState: "paused" },
  "&[data-toast=destructive]": { "--tone": "{colors.danger.solid}" },
  // One at a time: a toast from the page itself is newer than the one a redirect left.
  "body:has(main [data-toast]) > &": { display: "none" },
  "& > svg": { color: "var(--tone)", fontSize: "lg", mt: "0.125rem" },
  "& > div": { flex: 1 },
  "& button": { p: "2", m: "-0.5rem", cursor: "pointer", "@media (scripting: none)": { display: "none" } },
};

/** Give it a new `key` to show it again. Closing and swiping are in enhance.ts. */
export function Toast({ title, description, tone }: ToastMessage): ReactNode {
  return (
    <Box role={tone === "success" ? "status" : "alert"} data-toast={tone} css={styles}>
      {tone === "success" ? <CircleCheck /> : <CircleAlert />}
      <div>
        <strong>{title}</strong>
        <p className="muted">{description}</p>
      </div>
      <button type="button" aria-label="Dismiss">
        <X />
      </button>
    </Box>
  );
}
