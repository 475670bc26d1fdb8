import { Box } from "@chakra-ui/react";
import { Form, useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import type { FormFailure } from "~/server/form-failure.server.ts";
import { Dialog, DialogActions } from "./dialog.tsx";
import { FormAlert } from "./form-alert.tsx";
import { DANGER, SubmitButton } from "./submit-button.tsx";

interface Props {
  title: string;
  keepLabel: string;
  confirmLabel: string;
  busyLabel: string;
  children: ReactNode;
}

/** Asks before the route's action does something that cannot be undone. */
export function ConfirmDialog({ title, keepLabel, confirmLabel, busyLabel, children }: Props): ReactNode {
  return (
    <Dialog title={title} size="sm">
      <Form method="post" replace preventScrollReset>
        <Box mb="3">{children}</Box>
        <FormAlert failure={useActionData<FormFailure>()} />
        <DialogActions closeLabel={keepLabel}>
          <SubmitButton busyLabel={busyLabel} {...DANGER}>
            {confirmLabel}
          </SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function ConfirmDelete({ title, children }: Pick<Props, "title" | "children">): ReactNode {
  return (
    <ConfirmDialog title={title} keepLabel="Cancel" confirmLabel="Delete" busyLabel="Deleting...">
      {children}
    </ConfirmDialog>
  );
}
