import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { CircleAlert, CircleCheck, X } from "lucide-react";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";
import type { ToastMessage } from "./toast-message.ts";

// A bar along the foot of the window. The page ends above it, so it hides nothing that a shorter window would not.
const styles: SystemStyleObject = {
  position: "fixed",
  zIndex: 27,
  bottom: 0,
  insetInline: 0,
  display: "flex",
  alignItems: "flex-start",
  gap: "3",
  px: { base: "4", md: "8" },
  py: "2",
  bg: "var(--paper)",
  color: "ink",
  textAlign: "start",
  borderTop: "3px solid var(--tone)",
  touchAction: "pan-y",
  "--paper": "{colors.success.soft}",
  "--tone": "{colors.success.solid}",
  // The stylesheet is the timer, so a toast leaves without JavaScript too.
  animation: "time-out 1ms 5000ms forwards",
  "&:hover, &:focus-within": { animationPlayState: "paused" },
  "&[data-toast=destructive]": { "--tone": "{colors.danger.solid}", "--paper": "{colors.danger.soft}" },
  "body > &": { position: "sticky" },
  lg: { ml: "var(--sidebar-width)" },
  // One at a time: a toast from the page itself is newer than the one a redirect left.
  "body:has(main [data-toast]) > &": { display: "none" },
  "& > svg": { color: "var(--tone)", fontSize: "lg", mt: "0.125rem" },
  "& > div": { flex: 1, display: { md: "flex" }, alignItems: "baseline", gap: "3" },
  "& strong": { flexShrink: 0 },
  "& button": { p: "2", m: "-0.5rem", cursor: "pointer", "@media (scripting: none)": { display: "none" } },
};

/** Give it a new `key` to show it again. Closing and swiping are in enhance.ts. */
export function Toast({ title, description, tone }: ToastMessage): ReactNode {
  const say = useSay();
  return (
    <Box role={tone === "success" ? "status" : "alert"} data-toast={tone} css={styles}>
      {tone === "success" ? <CircleCheck /> : <CircleAlert />}
      <div>
        <strong>{title}</strong>
        <p className="muted">{description}</p>
      </div>
      <button type="button" aria-label={say(phrase("common.dismiss"))}>
        <X />
      </button>
    </Box>
  );
}
