import { Button, type ButtonProps } from "@chakra-ui/react";
import { useNavigation } from "@remix-run/react";
import type { ReactNode } from "react";

/** The look of a button whose work cannot be undone. */
export const DANGER: ButtonProps = { bg: "danger.solid", _hover: { bg: "danger.solid/88" } };

/** For a Remix form. Disabled while any form is being sent, and relabelled if it was this button that sent it. */
export function SubmitButton({
  busyLabel,
  children,
  disabled,
  ...button
}: ButtonProps & { busyLabel: string }): ReactNode {
  const { formMethod, formData } = useNavigation();
  const sending = formMethod === "POST";
  const sentByThis = sending && (formData?.get("intent") ?? undefined) === button.value;
  return (
    <Button type="submit" name={button.value ? "intent" : undefined} disabled={disabled || sending} {...button}>
      {sentByThis ? busyLabel : children}
    </Button>
  );
}
