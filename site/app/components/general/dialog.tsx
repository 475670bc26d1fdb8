import { Button, chakra, Flex, Heading, type SystemStyleObject, useSafeLayoutEffect } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useNavigate } from "@remix-run/react";
import { X } from "lucide-react";
import { type ReactNode, useId, useRef } from "react";
import { useSay } from "~/shell/use-say.ts";
import { dialogLook, TOAST_ROOM } from "~/theme/recipes.ts";
import { DialogLink, useWayBack } from "./dialog-link.tsx";

const styles: SystemStyleObject = {
  ...dialogLook,
  // Room for its form's toast, which would otherwise lie over the buttons.
  "&:has([data-toast])": { bottom: TOAST_ROOM, maxH: `calc(100dvh - 1rem - ${TOAST_ROOM})` },
};

const WIDTHS = { sm: "28rem", md: "40rem", lg: "58rem" };

/** A child route shown over its list. It has its own address, so it opens without JavaScript too. */
export function Dialog({
  title,
  size = "md",
  children,
}: {
  title: string;
  size?: keyof typeof WIDTHS;
  children: ReactNode;
}): ReactNode {
  const say = useSay();
  const titleId = useId();
  const ref = useRef<HTMLDialogElement>(null);
  const navigate = useNavigate();
  const wayBack = useWayBack();

  // Before it is painted, because Escape does nothing until it is modal.
  useSafeLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.close();
    dialog?.showModal();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  return (
    <chakra.dialog
      ref={ref}
      open
      aria-labelledby={titleId}
      css={styles}
      w={WIDTHS[size]}
      onCancel={(event) => {
        // A file picker inside the dialog sends the same event when it is dismissed.
        if (event.target !== ref.current) return;
        // The route decides whether it closes: a form with unsaved changes asks first.
        event.preventDefault();
        navigate(wayBack, { preventScrollReset: true, replace: true });
      }}
    >
      <Flex align="center" justify="space-between" gap="3" mb="4">
        <Heading id={titleId} size="lg">
          {title}
        </Heading>
        <Button asChild variant="ghost" px="3" mr="-0.5rem" autoFocus>
          <DialogLink to=".." aria-label={say(phrase("common.dismiss_dialog"))}>
            <X />
          </DialogLink>
        </Button>
      </Flex>
      {children}
    </chakra.dialog>
  );
}

export function DialogActions({ closeLabel, children }: { closeLabel?: string; children?: ReactNode }): ReactNode {
  const say = useSay();
  return (
    <Flex
      className="wide"
      wrap="wrap"
      justify="flex-end"
      gap="2"
      mt="5"
      css={{ "& > *": { flexGrow: { base: 1, sm: 0 } } }}
    >
      <Button asChild variant="outline">
        <DialogLink to="..">{closeLabel ?? say(phrase("common.close"))}</DialogLink>
      </Button>
      {children}
    </Flex>
  );
}
