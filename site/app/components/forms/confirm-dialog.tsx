import { Box, Text } from "@chakra-ui/react";
import { Form, useActionData, useOutletContext, useParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { Dialog, DialogActions } from "~/components/general/dialog.tsx";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { FormAlert } from "./form-alert.tsx";
import { DANGER, SubmitButton } from "./submit-button.tsx";

interface Props {
  title: string;
  keepLabel: string;
  confirmLabel: string;
  busyLabel: string;
  /** Takes the warning colour off the button. */
  harmless?: boolean;
  children: ReactNode;
}

/** Asks before the route's action does something that cannot be undone. */
export function ConfirmDialog({ title, keepLabel, confirmLabel, busyLabel, harmless, children }: Props): ReactNode {
  return (
    <Dialog title={title} size="sm">
      <Form method="post" replace preventScrollReset>
        <Box mb="3">{children}</Box>
        <FormAlert failure={useActionData<FormFailure>()} />
        <DialogActions closeLabel={keepLabel}>
          <SubmitButton busyLabel={busyLabel} {...(!harmless && DANGER)}>
            {confirmLabel}
          </SubmitButton>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

/** The list's route gives its Outlet a name for each row, by id, so that the dialog can say which one is meant. */
export function ConfirmDelete({
  title,
  param,
  children,
}: Pick<Props, "title" | "children"> & { param: string }): ReactNode {
  const name = useOutletContext<Record<string, string>>()[useParams()[param] ?? ""];
  return (
    <ConfirmDialog title={title} keepLabel="Cancel" confirmLabel="Delete" busyLabel="Deleting...">
      {name && (
        <Text fontWeight="700" mb="2">
          {name}
        </Text>
      )}
      {children}
    </ConfirmDialog>
  );
}
