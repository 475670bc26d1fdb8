import type { SystemStyleObject } from "@chakra-ui/react";
import { useActionData } from "@remix-run/react";
import type { ComponentProps, ReactNode } from "react";
import type { FormFailure } from "~/server/form-failure.server.ts";
import { Dialog } from "./dialog.tsx";
import { FieldsFrom, formStyles, StyledForm } from "./field.tsx";
import { FormAlert } from "./form-alert.tsx";

const styles: SystemStyleObject = { ...formStyles, gridTemplateColumns: { md: "1fr 1fr" } };

interface Props extends ComponentProps<typeof Dialog> {
  /** What the fields start with, until the route's action sends back what was typed. */
  values?: Record<string, string | undefined>;
  hasFiles?: boolean;
}

/** A dialog that is one form, posted to its own route. */
export function FormDialog({ values, hasFiles, children, ...dialog }: Props): ReactNode {
  const failure = useActionData<FormFailure>();
  return (
    <Dialog {...dialog}>
      <StyledForm
        css={styles}
        method="post"
        encType={hasFiles ? "multipart/form-data" : undefined}
        replace
        preventScrollReset
        noValidate
      >
        <FormAlert failure={failure} />
        <FieldsFrom values={failure?.values ?? values} fieldErrors={failure?.fieldErrors}>
          {children}
        </FieldsFrom>
      </StyledForm>
    </Dialog>
  );
}
