import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { formatDayAndTime, formatTime } from "@drivesaathi/shared/domain/india-time";
import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { useHydrated } from "~/shell/hydration.tsx";
import type { Liveness } from "~/shell/use-live-data.ts";

const styles: SystemStyleObject = {
  "& button": { ml: "1", px: "1", minH: "1.5rem", cursor: "pointer" },
  // Over the page, so that it is seen wherever that is scrolled to, and moves nothing.
  "& [role=status] p": {
    position: "fixed",
    zIndex: 15,
    bottom: "4",
    insetInline: "4",
    mx: "auto",
    w: "fit-content",
    px: "4",
    py: "2",
    bg: "accent.solid",
    color: "brand.deep",
    fontWeight: "600",
    borderRadius: "md",
    boxShadow: "raised",
  },
  "& [role=status] a": { textDecoration: "underline" },
};

/** Says how fresh a page that refreshes itself is. */
export function LiveStatus({ at, trouble, isPaused, setPaused }: Liveness): ReactNode {
  const isHydrated = useHydrated();
  const { pathname, search } = useLocation();
  return (
    <Box css={styles}>
      <p className="muted">
        {`As of ${formatTime(at)}`}
        {isHydrated && (
          <button type="button" className="link" onClick={() => setPaused(!isPaused)}>
            {isPaused ? "Resume updates" : "Pause updates"}
          </button>
        )}
      </p>
      <div role="status">
        {trouble && (
          <p>
            {`Not updated since ${formatDayAndTime(at)}. `}
            {trouble === "login_ended" ? (
              <>
                Your login has ended. <a href={pathname + search}>Login again</a>
              </>
            ) : (
              !isPaused && "Still trying."
            )}
          </p>
        )}
      </div>
    </Box>
  );
}
