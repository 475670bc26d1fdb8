import { Box } from "@chakra-ui/react";
import { type ReactNode, useEffect, useRef } from "react";

/**
 * Brings the screen and the keyboard to a form's message, or to its first invalid field, whenever `cause` changes.
 * On a page with no script, `autofocus` does the same.
 */
export function FocusHere({ cause, children }: { cause: unknown; children: ReactNode }): ReactNode {
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const invalid = anchor.current?.closest("form")?.querySelector<HTMLElement>("[aria-invalid]");
    if (cause) (invalid ?? anchor.current)?.focus();
  }, [cause]);
  return (
    <Box ref={anchor} tabIndex={-1} autoFocus className="wide">
      {children}
    </Box>
  );
}
